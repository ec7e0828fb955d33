// velvet-sim play: one run by one bot.
#include "command.h"
#include "content/json_line.h"
#include "run_options.h"
#include "save/event_log.h"

#include <inttypes.h>
#include <string.h>

enum { BOT = RUN_OPTION_COUNT, RECORD, LOG, JSON, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    RUN_OPTIONS,
    [BOT] = {"--bot", "NAME", "who plays, such as novice, expert or perfect; required"},
    [RECORD] = {"--record", "FILE", "save the replay"},
    [LOG] = {"--log", "FILE", "write the event log; - prints it in place of the result"},
    [JSON] = {"--json", NULL, "print the result as a line of JSON"},
};

static void print_residency(const Playthrough *played) {
    const Residency *residency = &played->residency;
    const Hand *hand = &residency->holdings.hand;
    printf("level       %d\n", played->setup.level);
    printf("rents paid  %d of %d%s\n", residency->rents_paid, residency->night,
           residency->won ? ", a win" : "");
    for (int i = 0; i < hand_staff_count(hand); i++) {
        printf("%-11s %s\n", i == 0 ? "staff" : "", hand->at[HAND_STAFF + i].card.id.text);
    }
}

static void add_residency(JsonLine *line, const Playthrough *played) {
    const Hand *hand = &played->residency.holdings.hand;
    json_boolean(line, "won", played->residency.won);
    json_begin_array(line, "staff");
    for (int i = 0; i < hand_staff_count(hand); i++) {
        json_string(line, NULL, hand->at[HAND_STAFF + i].card.id.text);
    }
    json_close(line);
}

static void print_match(const Match *match) {
    printf("rounds      %d to %d, of %d\n", match->sides[0].rounds_won, match->sides[1].rounds_won,
           match->round_count);
    if (match_winner(match) != NOBODY) {
        printf("winner      player %d\n", match_winner(match) + 1);
    }
}

static void add_match(JsonLine *line, const Match *match) {
    json_integer(line, "winner", match_winner(match) + 1);
    json_integer(line, "rounds", match->round_count);
    json_integer(line, "rival_score", match->sides[1].score);
}

static void print_text(const RunChoice *choice, const Playthrough *played, const BotStyle *bot) {
    const PlaythroughSetup *setup = &played->setup;
    const Totals totals = playthrough_totals(played);
    const int seconds = totals.ticks / TICK_RATE;
    printf("%s, %s, %s, seed %" PRIu64 "\n",
           setup->mode->has_two_players ? pairing_name(&choice->pairing, bot, setup->mode).text
                                        : bot->name,
           setup->label.text, difficulty_id(setup->difficulty), choice->seed);
    if (setup_has_house_rules(setup)) {
        printf("rules       %s\n", setup->house_rules.text);
    }
    printf("score       %" PRId64 "\n", totals.score);
    if (setup->challenge.on) {
        printf("to beat     %" PRId64 "\n", setup->challenge.score);
    }
    printf("time        %d:%02d\n", seconds / 60, seconds % 60);
    printf("right calls %d of %d\n", totals.right_calls, totals.calls);
    printf("best combo  %d\n", totals.best_combo);
    if (setup->mode->has_stars) {
        const NightResult result = playthrough_night_result(played);
        printf("stars       %d\n", __builtin_popcount(result.stars));
        printf("rank        %c\n", rank_letter(result.overall));
    } else if (setup_has_office(setup)) {
        print_residency(played);
    } else if (setup->mode->has_two_doors) {
        print_match(&played->match);
    } else if (setup->mode->has_rounds) {
        printf("nights      %d of %d\n", playthrough_rounds_cleared(played), setup->round_count);
    }
}

static void print_json(const RunChoice *choice, const Playthrough *played, const BotStyle *bot) {
    const Totals totals = playthrough_totals(played);
    JsonLine line;
    run_choice_json(choice, bot, &choice->pairing, &line);
    json_integer(&line, "score", totals.score);
    json_decimal(&line, "seconds", (int64_t)totals.ticks * THOUSAND / TICK_RATE);
    json_integer(&line, "calls", totals.calls);
    json_integer(&line, "right_calls", totals.right_calls);
    json_integer(&line, "best_combo", totals.best_combo);
    if (rules_limit_the_queue(&played->setup.rounds[0].rules)) {
        json_integer(&line, "nights_cleared", playthrough_rounds_cleared(played));
    }
    if (setup_has_office(&played->setup)) {
        add_residency(&line, played);
    }
    if (played->setup.mode->has_two_doors) {
        add_match(&line, &played->match);
    }
    if (played->setup.mode->has_stars) {
        const NightResult result = playthrough_night_result(played);
        json_integer(&line, "stars", __builtin_popcount(result.stars));
        json_string(&line, "rank", (char[]){rank_letter(result.overall), '\0'});
    }
    fputs(json_end(&line), stdout);
}

static void write_to_log(void *log, const Run *run, const Event *event) {
    event_log_write(log, run, event);
}

static bool save_replay(const Runner *runner, const char *path, Error *error) {
    const Replay replay = runner_replay(runner);
    Bytes bytes;
    const bool saved = replay_encode(&replay, &bytes, error) &&
                       file_replace_ordinary(path, bytes.data, bytes.size, error);
    bytes_free(&bytes);
    return saved;
}

// Plays it out, into whichever files were asked for.
static bool play_out(Runner *runner, const char *const *values, Error *error) {
    EventLog log = {0};
    Moves moves = {0};
    if (values[LOG] && !event_log_open(&log, values[LOG], error)) {
        return false;
    }
    runner->recording = &moves;
    runner_listen(runner, (Listener){write_to_log, &log});
    runner_finish(runner);
    const bool logged = event_log_close(&log, error);
    const bool saved = !values[RECORD] || save_replay(runner, values[RECORD], error);
    moves_free(&moves);
    runner->recording = NULL;
    return logged && saved;
}

static Status play(const char *const *values, const GameData *data, Error *error) {
    RunChoice choice;
    const Status status = run_options_read(values, data, &choice, error);
    if (status != STATUS_FINE) {
        return status;
    }
    const BotStyle *reader = game_data_find_bot(data, values[BOT], error);
    if (!reader) {
        return STATUS_BAD_USAGE;
    }
    const BotStyle style = run_choice_bot(&choice, reader);
    Runner runner;
    run_choice_start(&choice, &style, &choice.pairing, 0, &runner);
    if (!play_out(&runner, values, error)) {
        return STATUS_FAILED;
    }
    if (!values[LOG] || strcmp(values[LOG], "-") != 0) {
        (values[JSON] ? print_json : print_text)(&choice, &runner.playthrough, &style);
    }
    return STATUS_FINE;
}

const Command play_command = {
    .name = "play",
    .summary = "One run by one bot.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = play,
};
