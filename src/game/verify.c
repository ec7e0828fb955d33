#include "verify.h"

#include "content/asset_folder.h"
#include "content/game_data.h"
#include "platform/folders.h"
#include "playthrough/runner.h"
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
    if (replay->setup.stated.score == 0 &&
        asset_folder_find(folder_of_program().text, &assets, &difference) &&
        game_data_load(&data, assets.text, &difference) &&
        !setup_matches_rulebook(&replay->setup, &data.rulebook, &difference)) {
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

static void print_verdict(FILE *out, const Replay *replay, bool assisted) {
    const PlaythroughSetup *setup = &replay->setup;
    const int seconds = replay->claim.ticks / TICK_RATE;
    fprintf(out, "Verified: %" PRId64 " points in %d:%02d, ", replay->claim.score, seconds / 60,
            seconds % 60);
    if (setup_has_house_rules(setup)) {
        fprintf(out, "house rules '%s' based on ", setup->house_rules.text);
    }
    if (setup_has_office(setup)) {
        fprintf(out, "%s on level %d", setup->label.text, setup->level);
    } else {
        fprintf(out, "%s on %s", setup->label.text, difficulty_id(setup->difficulty));
    }
    fprintf(out, ", seed %" PRIu64 "%s\n", setup->rounds[0].seed, assisted ? ", assisted" : "");
    for (int i = 0; i < setup->player_count; i++) {
        const Player *player = &setup->players[i];
        if (player->bot[0] != '\0') {
            fprintf(out, "Played by the %s bot\n", player->bot);
        } else if (player->name[0] != '\0') {
            fprintf(out, "Played by %s\n", player->name);
        }
    }
}

static void write_log(const Replay *replay, EventLog *log) {
    Runner runner;
    runner_start_replay(&runner, replay);
    runner_listen(&runner, (Listener){log_event, log});
    runner_finish(&runner);
}

bool verify(const char *replay_path, const char *log_path, Error *error) {
    Replay *replay = replay_file_read(replay_path, error);
    EventLog log = {0};
    Playthrough final;
    Error later_error;
    bool verified = replay && (!log_path || event_log_open(&log, log_path, error)) &&
                    (replay_verify(replay, &final, error) || error_locate(error, replay_path, 0));
    if (verified && log_path) {
        write_log(replay, &log);
    }
    verified = event_log_close(&log, verified ? error : &later_error) && verified &&
               check_claim(replay, replay_path, error);
    if (verified) {
        print_verdict(log_path && strcmp(log_path, "-") == 0 ? stderr : stdout, replay,
                      final.assisted);
    }
    replay_free(replay);
    return verified;
}
