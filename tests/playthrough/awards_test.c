// The awards' file, and earning each award in it.
#include "check.h"
#include "content/awards_text.h"
#include "playthrough/scrapbook.h"
#include "scratch.h"
#include "shipped.h"

#include <stdio.h>

static AwardTracker new_player(void) {
    return (AwardTracker){.awards = &shipped()->awards, .rivals = &shipped()->rivals};
}

static AwardStanding standing(const AwardTracker *tracker, const char *id) {
    const Award *award = awards_find(tracker->awards, id);
    assert_non_null(award);
    return award_standing(award, &tracker->bests);
}

static bool announces(AwardGains gains, const char *id) {
    for (int i = 0; i < gains.count; i++) {
        if (strcmp(gains.earned[i]->id, id) == 0) {
            assert_true(gains.save);
            return true;
        }
    }
    return false;
}

static Playthrough game_of(Plan plan) {
    const PlaythroughSetup setup = set_up(plan);
    Playthrough game;
    playthrough_start(&game, &setup, &(DoorEvents){0});
    return game;
}

static Playthrough game_on(const Mode *mode, Difficulty difficulty) {
    return game_of((Plan){mode, .difficulty = difficulty});
}

// A perfect one, but for the time that it took.
static AwardGains clear_night(AwardTracker *tracker, Playthrough *game, int night, bool in_par) {
    RunState *state = &game->doors[0].state;
    RoundSetup *round = &game->setup.rounds[0];
    round->night = game->setup.mode->has_nights ? night : NO_NIGHT;
    *state = (RunState){.tick = round->goals.par_ticks + (in_par ? 0 : 50 * TICK_RATE),
                        .calls = 1,
                        .right_calls = 1,
                        .ending = ENDING_CLEARED,
                        .night.rank_total = 5};
    return award_tracker_hear(tracker, game, &(Event){.kind = EVENT_END});
}

static AwardGains hear_call(AwardTracker *tracker, const Playthrough *run, bool right,
                            int meter_before) {
    const Event event = {EVENT_CALL,
                         .call = {.right = right, .meter_before = meter_before * METER_POINT}};
    return award_tracker_hear(tracker, run, &event);
}

// The night's takings are so many times its rent.
static AwardGains pay_rent(AwardTracker *tracker, Playthrough *game, int times) {
    Run *run = &game->doors[0];
    run->setup.rules.room.seats = 8;
    run->setup.terms.rent = 100;
    run->state.seating.takings = 100 * times + 99;
    return award_tracker_hear(tracker, game, &(Event){.kind = EVENT_END});
}

