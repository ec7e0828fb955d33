// Games that wait to be continued: entering their scores, displacing them, and who may claim them.
#include "base/worker.h"
#include "check.h"
#include "sample_records.h"
#include "save/unfinished.h"
#include "scratch.h"
#include "shipped.h"

#include <stdio.h>
#include <sys/stat.h>

enum { HALF_A_MINUTE = 30 * TICK_RATE };

static const Plan normal = {&classic_mode, DIFFICULTY_NORMAL, .seed = 1};

#define FIRST_GAME UNFINISHED_FOLDER_NAME "/0000000000000001"

static UnfinishedGames games;
static Upkeep upkeep;

static void gather_for(Newcomer newcomer) {
    upkeep = (Upkeep){0};
    unfinished_gather(scratch_folder(), &shipped()->rulebook, newcomer, &games, &upkeep);
}

static int gather(void) {
    gather_for((Newcomer){0});
    return games.count;
}

static void begin_game(int64_t id, TableId place) {
    gather();
    gather_for((Newcomer){id, place, games.seen_until, FIRST_PROFILE});
}

// As a game that was killed at that tick would leave it. Returns its score.
static int64_t leave_setup(int64_t id, PlaythroughSetup setup, int tick, bool ended) {
    Runner runner;
    Moves moves = {0};
    Bytes bytes;
    Lock lock = {0};
    Error error;
    setup.players[0] = (Player){.initials = {"ANN"}};
    runner_start(&runner, &setup);
    runner.recording = &moves;
    runner_use_bot(&runner, 0, bot_roster_find(&shipped()->bots, "expert"), 1);
    runner_run_until(&runner, tick);
    if (ended) {
        runner_leave(&runner);
    }
    const Replay replay = runner_replay(&runner);
    assert_succeeds(replay_encode(&replay, &bytes, &error) &&
                        unfinished_write(scratch_folder(), id, &lock, &bytes, &error),
                    error);
    lock_release(&lock);
    bytes_free(&bytes);
    moves_free(&moves);
    return replay.claim.score;
}

static int64_t leave_game(int64_t id, Plan plan, int tick, bool ended) {
    return leave_setup(id, set_up(plan), tick, ended);
}

static void assert_cannot_claim(int64_t id, const char *reason) {
    Lock lock;
    Error error;
    assert_fails_with(unfinished_claim(scratch_folder(), id, &lock, &error), error, reason);
}

TEST(a_killed_games_score_stands_in_its_table_in_one_entry_with_its_replay) {
    for (int sitting = 1; sitting <= 2; sitting++) {
        const int64_t score = leave_game(1, normal, sitting * HALF_A_MINUTE, false);
        assert_int_equal(gather(), 1);
        assert_true(games.items[0].totals.score == score && games.items[0].mid_round);
        assert_int_equal(saved_table().count, 1);
        assert_int_equal(saved_table().entries[0].score, score);
    }
    assert_string_equal(saved_table().entries[0].name.text, "ANN");
    assert_true(scratch_has("replays/run-0000000000000001.replay"));
    File before = scratch_read("records.db");
    assert_int_equal(gather(), 1);
    assert_true(scratch_holds("records.db", &before));
    file_free(&before);
}

TEST(a_game_that_ended_before_it_could_be_saved_is_entered_with_its_stars_and_not_offered) {
    const int64_t score = leave_game(1, normal, HALF_A_MINUTE, true);
    leave_game(2, (Plan){.mode = &tour_mode}, RUN_TICKS_MAX, false);
    assert_cannot_claim(1, "finished");
    assert_int_equal(gather(), 0);
    assert_int_equal(saved_table().entries[0].score, score);
    Records records = saved_records();
    assert_true(tour_stars(&records.progress.tour, DIFFICULTY_EASY) > 0);
    records_free(&records);
    assert_int_equal(remove(scratch_path(UNFINISHED_FOLDER_NAME).text), 0);
}

