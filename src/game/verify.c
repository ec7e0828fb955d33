#include "verify.h"

#include "formats/ini_text.h"
#include "platform/folders.h"
#include "runner/playback.h"
#include "store/asset_folder.h"
#include "store/event_log.h"
#include "store/game_data.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <string.h>

static void log_event(void *log, const Run *run, const Event *event) {
    event_log_write(log, run, event);
}

// A replay needs no assets to be verified, so without them its rules are merely not vouched for.
static bool has_standard_rules(const Replay *replay, Problem *difference) {
    static GameData data;
    Path assets;
    return asset_folder_find(folder_of_program().text, &assets, difference) &&
           game_data_load(&data, assets.text, difference) &&
           game_data_vouches_for(&data, replay, difference);
}

static void print_verdict(FILE *out, const Replay *replay) {
    const RunSetup *setup = &replay->setup;
    const int seconds = replay->ticks / TICK_RATE;
    Problem difference;
    fprintf(out, "Verified: %" PRId64 " points in %d:%02d, %s on %s, seed %" PRIu64 "%s\n",
            replay->score, seconds / 60, seconds % 60, setup->mode,
            difficulty_id(setup->difficulty), setup->seed, replay->assisted ? ", assisted" : "");
    if (replay->bot[0] != '\0') {
        fprintf(out, "Played by the %s bot\n", replay->bot);
    }
    if (!has_standard_rules(replay, &difference)) {
        asset_folder_explain(folder_of_program().text, &difference);
        fprintf(out, "Not the standard rules: %s\n", difference.text);
    }
}

bool verify(const char *replay_path, const char *log_path, Problem *problem) {
    Replay *replay = replay_file_read(replay_path, problem);
    EventLog log = {0};
    Problem later_problem;
    bool verified = replay && (!log_path || event_log_open(&log, log_path, problem)) &&
                    (replay_verify(replay, &(Listener){log_event, &log}, NULL, problem) ||
                     problem_locate(problem, replay_path, 0));
    verified = event_log_close(&log, verified ? problem : &later_problem) && verified;
    if (verified) {
        print_verdict(log_path && strcmp(log_path, "-") == 0 ? stderr : stdout, replay);
    }
    replay_free(replay);
    return verified;
}
