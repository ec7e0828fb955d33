// Rent day, the back office and the end of a Residency, as a player's presses and clicks find them.
#include "office/note.h"
#include "residencies.h"

#include <string.h>

enum { WEALTH = 200 };

static const Playthrough *playthrough(void) {
    return live_game_playthrough(&rig->app.game);
}

static const Residency *residency(void) {
    return &playthrough()->residency;
}

// Frames are drawn, since nothing moves behind the curtain.
static void settle(double seconds) {
    rig_draw(rig);
    rig_wait(rig, seconds);
}

static void reach_rent_day(int fish, int nights_to_win) {
    ease_the_rent(nights_to_win);
    rig->data.rules[mode_index(&residency_mode)][DIFFICULTY_NORMAL].office.fish = fish;
    play_residency((Plan){.seeded = true, .seed = 7}, 1);
    rig_go(rig, (Route){.to = TO_RESULTS});
    rig_wait(rig, 2);
    settle(4);
    assert_screen("rent day");
}

static void reach_the_office(int fish) {
    reach_rent_day(fish, 12);
    rig_press(rig, BUTTON_CONFIRM);
    settle(1);
    assert_screen("office");
}

static void click_at(Point point) {
    rig_give(rig, (Input){INPUT_POINT, .pointer = point});
    rig_give(rig, (Input){INPUT_CLICK, .pointer = point});
}

static void click_on(SpotKind kind, int index) {
    static Spots spots;
    spots_lay_out(&spots, playthrough());
    click_at(box_centre(spots.at[spots_find(&spots, kind, index)].box));
}

static int staff_count(void) {
    return hand_staff_count(&residency()->holdings.hand);
}

static const Card *offered(int offer) {
    return setup_card(&playthrough()->setup, residency()->offers[offer]);
}

static void fill_the_sofa(void) {
    while (staff_count() < STAFF_SLOTS) {
        click_on(SPOT_OFFER, OFFER_STAFF);
        click_on(SPOT_BELL, 0);
    }
}

TEST(keys_alone_hire_ring_sell_and_book) {
    reach_the_office(WEALTH);
    const int fish = residency()->holdings.fish;
    const Card *hired = offered(OFFER_STAFF);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM); // on the place that it has left
    assert_string_equal(residency()->holdings.hand.at[HAND_STAFF].card.id.text, hired->id.text);
    assert_int_equal(residency()->holdings.fish, fish - hired->price);
    for (int i = 0; i < OFFER_FAVOURS; i++) {
        rig_press(rig, BUTTON_RIGHT);
    }
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(residency()->rings, 1);
    rig_press(rig, BUTTON_DOWN);
    for (int i = 0; i < HAND_TWIST - HAND_FAVOURS; i++) {
        rig_press(rig, BUTTON_RIGHT);
    }
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("question");
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(staff_count(), 0);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    assert_int_equal(residency()->night, 2);
    assert_int_not_equal(residency()->story[1].twist, NO_CARD);
}

TEST(the_mouse_alone_buys_each_kind_and_books) {
    reach_the_office(WEALTH);
    const int refit = residency()->offers[OFFER_REFIT];
    click_on(SPOT_OFFER, OFFER_STAFF + 1);
    click_on(SPOT_OFFER, OFFER_FAVOURS);
    click_on(SPOT_OFFER, OFFER_REFIT);
    assert_int_equal(staff_count(), 1);
    assert_int_equal(residency()->offers[OFFER_FAVOURS], NO_CARD);
    assert_true(residency()->holdings.refitted[refit]);
    click_on(SPOT_POSTER, POSTER_PLAIN);
    assert_screen("play");
    assert_int_equal(residency()->story[1].twist, NO_CARD);
}