TEST(a_newcomer_displaces_only_the_game_in_its_own_place_which_keeps_its_score) {
    const PlaythroughSetup practice =
        set_up((Plan){&practice_mode, .difficulty = DIFFICULTY_NORMAL});
    const PlaythroughSetup seeded =
        set_up((Plan){&classic_mode, DIFFICULTY_NORMAL, .seeded = true});
    const int64_t score = leave_game(1, normal, HALF_A_MINUTE, false);
    leave_game(2, (Plan){&classic_mode, .difficulty = DIFFICULTY_HARD}, HALF_A_MINUTE, false);
    begin_game(3, unfinished_place(&practice, false));
    begin_game(3, unfinished_place(&seeded, false));
    begin_game(3, table_id(&classic_mode, DIFFICULTY_NORMAL, true));
    begin_game(1, table_id(&classic_mode, DIFFICULTY_NORMAL, false));
    assert_true(games.count == 2 && games.items[0].id == 2);
    begin_game(3, table_id(&classic_mode, DIFFICULTY_NORMAL, false));
    assert_true(games.count == 1 && games.items[0].id == 2);
    assert_int_equal(saved_table().entries[0].score, score);
}

TEST(a_game_in_play_is_not_offered_claimed_or_displaced) {
    Lock lock;
    Error error;
    leave_game(1, normal, HALF_A_MINUTE, false);
    Replay *replay = unfinished_claim(scratch_folder(), 1, &lock, &error);
    assert_succeeds(replay, error);
    replay_free(replay);
    assert_cannot_claim(1, "another copy of the game");
    begin_game(2, table_id(&classic_mode, DIFFICULTY_NORMAL, false));
    assert_int_equal(games.count, 0);
    lock_release(&lock);
    assert_int_equal(gather(), 1);
}

TEST(a_copy_of_a_game_that_has_gone_on_or_ended_gives_no_second_try) {
    for (int64_t id = 1; id <= 2; id++) {
        const int64_t score = leave_game(id, normal, (int)id * HALF_A_MINUTE, id == 1);
        gather();
        leave_game(id, normal, HALF_A_MINUTE, false);
        assert_cannot_claim(id, "finished");
        assert_int_equal(gather(), 0);
        assert_int_equal(saved_table().entries[0].score, score);
    }
}

TEST(a_damaged_game_is_set_aside_and_told_of_once_and_costs_nothing_else) {
    static const char name[] = FIRST_GAME ".replay";
    leave_game(1, normal, HALF_A_MINUTE, false);
    leave_game(2, (Plan){.mode = &practice_mode}, HALF_A_MINUTE, false);
    gather();
    File file = scratch_read(name);
    scratch_write(name, file.bytes, file.size / 2);
    scratch_write(UNFINISHED_FOLDER_NAME "/notes.txt", "mine", 4);
    file_free(&file);
    assert_int_equal(gather(), 1);
    assert_contains(upkeep.messages.items[0].text, "cut short");
    assert_true(scratch_has(FIRST_GAME ".replay.damaged"));
    assert_true(gather() == 1 && upkeep.messages.count == 0 && saved_table().count == 1);
    assert_true(scratch_has(UNFINISHED_FOLDER_NAME "/notes.txt"));
}

TEST(clearing_the_tables_keeps_a_game_to_continue_but_does_not_enter_it_again) {
    leave_game(1, normal, HALF_A_MINUTE, false);
    gather();
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    assert_int_equal(gather(), 1);
    begin_game(2, table_id(&classic_mode, DIFFICULTY_NORMAL, false));
    assert_int_equal(saved_table().count, 0);
}

TEST(under_a_newer_releases_records_no_game_is_touched) {
    save(sample_run(9, 5));
    run_sql("records.db", "PRAGMA user_version = 1000");
    leave_game(1, normal, HALF_A_MINUTE, true);
    scratch_write(UNFINISHED_FOLDER_NAME "/0000000000000002.replay", "format 3", 8);
    assert_int_equal(gather(), 0);
    assert_true(scratch_has(FIRST_GAME ".replay"));
    assert_true(scratch_has(UNFINISHED_FOLDER_NAME "/0000000000000002.replay"));
}

TEST(a_marathon_that_the_release_left_between_nights_is_offered_until_it_ends) {
    Lock lock;
    Error error;
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records.db");
    assert_int_equal(gather(), 1);
    const UnfinishedGame game = games.items[0];
    assert_ptr_equal(unfinished_of_mode(&games, &marathon_mode, DIFFICULTY_NORMAL),
                     &games.items[0]);
    assert_true(game.id == 401 && game.night == 1 && game.totals.score == 1400 && !game.mid_round);
    Replay *replay = unfinished_claim(scratch_folder(), game.id, &lock, &error);
    assert_succeeds(replay, error);
    assert_fails_with(replay_proves_its_claim(replay, &error), error,
                      "1,400 of its 1,400 points are only stated");
    assert_string_equal(replay->setup.players[0].initials.text, "ZOE");
    replay_free(replay);
    lock_release(&lock);
    begin_game(2, game.place);
    assert_int_equal(gather(), 0);
    assert_int_equal(saved_place(game.id), 1);
}

