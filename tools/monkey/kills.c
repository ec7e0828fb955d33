// Kills the game in the middle of play, on the real clock, and looks at what it left.
#include "trials.h"

#include "base/player_folders.h"
#include "platform/clock.h"
#include "save/kept_replays.h"
#include "save/replay_file.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FRAME_MS = 20,
    KILL_WITHIN_MS = 2500, // of play
    START_WITHIN_MS = 60000,
    KILLS_A_MODE = 25, // in a row; the next mode's first game then leaves that one waiting
};

// What the player could see at the last frame. The two processes share it.
typedef struct {
    int64_t id;
    int ticks;
    int64_t score_a_second_ago;
    bool ranked;
} Seen;

typedef struct {
    Seen frames[2];
    atomic_int latest; // counts frames of play; the other frame may be half written
} Witness;

static Plan plan_for(const Visit *visit, int turn) {
    Plan plan = {mode_at(turn % mode_count()), DIFFICULTY_NORMAL, .night = 0};
    if (!mode_has_own_rules(plan.mode)) {
        plan.mode = &after_hours_mode;
        plan.house.name = rules_name("Happy hour");
        plan.house.rules = *game_data_rules(&visit->data, plan.mode, plan.difficulty);
        plan.house.rules.happy_hour.cats = 5;
    }
    return plan;
}

static void show(Witness *witness, const LiveGame *game) {
    static int64_t scores[2 * THOUSAND / FRAME_MS]; // frames can only be further apart than this
    const Playthrough *playthrough = live_game_playthrough(game);
    const Totals totals = playthrough_totals(playthrough);
    const int frame = witness->latest + 1;
    scores[frame % COUNT_OF(scores)] = totals.score;
    witness->frames[frame % 2] = (Seen){
        game->id, totals.ticks,
        frame > THOUSAND / FRAME_MS ? scores[(frame - THOUSAND / FRAME_MS) % COUNT_OF(scores)] : 0,
        setup_is_ranked(&playthrough->setup)};
    witness->latest = frame;
}

// Confirm skips each count-in, leaves a pause and goes from night to night. It stops once its game
// is over.
static void play_until_killed(Visit *visit, Route route, Witness *witness) {
    const LiveGame *game = &visit->game.app.game;
    visit_launch(visit, NULL, (WindowSize){WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN});
    visit_go(visit, route);
    const int first_tick = playthrough_ticks(live_game_playthrough(game));
    for (int64_t last = clock_now();;) {
        clock_sleep_until(last + (int64_t)FRAME_MS * MILLISECOND);
        const int milliseconds = (int)((clock_now() - last) / MILLISECOND);
        const bool playing = playthrough_ticks(live_game_playthrough(game)) > first_tick;
        last += (int64_t)milliseconds * MILLISECOND;
        visit->run = *run_display_run(&game->display);
        const bool at_the_door = playing && strcmp(visit_screen(visit), "play") == 0;
        if (at_the_door && rng_percent(&visit->rng, 30)) {
            visit_call(visit, rng_percent(&visit->rng, 93));
        } else if (strcmp(visit_screen(visit), "office") == 0) {
            visit_shop(visit);
        } else if (live_game_playthrough(game)->phase != PHASE_OVER) {
            visit_tap(at_the_door && rng_percent(&visit->rng, 3) ? SDL_SCANCODE_UP
                                                                 : SDL_SCANCODE_RETURN);
        }
        visit_frame(visit, milliseconds);
        if (playing) {
            show(witness, game);
        }
    }
}

static Seen kill_a_sitting(Visit *visit, Route route, Witness *witness) {
    const int milliseconds = rng_below(&visit->rng, KILL_WITHIN_MS);
    witness->latest = 0;
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        play_until_killed(visit, route, witness);
    }
    for (int waited = 0; witness->latest == 0 && waited < START_WITHIN_MS; waited++) {
        usleep(THOUSAND);
    }
    usleep((useconds_t)milliseconds * THOUSAND);
    int status = 0;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    const bool killed = witness->latest > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    return killed ? witness->frames[witness->latest % 2] : (Seen){0};
}

typedef struct {
    int most_lost; // ticks
    int finished;
} Findings;

static bool check_entry(const char *folder, Seen seen, int64_t score, Error *error) {
    Records records;
    const bool read = records_read(folder, FIRST_PROFILE, seen.id, &records, error);
    const int place = records.place;
    records_free(&records);
    return read && (score >= seen.score_a_second_ago || error_set(error, "points were lost")) &&
           (!seen.ranked || score == 0 || place > 0 ||
            error_set(error, "the score is in no table"));
}

// `waiting` becomes the game's id if it is still to be finished, and otherwise 0.
static bool check_remains(Seen seen, int64_t *waiting, Findings *findings, Error *error) {
    static UnfinishedGames games;
    const Path folder = folder_for_data();
    Upkeep upkeep = {0};
    Lock lock = {0};
    Path last;
    Playthrough left;
    unfinished_gather(folder.text, NULL, (Newcomer){0}, &games, &upkeep);
    *waiting = games.count > 0 && games.items[0].id == seen.id ? seen.id : 0;
    Replay *replay = NULL;
    if (*waiting) {
        replay = unfinished_claim(folder.text, seen.id, &lock, error);
    } else if (kept_replay_last_path(&last, folder.text, error)) {
        replay = replay_file_read(last.text, error);
    }
    lock_release(&lock);
    const bool sound =
        replay && replay_verify(replay, &left, error) && replay_proves_its_claim(replay, error) &&
        !messages_take(&upkeep.messages, error) &&
        (*waiting || left.phase == PHASE_OVER || error_set(error, "the game is gone")) &&
        check_entry(folder.text, seen, replay->claim.score, error);
    const int lost = sound ? seen.ticks - playthrough_totals(&left).ticks : 0;
    findings->most_lost = int_max(findings->most_lost, lost);
    findings->finished += !*waiting;
    replay_free(replay);
    return sound && (lost <= TICK_RATE || error_set(error, "%d ticks were lost", lost));
}

bool trial_kills(Visit *visit, int kills) {
    Witness *witness =
        mmap(NULL, sizeof *witness, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const int kills_a_mode = int_clamp(kills / mode_count(), 1, KILLS_A_MODE);
    Findings findings = {0};
    int64_t waiting = 0;
    for (int i = 0; i < kills && witness != MAP_FAILED; i++) {
        const Plan plan = plan_for(visit, i / kills_a_mode);
        const Route route = {waiting && i % kills_a_mode > 0 ? TO_CONTINUE : TO_PLAY, plan,
                             .id = waiting};
        const Seen seen = kill_a_sitting(visit, route, witness);
        Error error = {"the game failed, or never began"};
        if (seen.id == 0 || !check_remains(seen, &waiting, &findings, &error)) {
            printf("kill %d, in %s: %s\n", i + 1, plan.mode->id, error.text);
            return false;
        }
    }
    printf("%d kills, %d games played to their end, all verified; at most %.2f s lost\n", kills,
           findings.finished, (double)findings.most_lost / TICK_RATE);
    return witness != MAP_FAILED;
}
