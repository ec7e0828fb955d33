// Drives a playthrough: takes each tick's actions from its players, its bots or a replay, steps it,
// records it, and tells the listeners. All that plays, with a window or without, goes through here.
#pragma once

#include "playthrough/replay.h"
#include "playthrough/shopper.h"

enum { LISTENERS_MAX = 4, PRESSES_MAX = 8 };

typedef struct {
    void (*hear)(void *context, const Run *run, const Event *event);
    void *context;
} Listener;

typedef struct {
    Action presses[PRESSES_MAX]; // since the last tick; they are taken in order, one a tick
    int press_count;
    bool has_bot;
    Bot bot;
    uint64_t luck; // the bot's
} Controller;

typedef struct {
    Playthrough playthrough;
    Controller controllers[PLAYERS_MAX];
    const Replay *replay; // borrowed while it is followed, in place of the controllers
    int next_move;
    bool out_of_sync; // with that replay
    Moves *recording; // borrowed, or NULL; set it before the first step
    uint32_t check;   // of all events so far
    Listener listeners[LISTENERS_MAX];
    int listener_count;
    DoorEvents opening; // of the round, held back until runner_begin
    bool begun;         // the round
    int64_t owed;       // time not yet stepped, in billionths of a tick
} Runner;

// Both deal the first round, which can then be shown during a count-in. Nobody is told yet. A
// playthrough never outlasts its replay: a round that is still going at the end is left there.
void runner_start(Runner *runner, const PlaythroughSetup *setup);
void runner_start_replay(Runner *runner, const Replay *replay);

void runner_listen(Runner *runner, Listener listener);

// The same luck gives the same calls, and other calls to the other player.
void runner_use_bot(Runner *runner, int player, const BotStyle *style, uint64_t luck);

// Tick 0 of a round: the listeners hear its opening. The first step does this if nobody has.
void runner_begin(Runner *runner);

void runner_press(Runner *runner, int player, Action action);

// Each is an input, and is recorded. The first two mean nothing until the round has begun.
void runner_pause(Runner *runner);
void runner_assist(Runner *runner);
void runner_leave(Runner *runner);

// Between rounds, for a person. False if it is not on offer. A new round is dealt as by
// runner_start.
bool runner_choose(Runner *runner, Choice choice);

// Between rounds: what the bot would choose, and for a person a plain next round.
Choice runner_bot_choice(const Runner *runner);

// Makes that choice, or the replay's next. False if there is none.
bool runner_choose_next(Runner *runner);

// Makes those until the next round is dealt. False if there is none, or the replay ends.
bool runner_next_round(Runner *runner);

// It does nothing between rounds.
void runner_step(Runner *runner);

// Steps as many whole ticks as the time covers. After a stall it catches up a quarter of a second
// at most, so that a hiccup cannot cost the player the run.
void runner_advance(Runner *runner, int64_t nanoseconds);

// Ends the round for the listeners' sake, as a replay that stops here would. It is not recorded.
void runner_break_off(Runner *runner);

// Both go from round to round, as fast as they can.
void runner_run_until(Runner *runner, int tick);
void runner_finish(Runner *runner);

// Plays the whole replay but leaves its last round open, and hands over to the controllers. If
// nothing has been played, the first round has yet to begin.
void runner_catch_up(Runner *runner);

// The recording so far, which it borrows.
Replay runner_replay(const Runner *runner);

// How far into the next tick the time has come, from 0 to 1, for drawing.
float runner_tick_fraction(const Runner *runner);

static inline const Run *runner_run(const Runner *runner) {
    return &runner->playthrough.doors[0];
}

static inline bool runner_playing(const Runner *runner) {
    return runner->playthrough.phase == PHASE_PLAYING;
}

// No round is to come.
static inline bool runner_over(const Runner *runner) {
    return runner->playthrough.phase == PHASE_OVER ||
           (!runner_playing(runner) && runner->replay &&
            runner->next_move == runner->replay->moves.count);
}
