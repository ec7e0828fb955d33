// The game's own data, as it ships, and short ways to write cats and lists with it.
#pragma once

#include "content/game_data.h"
#include "playthrough/runner.h"

// Loaded on first use. The test fails if it cannot be.
const GameData *shipped(void);

const Rules *rules_of(const Mode *mode, Difficulty difficulty);
PlaythroughSetup set_up(Plan plan);

// Of its first round.
RunSetup run_of(const Mode *mode, Difficulty difficulty, uint64_t seed);
RunSetup run_of_plan(Plan plan);

// A playthrough of that one run, whatever its rules.
PlaythroughSetup just(const RunSetup *run);

// Where a test's actions come from.
typedef struct {
    Action (*next)(void *context, const Run *run);
    void *context;
} InputSource;

InputSource source_from_bot(Bot *bot);
void step_from(Runner *runner, InputSource source);

// Plays it to its end. `listener` may be zeroed.
Run play_out(const RunSetup *run, InputSource source, Listener listener);

RunSetup classic(Difficulty difficulty, uint64_t seed);

// "hat:top, held:fish"
AttributeSet wearing(const char *ids);

// A row for each id.
GuestList list_of(const char *vip_ids, const char *banned_ids);

// Lets time pass until a call would count, or the run ends.
void wait_for_cat(Run *run);

// The right call on the cat at the door.
Action right_call(const Run *run);
