#include "verify.h"

#include "content/asset_folder.h"
#include "content/game_data.h"
#include "content/released.h"
#include "platform/folders.h"
#include "playthrough/playback.h"
#include "save/event_log.h"
#include "save/replay_file.h"

#include <inttypes.h>
#include <string.h>

static void log_event(void *log, const Run *run, const Event *event) {
    event_log_write(log, run, event);
}

// The assets play no part in the verdict, but they can name the rule that differs.
static void name_difference(const Replay *replay, Error *doubt) {
    static GameData data;
    Path assets;
    Error difference;
    if (replay->setup.opening_score == 0 &&
        asset_folder_find(folder_of_program().text, &assets, &difference) &&
        game_data_load(&data, assets.text, &difference) &&
        !game_data_vouches_for(&data, replay, &difference)) {
        const Error so_far = *doubt;
        error_set(doubt, "%s: %s", so_far.text, difference.text);
    }
}

static bool check_claim(const Replay *replay, const char *path, Error *error) {
    Error doubt;
    if (replay_proves_its_claim(replay, &doubt)) {
        return true;
    }
    name_difference(replay, &doubt);
    return error_set(error, "%s: not verified: %s", path, doubt.text);
}

static void print_verdict(FILE *out, const Replay *replay) {
    const RunSetup *setup = &replay->setup;
    const int seconds = replay->ticks / TICK_RATE;
    fprintf(out, "Verified: %" PRId64 " points in %d:%02d, ", replay->score, seconds / 60,
            seconds % 60);
    if (setup->house_rules) {
        fprintf(out, "house rules '%s' based on ", setup->house_rules);
    }
    fprintf(out, "%s on %s, seed %" PRIu64 "%s\n", setup->mode, difficulty_id(setup->difficulty),
            setup->seed, replay->assisted ? ", assisted" : "");
    if (replay->bot[0] != '\0') {
        fprintf(out, "Played by the %s bot\n", replay->bot);
    }
}

bool verify(const char *replay_path, const char *log_path, Error *error) {
    Replay *replay = replay_file_read(replay_path, error);
    EventLog log = {0};
    Error later_error;
    bool verified = replay && (!log_path || event_log_open(&log, log_path, error)) &&
                    (replay_verify(replay, &(Listener){log_event, &log}, NULL, error) ||
                     error_locate(error, replay_path, 0));
    verified = event_log_close(&log, verified ? error : &later_error) && verified &&
               check_claim(replay, replay_path, error);
    if (verified) {
        print_verdict(log_path && strcmp(log_path, "-") == 0 ? stderr : stdout, replay);
    }
    replay_free(replay);
    return verified;
}