// Stages a moment at which the measure has that value.
static AwardGains stage(AwardTracker *tracker, Playthrough run, Measure measure, int value) {
    RunState *state = &run.doors[0].state;
    switch (measure) {
    case MEASURE_SCORE:
        state->score = value;
        break;
    case MEASURE_COMBO:
        state->best_combo = value;
        break;
    case MEASURE_MULTIPLIER:
        state->meter = (value + 1) * 25 * METER_POINT - 1;
        break;
    case MEASURE_COMEBACK:
        hear_call(tracker, &run, true, 24);
        state->meter = (value + 1) * 25 * METER_POINT - 1;
        break;
    case MEASURE_HOURS:
        state->list_changes = value;
        break;
    case MEASURE_RIGHT_CALLS:
        state->right_calls = value;
        break;
    case MEASURE_RIGHT_IN_A_ROW:
        hear_call(tracker, &run, false, 50);
        for (int i = 1; i < value; i++) {
            hear_call(tracker, &run, true, 50);
        }
        break;
    case MEASURE_CHAIN:
        state->best_chain = (Multiplier){value, 900};
        break;
    case MEASURE_TIPS_IN_A_ROW:
        state->tips.streak = value;
        break;
    case MEASURE_ENTOURAGE:
        return award_tracker_hear(
            tracker, &run, &(Event){EVENT_ENTOURAGE, .turn = value ? TURN_COMPLETED : TURN_LOST});
    case MEASURE_MOUSE:
        state->night.mouse = value ? MOUSE_FOUND : MOUSE_GONE;
        break;
    case MEASURE_NIGHT:
        return clear_night(tracker, &run, value - 1, true);
    case MEASURE_RANK:
        return clear_night(tracker, &run, 0, value == RANK_COUNT);
    case MEASURE_HEADLINER:
        run.doors[0].setup.rules.night.trick = value ? TRICK_RIDER : TRICK_NONE;
        return clear_night(tracker, &run, 0, true);
    case MEASURE_RENTS:
        run.residency.rents_paid = value;
        return pay_rent(tracker, &run, 1);
    case MEASURE_RENT_NIGHT:
        run.residency.night = value;
        return pay_rent(tracker, &run, 1);
    case MEASURE_TIMES_RENT:
        return pay_rent(tracker, &run, value);
    case MEASURE_LEVEL_WON:
        run.residency.won = value > 0;
        run.setup.level = int_max(value, 1);
        return pay_rent(tracker, &run, 1);
    case MEASURE_BRIBES:
        state->seating.bribes = value;
        return hear_call(tracker, &run, true, 0);
    case MEASURE_TAG:
        return award_tracker_hear(tracker, &run,
                                  &(Event){EVENT_CALL, .call = {.points = 1, .tag.value = value}});
    case MEASURE_FAMILY:
        for (int i = 0; i < value; i++) {
            run.residency.holdings.hand.at[HAND_STAFF + i].card.family = (CardId){"kin"};
        }
        break;
    case MEASURE_MATCH_WON:
        run.match.sides[0].rounds_won = 1 + value;
        break;
    case MEASURE_MATCH_COMEBACK:
        run.match.sides[0].rounds_won = ROUNDS_TO_WIN;
        run.match.rounds[0].winner = value;
        break;
    case MEASURE_LADDER:
        run.match.sides[0].rounds_won = ROUNDS_TO_WIN;
        run.setup.players[1] = rival_player(&shipped()->rivals.items[value - 1]);
        break;
    case MEASURE_WHISTLES:
        return award_tracker_hear(
            tracker, &run, &(Event){EVENT_WHISTLE, .whistle = {WHISTLES_BLOWN, .count = value}});
    case MEASURE_TROUBLE_CUT:
        run.match.sides[0].meter_saved = value;
        break;
    default:
        return award_tracker_note(tracker, measure, value);
    }
    return hear_call(tracker, &run, true, 50);
}

static const Mode *const modes[] = {&classic_mode,     &daily_mode,  &practice_mode,
                                    &after_hours_mode, &tour_mode,   &marathon_mode,
                                    &residency_mode,   &versus_mode, &co_op_mode};

enum {
    CLASSIC = 1,
    DAILY = 2,
    PRACTICE = 4,
    AFTER_HOURS = 8,
    TOUR = 16,
    MARATHON = 32,
    RESIDENCY = 64,
    VERSUS = 128,
    CO_OP = 256,
    ANY_MODE = 511
};

// What each award's sentence promises.
typedef struct {
    const char *id;
    Measure measure;
    int goal;
    unsigned modes;       // in which it is earned by the standard rules
    unsigned house_bases; // and by house rules
} Promise;

