// A Residency's replay, which carries its cards and is also its saved game.
#include "check.h"
#include "made_residency.h"
#include "recording.h"

static Deck deck;
static Runner runner;

static Bytes encoded(const Replay *replay) {
    Bytes file = {0};
    Error error;
    assert_succeeds(replay_encode(replay, &file, &error), error);
    return file;
}

static Replay *reopened(Replay replay, Error *error) {
    Bytes file = encoded(&replay);
    Replay *opened = replay_decode(bytes_document(&file, "a.replay"), error);
    bytes_free(&file);
    return opened;
}

static void assert_catches_up(void) {
    static Runner other;
    const Replay saved = runner_replay(&runner);
    Error error;
    Replay *replay = reopened(saved, &error);
    assert_succeeds(replay && replay_verify(replay, NULL, &error), error);
    runner_start_replay(&other, replay);
    runner_catch_up(&other);
    const Residency *expected = &runner.playthrough.residency;
    const Residency *actual = &other.playthrough.residency;
    assert_int_equal(other.playthrough.phase, runner.playthrough.phase);
    assert_int_equal(actual->night, expected->night);
    assert_int_equal(actual->holdings.fish, expected->holdings.fish);
    assert_int_equal(actual->rings, expected->rings);
    assert_int_equal(actual->deed_count, expected->deed_count);
    assert_memory_equal(actual->offers, expected->offers, sizeof actual->offers);
    assert_memory_equal(actual->earned, expected->earned, sizeof actual->earned);
    assert_int_equal(runner_run(&other)->state.tag.value, runner_run(&runner)->state.tag.value);
    assert_int_equal(runner_run(&other)->state.meter, runner_run(&runner)->state.meter);
    replay_free(replay);
}

static void start_at_random(uint64_t seed, Rng *rng, Moves *moves) {
    deck = random_deck(rng);
    PlaythroughSetup setup = made_residency(&deck, seed);
    Rules *rules = &setup.rounds[0].rules;
    rules->room = (RoomRules){.seats = 3, .queue = 10, .bribe_every = 3, .bribe = 2};
    rules->office.pay = 20;
    rules->rent.forgiven = 9;
    setup.own_cards = (OwnCards){1, {made_card("staff mine", "add = 5; quip = Miaou, ça va?")}};
    setup.level = 1 + (int)seed % 2;
    runner_start(&runner, &setup);
    runner.recording = moves;
}

static bool goes_on(void) {
    return !runner_over(&runner) && runner.playthrough.residency.night <= 4;
}

TEST(it_can_be_broken_off_and_caught_up_at_any_move) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    int in_the_office = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Moves moves = {0};
        start_at_random(seed, &rng, &moves);
        while (goes_on()) {
            const int count = moves.count;
            const Phase phase = runner.playthrough.phase;
            input_at_random(&runner, &rng);
            if (moves.count > count || runner.playthrough.phase != phase) {
                assert_catches_up();
                in_the_office += !runner_playing(&runner);
            }
        }
        moves_free(&moves);
    }
    assert_in_range(in_the_office, 100, INT32_MAX);
}

TEST(its_log_is_the_same_again_whatever_becomes_of_the_deck) {
    Rng rng = rng_seeded(2, STREAM_EFFECTS);
    for (uint64_t seed = 0; seed < 20; seed++) {
        Recording recording = {0};
        Moves moves = {0};
        start_at_random(seed, &rng, &moves);
        runner_listen(&runner, log_listener(&recording.log));
        while (goes_on()) {
            input_at_random(&runner, &rng);
        }
        runner_step(&runner);
        recording_finish(&recording, &runner);
        const Card mine = runner.playthrough.setup.own_cards.cards[0];
        deck = plain_deck();

        Replay *replay = decode(&recording.file);
        Bytes log = log_of(replay);
        assert_memory_equal(&replay->setup.own_cards.cards[0], &mine, sizeof mine);
        assert_int_equal(log.size, recording.log.size);
        assert_memory_equal(log.data, recording.log.data, log.size);
        bytes_free(&log);
        replay_free(replay);
        recording_free(&recording);
    }
}

