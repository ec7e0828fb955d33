// Runs are recorded, written, read, played back and verified.
#include "check.h"
#include "random_rules.h"
#include "recording.h"
#include "save/replay_file.h"
#include "scratch.h"
#include "shipped.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

enum { MINUTE = 60 * TICK_RATE };

// Presses at any moment, the door shut or not, so that presses are dropped and kept early too.
typedef struct {
    Rng rng;
    int press_percent;
    int care_percent;
} Masher;

static Action mash(void *context, const Run *run) {
    Masher *masher = context;
    if (!rng_percent(&masher->rng, masher->press_percent)) {
        return ACTION_NONE;
    }
    if (rng_percent(&masher->rng, masher->care_percent)) {
        return right_call(run);
    }
    static const Action presses[] = {ACTION_ADMIT, ACTION_REFUSE, ACTION_CATCH, ACTION_HAPPY_HOUR};
    return presses[rng_below(&masher->rng, COUNT_OF(presses))];
}

// Frees the recording, and returns how its run ended.
static Ending assert_replays_alike(Recording recording) {
    Replay *replay = decode(&recording.file);
    Bytes log = log_of(replay);
    Playthrough played;
    Error error;
    assert_succeeds(replay_verify(replay, &played, &error), error);
    const RunState final = played.doors[0].state;
    assert_int_equal(replay->claim.score, recording.final.score);
    assert_int_equal(final.score, recording.final.score);
    assert_int_equal(final.tick, recording.final.tick);
    assert_int_equal(final.meter, recording.final.meter);
    assert_int_equal(replay->claim.mid_round ? ENDING_LEFT : final.ending, recording.final.ending);
    assert_int_equal(log.size, recording.log.size);
    assert_memory_equal(log.data, recording.log.data, log.size);
    bytes_free(&log);
    replay_free(replay);
    recording_free(&recording);
    return recording.final.ending;
}

TEST(every_bot_replays_to_the_same_log) {
    const BotRoster *bots = &shipped()->bots;
    for (int i = 0; i < bots->count; i++) {
        const RunSetup setup =
            classic((Difficulty)(i % DIFFICULTY_COUNT), UINT64_MAX - (uint64_t)i);
        assert_replays_alike(record_bot(&setup, bots->styles[i].name, 5 * MINUTE));
    }
}

static void count_phrases(const Bytes *log, const char *const *phrases, int count, int *runs) {
    char *text = strndup((const char *)log->data, log->size);
    for (int i = 0; i < count; i++) {
        runs[i] += strstr(text, phrases[i]) != NULL;
    }
    free(text);
}

TEST(random_players_on_random_rules_replay_to_the_same_log) {
    Rng rng = rng_seeded(1, STREAM_BOT);
    static const char *const phrases[] = {
        "caught",     "swiped", "dropped", "factor",          "timer_ticks",  "chain_broken",
        "\"quota\",", "phase",  "peeking", "\"barged\":true", "opening_score"};
    int runs_with[COUNT_OF(phrases)] = {0};
    int left = 0;
    for (int i = 0; i < 450; i++) {
        RunSetup setup = classic((Difficulty)(i % DIFFICULTY_COUNT), rng_next(&rng));
        if (i % 2 == 0) {
            scramble_rules(&setup.rules, &rng);
            setup.opening_score = i % 4 == 0 ? INT64_MAX >> rng_below(&rng, 63) : 0;
            setup.house_rules = rules_name("Random \"rules\"");
            setup.drill = rng_next(&rng) >> (ATTRIBUTES_MAX - setup.catalogue->count);
        } else if (i % 4 == 1) {
            setup = run_of(&after_hours_mode, DIFFICULTY_NORMAL, setup.seed);
            setup.rules.happy_hour.cats = i % 8;
        }
        Masher masher = {.rng = rng_seeded(setup.seed, STREAM_BOT)};
        masher.press_percent = rng_below(&rng, 101);
        if (i % 6 == 0) {
            setup.rules.twist.patience_ms = 500;
            masher.press_percent = 1;
        }
        masher.care_percent = rng_below(&rng, 101);
        const Recording recording =
            record(&setup, (InputSource){mash, &masher}, rng_below(&rng, MINUTE));
        count_phrases(&recording.log, phrases, COUNT_OF(phrases), runs_with);
        left += assert_replays_alike(recording) == ENDING_LEFT;
    }
    assert_in_range(left, 75, 375);
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        assert_in_range(runs_with[i], 10, 375);
    }
}