static const Promise promises[] = {
    {"tutorial", MEASURE_TUTORIAL, 1, ANY_MODE, ANY_MODE},
    {"full-swing", MEASURE_MULTIPLIER, 4, CLASSIC | DAILY, 0},
    {"combo", MEASURE_COMBO, 25, CLASSIC | DAILY, 0},
    {"three-am", MEASURE_HOURS, 5, CLASSIC | DAILY, 0},
    {"comeback", MEASURE_COMEBACK, 4, CLASSIC | DAILY, 0},
    {"hard-score", MEASURE_SCORE, 10000, CLASSIC, 0},
    {"rival", MEASURE_RIVAL, 1, ANY_MODE, ANY_MODE},
    {"daily-score", MEASURE_SCORE, 5000, DAILY, 0},
    {"daily-streak", MEASURE_DAILY_STREAK, 3, ANY_MODE, ANY_MODE},
    {"practice", MEASURE_RIGHT_IN_A_ROW, 30, PRACTICE, 0},
    {"chain", MEASURE_CHAIN, 8, AFTER_HOURS, 0},
    {"tips", MEASURE_TIPS_IN_A_ROW, 5, AFTER_HOURS, 0},
    {"entourage", MEASURE_ENTOURAGE, 1, AFTER_HOURS, 0},
    {"house-rules", MEASURE_RIGHT_CALLS, 20, 0, ANY_MODE},
    {"mouse", MEASURE_MOUSE, 1, TOUR | MARATHON, 0},
    {"headliner", MEASURE_HEADLINER, 1, TOUR | MARATHON, 0},
    {"rank-s", MEASURE_RANK, 5, TOUR | MARATHON, 0},
    {"last-night", MEASURE_NIGHT, NIGHTS, TOUR | MARATHON, 0},
    {"stars", MEASURE_TOUR_STARS, 45, ANY_MODE, ANY_MODE},
    {"marathon", MEASURE_NIGHT, NIGHTS, MARATHON, 0},
    {"first-week", MEASURE_RENTS, 3, RESIDENCY, 0},
    {"greased-paws", MEASURE_BRIBES, 20, RESIDENCY, 0},
    {"whole-litter", MEASURE_FAMILY, 4, RESIDENCY, 0},
    {"big-tag", MEASURE_TAG, 2000, RESIDENCY, 0},
    {"times-rent", MEASURE_TIMES_RENT, 10, RESIDENCY, 0},
    {"keys-to-the-club", MEASURE_LEVEL_WON, 1, RESIDENCY, 0},
    {"sitting-tenant", MEASURE_RENT_NIGHT, 15, RESIDENCY, 0},
    {"level-3", MEASURE_LEVEL_WON, 3, RESIDENCY, 0},
    {"level-5", MEASURE_LEVEL_WON, LEVELS, RESIDENCY, 0},
    {"scrapbook", MEASURE_CARDS_MET, 73, ANY_MODE, ANY_MODE},
    {"door-prize", MEASURE_MATCH_WON, 1, VERSUS, 0},
    {"full-blast", MEASURE_WHISTLES, 3, VERSUS, 0},
    {"unruffled", MEASURE_TROUBLE_CUT, 50, VERSUS, 0},
    {"lands-on-feet", MEASURE_MATCH_COMEBACK, 1, VERSUS, 0},
    {"ladder", MEASURE_LADDER, 5, VERSUS, 0},
    {"in-step", MEASURE_RIGHT_IN_A_ROW, 40, CO_OP, 0},
    {"ten-rows", MEASURE_HOURS, 6, CO_OP, 0},
};

static void check_promise(const Promise *promise, const Playthrough *run, bool earnable) {
    AwardTracker tracker = new_player();
    const char *id = promise->id;
    assert_false(announces(stage(&tracker, *run, promise->measure, promise->goal - 1), id));
    assert_int_equal(standing(&tracker, id).reached, earnable ? promise->goal - 1 : 0);
    if (announces(stage(&tracker, *run, promise->measure, promise->goal), id) != earnable) {
        fail_msg("%s is wrong in %s", id, run->setup.mode->id);
    }
    assert_int_equal(standing(&tracker, id).earned, earnable);
    assert_false(announces(stage(&tracker, *run, promise->measure, promise->goal), id));
}

TEST(each_award_is_earned_once_at_its_goal_and_only_in_its_modes) {
    assert_int_equal(new_player().awards->count, COUNT_OF(promises));
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        const Playthrough standard = game_on(modes[mode], DIFFICULTY_HARD);
        Playthrough house = standard;
        house.setup.mode = &house_mode;
        for (int i = 0; i < COUNT_OF(promises); i++) {
            check_promise(&promises[i], &standard, (promises[i].modes >> mode) & 1);
            check_promise(&promises[i], &house, (promises[i].house_bases >> mode) & 1);
        }
    }
}

TEST(an_easier_difficulty_a_failed_night_a_chosen_seed_and_a_bot_earn_nothing) {
    AwardTracker tracker = new_player();
    stage(&tracker, game_on(&classic_mode, DIFFICULTY_NORMAL), MEASURE_SCORE, 99999);
    Playthrough night = game_of((Plan){&marathon_mode, DIFFICULTY_HARD, .night = NIGHTS - 1});
    night.doors[0].state.ending = ENDING_QUEUE;
    award_tracker_hear(&tracker, &night, &(Event){.kind = EVENT_END});
    stage(&tracker, game_of((Plan){&classic_mode, .seeded = true}), MEASURE_MULTIPLIER, 4);
    stage(&tracker, game_of((Plan){&classic_mode, .bot = shipped()->bots.styles}),
          MEASURE_MULTIPLIER, 4);
    assert_int_equal(awards_earned(tracker.awards, &tracker.bests), 0);
}

