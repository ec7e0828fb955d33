#include "ladder.h"

#include "content/json_line.h"

#include <inttypes.h>
#include <string.h>

LadderTitle ladder_title(const Ladder *ladder) {
    const PlaythroughSetup *setup = &ladder->choice.setup;
    LadderTitle title;
    char level[24];
    snprintf(level, sizeof level, "level %d", setup->level);
    snprintf(title.text, sizeof title.text, "%s%s%s, %s: %d run%s a bot %s seed %" PRIu64,
             setup->house_rules.text, setup_has_house_rules(setup) ? ", over " : "",
             setup->label.text, setup_has_office(setup) ? level : difficulty_id(setup->difficulty),
             ladder->runs, ladder->runs == 1 ? "" : "s", setup->mode->one_queue ? "on" : "from",
             ladder->choice.seed);
    return title;
}

static bool has_office(const Ladder *ladder) {
    return setup_has_office(&ladder->choice.setup);
}

static bool has_matches(const Ladder *ladder) {
    return ladder->choice.setup.mode->has_two_doors;
}

// Rents paid or rounds won, and wins.
static bool counts_wins(const Ladder *ladder) {
    return has_office(ladder) || has_matches(ladder);
}

static bool has_nights(const Ladder *ladder) {
    return rules_are_a_night(&ladder->choice.setup.rounds[0].rules);
}

static void print_row(const Ladder *ladder, const Rung *rung, int name_width, int score_width,
                      FILE *out) {
    const Spread time = rung->milliseconds;
    const Spread score = rung->score;
    fprintf(out, "%-*s %6" PRId64 " %6" PRId64 " %6" PRId64, name_width,
            rung_name(ladder, rung).text, seconds_from_ms(time.p10), seconds_from_ms(time.median),
            seconds_from_ms(time.p90));
    fprintf(out, " %*" PRId64 " %*" PRId64 " %*" PRId64, score_width, score.p10, score_width,
            score.median, score_width, score.p90);
    if (score.p10 > 0) {
        fprintf(out, " %8.2f", (double)score.p90 / (double)score.p10);
    } else {
        fprintf(out, " %8s", "-");
    }
    if (counts_wins(ladder)) {
        fprintf(out, " %5" PRId64 " %6.1f%%\n", rung->rounds_cleared.median,
                100.0 * rung->runs_cleared / ladder->runs);
        return;
    }
    fprintf(out, " %4d%% %7d\n", 100 * rung->runs_at_4x / ladder->runs,
            has_nights(ladder) ? rung->runs_cleared : rung->runs_stopped);
}

void ladder_print_table(const Ladder *ladder, FILE *out) {
    int name_width = (int)strlen("bot");
    int score_width = 9;
    for (int i = 0; i < ladder->count; i++) {
        name_width = int_max(name_width, (int)strlen(rung_name(ladder, &ladder->rungs[i]).text));
        score_width =
            int_max(score_width, snprintf(NULL, 0, "%" PRId64, ladder->rungs[i].score.p90));
    }
    fprintf(out, "%s\n\n", ladder_title(ladder).text);
    fprintf(out, "%*s %20s %*s\n", name_width, "",
            has_matches(ladder) ? "- seconds a round -" : "----- seconds ----",
            3 * score_width + 11, "-------------- score --------------");
    fprintf(out, "%-*s %6s %6s %6s %*s %*s %*s %8s %5s %7s\n", name_width, "bot", "p10", "median",
            "p90", score_width, "p10", score_width, "median", score_width, "p90", "p90/p10",
            has_office(ladder)    ? "rents"
            : has_matches(ladder) ? "won"
            : has_nights(ladder)  ? "S"
                                  : "4x",
            counts_wins(ladder)  ? "wins"
            : has_nights(ladder) ? "cleared"
                                 : "stopped");
    for (int i = 0; i < ladder->count; i++) {
        print_row(ladder, &ladder->rungs[i], name_width, score_width, out);
    }
    if (has_office(ladder)) {
        ladder_print_cards(ladder, &ladder->rungs[0], out);
    }
}

static void add_wins(JsonLine *line, const PlaythroughSetup *setup, const Rung *rung) {
    json_integer(line, "runs_won", rung->runs_cleared);
    json_integer(line, "nights_cleared_median", rung->rounds_cleared.median);
    json_begin_object(line, "wins_with");
    for (int card = 0; card < setup_card_count(setup); card++) {
        if (rung->wins_with[card] > 0) {
            json_integer(line, setup_card(setup, card)->id.text, rung->wins_with[card]);
        }
    }
    json_close(line);
}

void ladder_print_json(const Ladder *ladder, FILE *out) {
    for (int i = 0; i < ladder->count; i++) {
        const Rung *rung = &ladder->rungs[i];
        JsonLine line;
        run_choice_json(&ladder->choice, &rung->style, &rung->pairing, &line);
        json_integer(&line, "runs", ladder->runs);
        json_decimal(&line, "seconds_p10", rung->milliseconds.p10);
        json_decimal(&line, "seconds_median", rung->milliseconds.median);
        json_decimal(&line, "seconds_p90", rung->milliseconds.p90);
        json_integer(&line, "score_p10", rung->score.p10);
        json_integer(&line, "score_median", rung->score.median);
        json_integer(&line, "score_p90", rung->score.p90);
        json_integer(&line, "runs_at_4x", rung->runs_at_4x);
        json_integer(&line, "runs_stopped", rung->runs_stopped);
        if (has_nights(ladder)) {
            json_integer(&line, "runs_cleared", rung->runs_cleared);
        }
        if (has_matches(ladder)) {
            json_integer(&line, "runs_won", rung->runs_cleared);
        }
        if (has_office(ladder)) {
            add_wins(&line, &ladder->choice.setup, rung);
        }
        fputs(json_end(&line), out);
    }
}