enum { LOOKS = 40 };

static void count_sightings(void *sightings) {
    for (int i = 0; i < LOOKS; i++) {
        UnfinishedGames seen = {0};
        unfinished_gather(scratch_folder(), NULL, (Newcomer){0}, &seen, &(Upkeep){0});
        *(int *)sightings += seen.count;
    }
}

TEST(copies_that_look_at_the_same_moment_each_see_the_game) {
    Error error;
    int mine = 0;
    int theirs = 0;
    leave_game(1, normal, HALF_A_MINUTE, false);
    Worker *other_copy = worker_start(&error);
    assert_succeeds(other_copy, error);
    worker_post(other_copy, count_sightings, &theirs);
    count_sightings(&mine);
    worker_stop(other_copy);
    assert_int_equal(mine + theirs, 2 * LOOKS);
}

static void assert_left_alone(const char *reason) {
    assert_int_equal(gather(), 0);
    assert_int_equal(upkeep.messages.count, 1);
    assert_contains(upkeep.messages.items[0].text, reason);
    assert_true(gather() == 0 && upkeep.messages.count == 0);
    assert_true(scratch_has(FIRST_GAME ".replay"));
}

TEST(a_newer_releases_game_is_told_of_once_and_left_for_it) {
    leave_game(1, normal, HALF_A_MINUTE, false);
    File file = scratch_read(FIRST_GAME ".replay");
    file.bytes[REPLAY_SIGNATURE_SIZE]++;
    scratch_write(FIRST_GAME ".replay", file.bytes, file.size);
    file_free(&file);
    assert_left_alone("it has format");

    Mode later_mode = classic_mode;
    later_mode.id = "later";
    PlaythroughSetup setup = set_up(normal);
    setup.label = mode_label(&later_mode, 0);
    leave_setup(1, setup, HALF_A_MINUTE, false);
    assert_left_alone("no mode 'later'");
}

TEST(a_game_that_is_out_of_reach_is_told_of_once_and_offered_when_it_is_back) {
    const char *const obstacles[] = {FIRST_GAME ".replay", FIRST_GAME ".lock",
                                     UNFINISHED_FOLDER_NAME};
    scratch_obey_permissions();
    leave_game(1, normal, HALF_A_MINUTE, false);
    for (int i = 0; i < COUNT_OF(obstacles); i++) {
        const Path path = scratch_path(obstacles[i]);
        assert_int_equal(chmod(path.text, S_IXUSR), 0);
        assert_left_alone("Permission denied");
        assert_int_equal(chmod(path.text, S_IRWXU), 0);
        assert_int_equal(gather(), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_killed_games_score_stands_in_its_table_in_one_entry_with_its_replay),
        SCRATCH_TEST(
            a_game_that_ended_before_it_could_be_saved_is_entered_with_its_stars_and_not_offered),
        SCRATCH_TEST(a_newcomer_displaces_only_the_game_in_its_own_place_which_keeps_its_score),
        SCRATCH_TEST(a_game_in_play_is_not_offered_claimed_or_displaced),
        SCRATCH_TEST(a_copy_of_a_game_that_has_gone_on_or_ended_gives_no_second_try),
        SCRATCH_TEST(a_damaged_game_is_set_aside_and_told_of_once_and_costs_nothing_else),
        SCRATCH_TEST(clearing_the_tables_keeps_a_game_to_continue_but_does_not_enter_it_again),
        SCRATCH_TEST(under_a_newer_releases_records_no_game_is_touched),
        SCRATCH_TEST(a_marathon_that_the_release_left_between_nights_is_offered_until_it_ends),
        SCRATCH_TEST(copies_that_look_at_the_same_moment_each_see_the_game),
        SCRATCH_TEST(a_newer_releases_game_is_told_of_once_and_left_for_it),
        SCRATCH_TEST(a_game_that_is_out_of_reach_is_told_of_once_and_offered_when_it_is_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
