// Short ways to play the game in the rig, with its records in the scratch folder.
#pragma once

#include "check.h"
#include "rig.h"
#include "scratch.h"

// For main's table: the test starts on the title of a first launch.
#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, game_launch, game_quit)

#define assert_screen(name) assert_string_equal(rig_screen(rig), name)

extern Rig *rig;

int game_launch(void **cmocka_state);
int game_quit(void **cmocka_state);

void open_mode(const Mode *mode);

void drop(const char *path);

// Shows a run and waits for its first cat.
void start_run(Plan plan);

// Makes right calls until the score is at least that.
void score_at_least(int64_t score);

// Lets the meter run out, and waits for the game to listen again.
void wait_for_the_end(void);

ScoreTable table_of(const char *id);

// In a game for two, that side answers wrongly until the round is over, and the other rightly.
void lose_round(int side);

// In the profile editor.
void type_text(const char *text);