TEST(a_run_can_be_left_at_any_tick) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 2);
    for (int tick = 0; tick < 100; tick++) {
        Masher masher = {rng_seeded(2, STREAM_BOT), 100, 100};
        const Recording recording = record(&setup, (InputSource){mash, &masher}, tick);
        assert_int_equal(recording.final.tick, tick);
        assert_int_equal(assert_replays_alike(recording), ENDING_LEFT);
    }
}

TEST(five_minutes_of_the_perfect_bot_on_hard_take_under_5_kb) {
    const RunSetup setup = classic(DIFFICULTY_HARD, 1);
    Recording recording = record_bot(&setup, "perfect", 5 * MINUTE);
    assert_int_equal(recording.final.tick, 5 * MINUTE);
    assert_in_range(recording.file.size, 1, 5000);
    print_message("%d calls in %zu bytes\n", recording.final.calls, recording.file.size);
    recording_free(&recording);
}

TEST(a_move_on_every_tick_of_two_hours_fits) {
    static Move moves[RUN_TICKS_MAX];
    for (int i = 0; i < COUNT_OF(moves); i++) {
        moves[i] = (Move){i, .value = ACTION_REFUSE};
    }
    const Replay replay = {set_up((Plan){.mode = &classic_mode}),
                           {COUNT_OF(moves), .items = moves},
                           {.ticks = RUN_TICKS_MAX}};
    Bytes file;
    Error error;
    assert_succeeds(replay_encode(&replay, &file, &error), error);
    bytes_free(&file);
}

TEST(playback_stops_at_any_tick) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 3);
    Recording whole = record_bot(&setup, "expert", MINUTE);
    Replay *replay = decode(&whole.file);
    for (int tick = MINUTE; tick >= 0; tick -= MINUTE / 4) {
        Bytes log = {0};
        Runner runner;
        runner_start_replay(&runner, replay);
        runner_listen(&runner, log_listener(&log));
        runner_run_until(&runner, tick);
        runner_break_off(&runner);
        Recording played = record_bot(&setup, "expert", tick);
        assert_int_equal(log.size, played.log.size);
        assert_memory_equal(log.data, played.log.data, played.log.size);
        bytes_free(&log);
        recording_free(&played);
    }
    replay_free(replay);
    recording_free(&whole);
}

TEST(a_replay_keeps_its_whole_setup_and_who_played_it) {
    Replay written = {set_up((Plan){&marathon_mode, DIFFICULTY_EASY, .night = 11}),
                      .claim = {4000, 0, 7, true}};
    PlaythroughSetup *setup = &written.setup;
    Bytes file;
    Error error;
    setup->seeded = setup->retry = true;
    setup->day = 20812;
    setup->drill = wearing("hat:top, held:cone");
    setup->stated = (Totals){4000, 900, 30, 28, 9, true};
    setup->players[0] =
        (Player){"Zoë \"Ωmega\" 猫", "expert", 77, wearing("fur:tabby"), 2, {"ZOE"}};
    assert_succeeds(replay_encode(&written, &file, &error), error);
    Replay *replay = decode(&file);
    bytes_free(&file);

    const PlaythroughSetup *read = &replay->setup;
    assert_ptr_equal(read->mode, &marathon_mode);
    assert_true(read->difficulty == DIFFICULTY_EASY && read->seeded && read->retry &&
                read->stated.assisted);
    assert_true(read->day == setup->day && read->drill == setup->drill);
    assert_memory_equal(&read->stated, &setup->stated, offsetof(Totals, assisted));
    assert_memory_equal(read->players, setup->players, offsetof(Player, handicap) + sizeof(int));
    assert_string_equal(read->catalogue->attributes[0].name, "Top hat");
    assert_int_equal(read->round_count, NIGHTS - 11);
    for (int i = 0; i < read->round_count; i++) {
        const RoundSetup *round = &read->rounds[i];
        assert_true(round->night == 11 + i && round->seed == setup->rounds[i].seed);
        assert_true(round->goals.score == setup->rounds[i].goals.score &&
                    round->goals.par_ticks > 0);
    }
    assert_succeeds(setup_matches_rulebook(read, &shipped()->rulebook, &error), error);
    replay_free(replay);
}