TEST(the_arrows_reach_every_spot) {
    static Spots spots;
    static const Button ways[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    reach_the_office(WEALTH);
    click_on(SPOT_OFFER, OFFER_REFIT);
    spots_lay_out(&spots, playthrough());
    for (int from = 0; from < spots.count; from++) {
        bool reached[SPOTS_MAX] = {0};
        int queue[SPOTS_MAX] = {from};
        int count = 1;
        reached[from] = true;
        for (int i = 0; i < count * COUNT_OF(ways); i++) {
            const int to =
                spots_beside(&spots, queue[i / COUNT_OF(ways)], ways[i % COUNT_OF(ways)]);
            if (!reached[to]) {
                reached[to] = true;
                queue[count++] = to;
            }
        }
        assert_int_equal(count, spots.count);
        assert_int_equal(spots_under(&spots, box_centre(spots.at[from].box)), from);
    }
}

TEST(hammering_through_rent_day_buys_nothing) {
    reach_rent_day(WEALTH, 12);
    for (int i = 0; i < 20; i++) {
        rig_press(rig, BUTTON_CONFIRM);
        settle(0.2);
    }
    assert_screen("office");
    assert_int_equal(staff_count(), 0);
    settle(0.5);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(staff_count(), 1);
}

TEST(with_a_full_sofa_hiring_asks_whom_to_replace) {
    reach_the_office(WEALTH);
    fill_the_sofa();
    const Holdings before = residency()->holdings;
    const Card *wanted = offered(OFFER_STAFF);
    click_on(SPOT_OFFER, OFFER_STAFF);
    click_on(SPOT_BELL, 0);
    rig_press(rig, BUTTON_BACK);
    assert_screen("office");
    assert_int_equal(residency()->holdings.fish, before.fish);
    rig_press(rig, BUTTON_CONFIRM);
    click_on(SPOT_HELD, 1);
    const Hand *hand = &residency()->holdings.hand;
    assert_string_equal(hand->at[1].card.id.text, before.hand.at[2].card.id.text);
    assert_string_equal(hand->at[STAFF_SLOTS - 1].card.id.text, wanted->id.text);
    assert_int_equal(residency()->holdings.fish,
                     before.fish + card_resale(&before.hand.at[1].card) - wanted->price);
}

TEST(a_swap_that_cannot_be_paid_for_sells_nobody) {
    reach_the_office(WEALTH);
    fill_the_sofa();
    Holdings *holdings = &rig->app.game.display.runner.playthrough.residency.holdings;
    holdings->fish = 0;
    holdings->hand.at[0].card.price = 0;
    holdings->hand.at[1].card.price = 2 * offered(OFFER_STAFF)->price;
    click_on(SPOT_OFFER, OFFER_STAFF);
    click_on(SPOT_HELD, 0);
    assert_int_equal(staff_count(), STAFF_SLOTS);
    assert_int_not_equal(residency()->offers[OFFER_STAFF], NO_CARD);
}

TEST(the_desk_says_what_an_offer_would_have_earned_and_what_is_lacking) {
    static Visit visit;
    reach_the_office(0);
    visit_start(&visit, playthrough());
    visit.focus = spots_find(&visit.spots, SPOT_OFFER, OFFER_STAFF);
    visit.has_hindsight = true;
    visit.hindsight = (Hindsight){true, 1240, .guests = 3, .in_place_of = -1};
    rig->app.game.display.runner.playthrough.residency.holdings.fish =
        offered(OFFER_STAFF)->price - 2;
    const Note note = note_about_focus(&visit, &rig->data.catalogue);
    assert_string_equal(note.title.text, offered(OFFER_STAFF)->name);
    assert_string_equal(note.finding.text, "Would have earned +1,240 last night, on 3 guests.");
    assert_string_equal(note.action.text, "You are 2 fish short");
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(staff_count(), 0);
}

TEST(leaving_and_continuing_finds_the_same_offers) {
    reach_the_office(WEALTH);
    const int64_t id = rig->app.game.id;
    click_on(SPOT_BELL, 0);
    click_on(SPOT_OFFER, OFFER_STAFF + 2);
    const OfficeNews before = office_news(residency(), &playthrough()->setup);
    click_at(box_centre(OFFICE_MENU_BUTTON));
    assert_screen("office menu");
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("title");
    rig_launch(rig, scratch_folder());
    rig_go(rig, (Route){TO_CONTINUE, .id = id});
    assert_screen("office");
    const OfficeNews after = office_news(residency(), &playthrough()->setup);
    assert_int_equal(after.fish, before.fish);
    for (int i = 0; i < OFFERS; i++) {
        assert_string_equal(after.offers[i].text, before.offers[i].text);
    }
}

TEST(retiring_asks_first_and_tells_the_story) {
    reach_the_office(0);
    rig_press(rig, BUTTON_BACK);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(playthrough()->phase, PHASE_CHOOSING);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    settle(2);
    assert_screen("game over");
    assert_int_equal(playthrough()->phase, PHASE_OVER);
}

TEST(a_winner_may_play_on_or_retire) {
    reach_rent_day(0, 1);
    assert_true(residency()->won);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("office");
    reach_rent_day(0, 1);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("game over");
}

TEST(the_landlord_comes_to_evict_before_the_results) {
    rig->data.rules[mode_index(&residency_mode)][DIFFICULTY_NORMAL].rent =
        (RentRules){1000000, THOUSAND, 12, 0};
    play_residency((Plan){.seeded = true}, 1);
    rig_go(rig, (Route){.to = TO_RESULTS});
    rig_wait(rig, 2);
    settle(3);
    assert_screen("rent day");
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("game over");
}

TEST(a_bot_does_its_own_shopping_to_the_end) {
    ease_the_rent(2);
    rig_play(rig, (Plan){&residency_mode, .bot = bot_roster_find(&rig->data.bots, "perfect")});
    for (int second = 0; second < 200 && strcmp(rig_screen(rig), "game over") != 0; second++) {
        settle(1);
    }
    assert_screen("game over");
    assert_true(residency()->won);
    assert_true(staff_count() > 0);
}

TEST(a_replay_dropped_in_the_office_plays_and_leaves_the_residency_to_be_continued) {
    reach_the_office(WEALTH);
    drop(FIXTURE_FOLDER "/replays/1-normal-expert.replay");
    assert_screen("replay");
    settle(1);
    rig_press(rig, BUTTON_BACK);
    assert_screen("title");
    settle(1);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("office");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_replay_dropped_in_the_office_plays_and_leaves_the_residency_to_be_continued),
        GAME_TEST(keys_alone_hire_ring_sell_and_book),
        GAME_TEST(the_mouse_alone_buys_each_kind_and_books),
        GAME_TEST(the_arrows_reach_every_spot),
        GAME_TEST(hammering_through_rent_day_buys_nothing),
        GAME_TEST(with_a_full_sofa_hiring_asks_whom_to_replace),
        GAME_TEST(a_swap_that_cannot_be_paid_for_sells_nobody),
        GAME_TEST(the_desk_says_what_an_offer_would_have_earned_and_what_is_lacking),
        GAME_TEST(leaving_and_continuing_finds_the_same_offers),
        GAME_TEST(retiring_asks_first_and_tells_the_story),
        GAME_TEST(a_winner_may_play_on_or_retire),
        GAME_TEST(the_landlord_comes_to_evict_before_the_results),
        GAME_TEST(a_bot_does_its_own_shopping_to_the_end),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH, STAGE_HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