// Two nights, with the first of the staff hired between them. The caller frees its moves.
static Replay short_replay(const PlaythroughSetup *setup) {
    Moves moves = {0};
    runner_start(&runner, setup);
    runner.recording = &moves;
    let_in_every_vip(&runner);
    runner_choose(&runner, (Choice){CHOICE_BUY, 0});
    choose(&runner, CHOICE_NEXT_ROUND, POSTER_PLAIN);
    let_in_every_vip(&runner);
    const Replay replay = runner_replay(&runner);
    runner.recording = NULL;
    return replay;
}

// The deck is then put right again.
static void assert_refused(Replay replay, const char *reason) {
    Error error;
    Replay *opened = reopened(replay, &error);
    assert_fails_with(opened && replay_verify(opened, NULL, &error), error, reason);
    replay_free(opened);
    deck = plain_deck();
}

TEST(altered_or_damaged_cards_are_refused_with_a_reason) {
    deck = plain_deck();
    PlaythroughSetup setup = made_residency(&deck, 1);
    setup.rounds[0].rules.office.fish = 20;
    Replay replay = short_replay(&setup);
    const Card *hired = &runner.playthrough.residency.holdings.hand.at[HAND_STAFF].card;
    Card *card = &deck.cards[setup_find_card(&setup, hired->id.text)];
    card->effects[EFFECT_ADD] = 2;
    assert_refused(replay, "is altered");
    card->price--;
    assert_refused(replay, "is altered");
    card->effects[EFFECT_SEATS] = 9;
    assert_refused(replay, "seats");
    card->effects[EFFECT_EVICT] = 1;
    assert_refused(replay, "a staff card cannot have 'evict'");
    card->when = (Clause){WHEN_SIZE, .number = SIZE_COUNT};
    assert_refused(replay, "a card cannot be read");
    card->when = (Clause){WHEN_WEARS, .attributes = attribute_bit(ATTRIBUTES_MAX - 1)};
    assert_refused(replay, "a card cannot be read");
    card->per.kind = PER_COUNT;
    assert_refused(replay, "from a newer release");
    card->id = (CardId){"../up"};
    assert_refused(replay, "a card cannot be read");
    card->id = (CardId){"plain"};
    assert_refused(replay, "two cards called plain");
    deck.cards[0].kind = CARD_HARDSHIP;
    deck.cards[0].effects[EFFECT_WAGE] = -1;
    assert_refused(replay, "it has no manager");
    replay.setup.level = LEVELS + 1;
    assert_refused(replay, "its cards cannot be read");
    replay.setup.rounds[0].rules.room.seats = 0;
    assert_refused(replay, "its seats do not suit its mode");
    moves_free(&replay.moves);
}

TEST(seats_are_refused_in_a_mode_that_has_no_office) {
    RunSetup run = classic(DIFFICULTY_NORMAL, 1);
    run.rules.combo.bonus = 0;
    run.rules.room.seats = 8;
    assert_refused((Replay){.setup = just(&run)}, "its seats do not suit its mode");
}

TEST(a_forged_deck_verifies_its_calls_but_is_not_standard) {
    PlaythroughSetup setup = set_up((Plan){&residency_mode, DIFFICULTY_NORMAL, .seed = 1});
    deck = shipped()->deck;
    setup.deck = &deck;
    Error error;
    deck.cards[0].name[0] = 'X';
    assert_succeeds(setup_matches_rulebook(&setup, &shipped()->rulebook, &error), error);
    deck.cards[0].price++;
    Replay replay = short_replay(&setup);
    Replay *opened = reopened(replay, &error);
    assert_succeeds(opened && replay_verify(opened, NULL, &error), error);
    assert_fails_with(replay_proves_its_claim(opened, &error), error, "no release has shipped");
    assert_fails_with(setup_matches_rulebook(&opened->setup, &shipped()->rulebook, &error), error,
                      "its cards are not the standard ones");
    replay_free(opened);

    replay.setup.own_cards = (OwnCards){1, {made_card("staff smuggled", "add = 999")}};
    assert_refused(replay, "its cards cannot be read");
    moves_free(&replay.moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_can_be_broken_off_and_caught_up_at_any_move),
        cmocka_unit_test(its_log_is_the_same_again_whatever_becomes_of_the_deck),
        cmocka_unit_test(altered_or_damaged_cards_are_refused_with_a_reason),
        cmocka_unit_test(seats_are_refused_in_a_mode_that_has_no_office),
        cmocka_unit_test(a_forged_deck_verifies_its_calls_but_is_not_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