TEST(a_comeback_and_a_row_of_calls_must_each_be_in_one_run) {
    AwardTracker tracker = new_player();
    const Playthrough practice = game_on(&practice_mode, DIFFICULTY_EASY);
    stage(&tracker, practice, MEASURE_RIGHT_IN_A_ROW, 29);
    hear_call(&tracker, &practice, true, 24);
    assert_true(standing(&tracker, "practice").earned);

    tracker.bests = (AwardBests){0};
    award_tracker_hear(&tracker, &practice, &(Event){.kind = EVENT_START});
    hear_call(&tracker, &practice, true, 25);
    assert_int_equal(standing(&tracker, "practice").reached, 1);
    stage(&tracker, game_on(&classic_mode, DIFFICULTY_EASY), MEASURE_MULTIPLIER, 4);
    assert_int_equal(standing(&tracker, "comeback").reached, 0);
}

TEST(progress_is_saved_after_the_run_and_an_award_is_not_announced_again_next_launch) {
    AwardTracker tracker = new_player();
    const Playthrough run = game_on(&classic_mode, DIFFICULTY_EASY);
    assert_true(stage(&tracker, run, MEASURE_COMBO, 25).save);
    assert_false(stage(&tracker, run, MEASURE_HOURS, 2).save);
    assert_true(award_tracker_hear(&tracker, &run, &(Event){.kind = EVENT_END}).save);
    assert_false(award_tracker_hear(&tracker, &run, &(Event){.kind = EVENT_END}).save);
    assert_true(award_tracker_note(&tracker, MEASURE_TOUR_STARS, 2).save);

    const AwardBests saved = tracker.bests;
    tracker = new_player();
    award_bests_merge(&tracker.bests, &saved);
    assert_int_equal(stage(&tracker, run, MEASURE_COMBO, 40).count, 0);
    assert_int_equal(standing(&tracker, "combo").reached, 25);
    assert_int_equal(standing(&tracker, "three-am").reached, 2);
}

TEST(bribes_add_up_over_the_nights_of_one_residency) {
    static const int rounds[] = {0, 1, 0, 1, 2};
    AwardTracker tracker = new_player();
    Playthrough game = game_on(&residency_mode, DIFFICULTY_NORMAL);
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        game.round = rounds[i];
        award_tracker_hear(&tracker, &game, &(Event){.kind = EVENT_CHOICE});
        award_tracker_hear(&tracker, &game, &(Event){.kind = EVENT_START});
        assert_int_equal(announces(stage(&tracker, game, MEASURE_BRIBES, 7), "greased-paws"),
                         rounds[i] == 2);
    }
}

TEST(a_missed_rent_and_a_tag_that_was_not_paid_earn_nothing) {
    AwardTracker tracker = new_player();
    Playthrough game = game_on(&residency_mode, DIFFICULTY_NORMAL);
    game.residency.night = 15;
    pay_rent(&tracker, &game, 0);
    award_tracker_hear(&tracker, &game, &(Event){EVENT_CALL, .call.tag.value = 9999});
    assert_int_equal(awards_earned(tracker.awards, &tracker.bests), 0);
}

TEST(each_manager_but_the_first_is_opened_by_an_award_and_all_have_a_hand_of_real_cards) {
    const Deck *deck = &shipped()->deck;
    const Awards *awards = &shipped()->awards;
    for (int i = 0; deck_card_of_kind(deck, CARD_MANAGER, i); i++) {
        const Card *manager = deck_card_of_kind(deck, CARD_MANAGER, i);
        AwardBests bests = {0};
        assert_int_equal(manager_is_open(manager, awards, &bests), i == 0);
        award_bests_raise(&bests, manager->award.text, INT64_MAX);
        assert_true(manager_is_open(manager, awards, &bests));
        for (int place = 0; place < OPENING_HAND_MAX; place++) {
            const char *id = manager->opening_hand[place].text;
            const int card = cards_find(deck->cards, deck->count, id);
            assert_true(card >= 0 ? card_is_for_sale(&deck->cards[card]) : place > 0 && !id[0]);
        }
    }
}

TEST(the_scrapbooks_award_asks_for_every_card_in_it) {
    assert_int_equal(awards_find(&shipped()->awards, "scrapbook")->goal,
                     scrapbook_count(&(Scrapbook){0}, &shipped()->deck).all);
}

// Returns how many awards were announced.
static int play_as_expert(AwardTracker *tracker, const Mode *mode) {
    Bot bot = bot_start(bot_roster_find(&shipped()->bots, "expert"), 1);
    PlaythroughSetup setup = set_up((Plan){mode, .difficulty = DIFFICULTY_HARD});
    Playthrough game;
    DoorEvents events;
    int announced = 0;
    setup.rounds[0].seed = 1;
    playthrough_start(&game, &setup, &events);
    while (true) {
        for (int i = 0; i < events.at[0].count; i++) {
            announced += award_tracker_hear(tracker, &game, &events.at[0].items[i]).count;
        }
        if (game.phase == PHASE_OVER) {
            return announced;
        }
        playthrough_step(
            &game,
            (Action[PLAYERS_MAX]){bot_act(&bot, &setup.rounds[0].rules, &game.doors[0].state)},
            &events);
    }
}