TEST(a_scripted_run_is_not_recorded) {
    const Replay replay = {.setup = game_data_tutorial_setup(shipped(), &classic_mode)};
    Bytes file;
    Error error;
    assert_fails_with(replay_encode(&replay, &file, &error), error, "scripted");
}

TEST(any_other_rule_or_attribute_is_not_standard) {
    const Rulebook *rulebook = &shipped()->rulebook;
    PlaythroughSetup setup = set_up((Plan){&classic_mode, DIFFICULTY_NORMAL, .seed = 2});
    Error why;
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        int *number = field_place(&table.fields[i], &setup.rounds[0].rules);
        ++*number;
        assert_fails_with(setup_matches_rulebook(&setup, rulebook, &why), why, table.fields[i].key);
        assert_false(setup_was_released(&setup));
        --*number;
    }
    Catalogue catalogue = *rulebook->catalogue;
    setup.catalogue = &catalogue;
    catalogue.attributes[0].name[0] = 'M';
    assert_succeeds(setup_matches_rulebook(&setup, rulebook, &why), why);
    setup.house_rules = rules_name("Mine");
    assert_fails_with(setup_matches_rulebook(&setup, rulebook, &why), why, "house rules 'Mine'");
    setup.house_rules = rules_name("");
    catalogue.attributes[0] = catalogue.attributes[1];
    assert_fails_with(setup_matches_rulebook(&setup, rulebook, &why), why, "its attributes");
    catalogue = *rulebook->catalogue;
    catalogue.count--;
    assert_fails_with(setup_matches_rulebook(&setup, rulebook, &why), why, "its attributes");
}

// As on a full disk.
static bool write_with_no_room(const char *path, const Bytes *bytes, Error *error) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max}), 0);
    const bool written = file_replace_ordinary(path, bytes->data, bytes->size, error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return written;
}

TEST(a_file_is_replaced_whole_or_not_at_all) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 4);
    Recording recording = record_bot(&setup, "novice", MINUTE);
    const Bytes *file = &recording.file;
    const Path path = scratch_path("last.replay");
    Error error;
    scratch_write("last.replay", "old", 3);
    assert_succeeds(file_replace_ordinary(path.text, file->data, file->size, &error), error);
    assert_fails_with(write_with_no_room(path.text, file, &error), error, path.text);

    Replay *replay = replay_file_read(path.text, &error);
    assert_succeeds(replay, error);
    assert_int_equal(replay->claim.score, recording.final.score);
    replay_free(replay);

    assert_fails_with(
        file_replace_ordinary(scratch_path("no/such").text, file->data, file->size, &error), error,
        "No such file");
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_fails_with(
        file_replace_ordinary(scratch_path("pipe").text, file->data, file->size, &error), error,
        "not an ordinary file");
    recording_free(&recording);
}

TEST(a_missing_or_huge_file_is_refused) {
    static const char huge[REPLAY_BYTES_MAX + 1];
    const Path path = scratch_path("a.replay");
    Error error;
    assert_fails_with(replay_file_read(path.text, &error), error, "No such file");
    scratch_write("a.replay", huge, sizeof huge);
    assert_fails_with(replay_file_read(path.text, &error), error, "larger than 1048576");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bot_replays_to_the_same_log),
        cmocka_unit_test(random_players_on_random_rules_replay_to_the_same_log),
        cmocka_unit_test(a_run_can_be_left_at_any_tick),
        cmocka_unit_test(five_minutes_of_the_perfect_bot_on_hard_take_under_5_kb),
        cmocka_unit_test(a_move_on_every_tick_of_two_hours_fits),
        cmocka_unit_test(playback_stops_at_any_tick),
        cmocka_unit_test(a_replay_keeps_its_whole_setup_and_who_played_it),
        cmocka_unit_test(a_scripted_run_is_not_recorded),
        cmocka_unit_test(any_other_rule_or_attribute_is_not_standard),
        SCRATCH_TEST(a_file_is_replaced_whole_or_not_at_all),
        SCRATCH_TEST(a_missing_or_huge_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
