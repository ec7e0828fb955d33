// velvet-sim play: one run by one bot.
#include "command.h"
#include "content/json_line.h"
#include "outing.h"
#include "playthrough/recorder.h"
#include "save/event_log.h"
#include "save/replay_file.h"

#include <inttypes.h>
#include <string.h>

enum { BOT = RUN_OPTION_COUNT, RECORD, LOG, JSON, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    RUN_OPTIONS,
    [BOT] = {"--bot", "NAME", "who plays, such as novice, expert or perfect; required"},
    [RECORD] = {"--record", "FILE", "save the replay; of a Marathon, its last night's"},
    [LOG] = {"--log", "FILE", "write the event log; - prints it in place of the result"},
    [JSON] = {"--json", NULL, "print the result as a line of JSON"},
};

static NightResult judge_night(const RunChoice *choice, const Run *run) {
    const Night *night = &choice->data->tour.nights[choice->night_index];
    return night_judge(run, &night->goals[run->setup.difficulty]);
}

static void print_text(const RunChoice *choice, const Outing *outing, const char *bot) {
    const RunSetup *setup = &choice->setup;
    const int seconds = outing->ticks / TICK_RATE;
    printf("%s, %s, %s, seed %" PRIu64 "\n", bot, setup->mode, difficulty_id(setup->difficulty),
           setup->seed);
    if (setup->house_rules) {
        printf("rules       %s\n", setup->house_rules);
    }
    printf("score       %" PRId64 "\n", outing->last_run.state.score);
    printf("time        %d:%02d\n", seconds / 60, seconds % 60);
    printf("right calls %d of %d\n", outing->right_calls, outing->calls);
    printf("best combo  %d\n", outing->best_combo);
    if (choice->mode == MODE_TOUR) {
        const NightResult result = judge_night(choice, &outing->last_run);
        printf("stars       %d\n", __builtin_popcount(result.stars));
        printf("rank        %c\n", rank_letter(result.overall));
    } else if (choice->mode == MODE_MARATHON) {
        printf("nights      %d of %d\n", outing->nights_cleared, NIGHTS);
    }
}

static void print_json(const RunChoice *choice, const Outing *outing, const char *bot) {
    const RunSetup *setup = &choice->setup;
    JsonLine line;
    json_begin(&line);
    json_string(&line, "bot", bot);
    json_string(&line, "mode", setup->mode);
    json_string(&line, "difficulty", difficulty_id(setup->difficulty));
    if (setup->house_rules) {
        json_string(&line, "rules", setup->house_rules);
    }
    json_unsigned(&line, "seed", setup->seed);
    json_integer(&line, "score", outing->last_run.state.score);
    json_decimal(&line, "seconds", (int64_t)outing->ticks * THOUSAND / TICK_RATE);
    json_integer(&line, "calls", outing->calls);
    json_integer(&line, "right_calls", outing->right_calls);
    json_integer(&line, "best_combo", outing->best_combo);
    if (rules_are_a_night(&setup->rules)) {
        json_integer(&line, "nights_cleared", outing->nights_cleared);
    }
    if (choice->mode == MODE_TOUR) {
        const NightResult result = judge_night(choice, &outing->last_run);
        json_integer(&line, "stars", __builtin_popcount(result.stars));
        json_string(&line, "rank", (char[]){rank_letter(result.overall), '\0'});
    }
    fputs(json_end(&line), stdout);
}

static void write_to_log(void *log, const Run *run, const Event *event) {
    event_log_write(log, run, event);
}

static bool save_replay(const Recorder *recorder, const char *bot, const char *path, Error *error) {
    Bytes bytes;
    const bool saved = recorder_finish(recorder, bot, false, &bytes, error) &&
                       replay_file_write(path, &bytes, error);
    bytes_free(&bytes);
    return saved;
}

// Plays the run out, into whichever files were asked for.
static bool play_out(const RunChoice *choice, const BotStyle *style, const char *const *values,
                     Outing *outing, Error *error) {
    EventLog log = {0};
    Recorder recorder = {0};
    if (values[LOG] && !event_log_open(&log, values[LOG], error)) {
        return false;
    }
    const Listener listeners[] = {{write_to_log, &log}, recorder_listener(&recorder)};
    *outing = outing_play(choice, style, 0, listeners, COUNT_OF(listeners));
    const bool logged = event_log_close(&log, error);
    const bool saved =
        !values[RECORD] || save_replay(&recorder, values[BOT], values[RECORD], error);
    recorder_free(&recorder);
    return logged && saved;
}

static Status play(const char *const *values, const GameData *data, Error *error) {
    RunChoice choice;
    const Status status = run_options_read(values, data, &choice, error);
    if (status != STATUS_FINE) {
        return status;
    }
    const BotStyle *style = run_options_find_bot(values[BOT], &data->bots, error);
    if (!style) {
        return STATUS_BAD_USAGE;
    }
    Outing outing;
    if (!play_out(&choice, style, values, &outing, error)) {
        return STATUS_FAILED;
    }
    if (!values[LOG] || strcmp(values[LOG], "-") != 0) {
        (values[JSON] ? print_json : print_text)(&choice, &outing, style->name);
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