TEST(an_expert_earns_the_skill_awards_in_real_runs) {
    static const char *const ids[] = {"full-swing",  "combo", "three-am", "hard-score",
                                      "daily-score", "chain", "tips",     "entourage"};
    AwardTracker tracker = new_player();
    int announced = play_as_expert(&tracker, &classic_mode);
    announced += play_as_expert(&tracker, &daily_mode);
    announced += play_as_expert(&tracker, &after_hours_mode);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_true(standing(&tracker, ids[i]).earned);
    }
    assert_int_equal(announced, awards_earned(tracker.awards, &tracker.bests));
}

#define BEGUN "id = a\nname = A\nabout = Do it.\ngoal = 1\n"

TEST(a_mistake_in_the_file_is_given_with_its_line) {
    static const char *const cases[][2] = {
        {"", "f: there are no awards"},
        {"name = A", "f:1: an award begins with its id"},
        {BEGUN "id = a", "f:5: there is already an award with the id a"},
        {BEGUN "goal = 2", "f:5: goal is already set on line 4"},
        {BEGUN "gaol = 2", "f:5: unknown key 'gaol'"},
        {BEGUN "measure = naps", "f:5: there is no measure called 'naps'"},
        {BEGUN "in = tour, bed", "f:5: there is no kind of run called 'bed'"},
        {BEGUN "difficulty = silly", "f:5: the difficulty is easy, normal or hard"},
        {BEGUN, "f:1: a needs 'measure'"},
        {BEGUN "measure = score", "f:1: a needs 'in'"},
        {BEGUN "measure = rival\nin = tour", "f:1: a measures no one run"},
        {"id = a\ngoal = 0", "f:2: the goal is a whole number from 1"},
        {"id = a\nname = Twenty-three characters", "f:2: name needs 1 to 22 bytes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Document document = {"f", cases[i][0], strlen(cases[i][0])};
        Awards awards;
        Error error;
        assert_fails_with(awards_text_read(document, &awards, &error), error, cases[i][1]);
    }
}

TEST(one_award_too_many_is_refused) {
    Awards awards;
    Error error;
    char text[1024];
    Document document = {"f", text, 0};
    for (int i = 0; i <= AWARDS_MAX; i++) {
        document.size +=
            (size_t)snprintf(text + document.size, sizeof text - document.size, "id = %d\n", i);
    }
    assert_fails_with(awards_text_read(document, &awards, &error), error, "f:49: there can be");
}

TEST(the_docs_list_every_award) {
    const Awards *awards = new_player().awards;
    scratch_copy(DOCS_FOLDER "/playing.md", "playing.md");
    File page = scratch_read("playing.md");
    for (int i = 0; i < awards->count; i++) {
        assert_contains(page.bytes, awards->items[i].name);
        assert_contains(page.bytes, awards->items[i].about);
    }
    file_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_award_is_earned_once_at_its_goal_and_only_in_its_modes),
        SCRATCH_TEST(an_easier_difficulty_a_failed_night_a_chosen_seed_and_a_bot_earn_nothing),
        SCRATCH_TEST(a_comeback_and_a_row_of_calls_must_each_be_in_one_run),
        SCRATCH_TEST(
            progress_is_saved_after_the_run_and_an_award_is_not_announced_again_next_launch),
        SCRATCH_TEST(bribes_add_up_over_the_nights_of_one_residency),
        SCRATCH_TEST(a_missed_rent_and_a_tag_that_was_not_paid_earn_nothing),
        SCRATCH_TEST(
            each_manager_but_the_first_is_opened_by_an_award_and_all_have_a_hand_of_real_cards),
        SCRATCH_TEST(the_scrapbooks_award_asks_for_every_card_in_it),
        SCRATCH_TEST(an_expert_earns_the_skill_awards_in_real_runs),
        SCRATCH_TEST(a_mistake_in_the_file_is_given_with_its_line),
        SCRATCH_TEST(one_award_too_many_is_refused),
        SCRATCH_TEST(the_docs_list_every_award),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
