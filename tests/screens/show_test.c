// What surrounds the rules: the passing night, the headliners, unlocks, guests and a readable door.
#include "playing.h"
#include "view/layout.h"
#include "view/marks.h"
#include "view/pictures.h"

static const RunDisplay *display(void) {
    return &rig->app.game.display;
}

static SDL_Surface *drawn(void) {
    rig_draw(rig);
    canvas_wait_for_art(&rig->canvas);
    return rig_draw(rig);
}

static int brightness_of_the_sky(void) {
    const SDL_Surface *frame = drawn();
    const Uint8 *pixel =
        (const Uint8 *)frame->pixels + (ptrdiff_t)frame->pitch * (frame->h * 2 / 5) + 4;
    return pixel[0] + pixel[1] + pixel[2];
}

static void play_until_hour(int hour) {
    while (rig->run.state.list_changes < hour) {
        assert_true(rig_call(rig, true));
    }
    rig_wait(rig, 1.5);
}

TEST(the_sky_darkens_towards_midnight_and_the_sun_comes_up) {
    rig->settings.accessibility.reduced_motion = true;
    start_run((Plan){&classic_mode, DIFFICULTY_EASY, .seeded = true, .seed = 7});
    const int dusk = brightness_of_the_sky();
    play_until_hour(3);
    const int night = brightness_of_the_sky();
    play_until_hour(8);
    assert_true(night < dusk * 2 / 3);
    assert_true(brightness_of_the_sky() > 2 * night);
}

TEST(only_combos_of_25_50_and_each_hundred_are_moments) {
    for (int combo = 0; combo <= 210; combo++) {
        assert_int_equal(combo_streak(combo) > 0,
                         combo == 25 || combo == 50 || combo == 100 || combo == 200);
    }
    start_run((Plan){&classic_mode, DIFFICULTY_EASY, .seeded = true, .seed = 7});
    while (rig->run.state.combo < 30) {
        assert_int_equal(display()->view.hud.streak, rig->run.state.combo >= 25 ? 25 : 0);
        assert_true(rig_call(rig, true));
        rig_wait(rig, 0.1);
    }
}

TEST(a_headliner_enters_while_the_clock_waits_and_performs_when_let_in) {
    start_run((Plan){&tour_mode, .night = NIGHTS_A_VENUE - 1});
    while (rig->run.state.night.guests < night_quota(&rig->run.setup.rules)) {
        assert_true(rig_call(rig, true));
    }
    rig_wait(rig, 1);
    const RunState *state = &run_display_run(display())->state;
    const int tick = state->tick;
    const int calls = state->calls;
    rig_press(rig, BUTTON_LET_IN);
    rig_wait(rig, 2);
    assert_int_equal(state->tick, tick);
    rig_cat_is_vip(rig);
    assert_int_equal(state->calls, calls);
    while (rig_call(rig, true) && strcmp(rig_screen(rig), "play") == 0) {
        rig_wait(rig, 0.1);
        for (int i = 0; i < DANCERS_MAX; i++) {
            assert_true(rig->app.ui.scene.dancers.spots[i].cat != state->queue[0].cat ||
                        !state->queue[0].cat);
        }
    }
    assert_screen("performance");
    rig_wait(rig, 8);
    assert_screen("night report");
}

typedef struct {
    const char *name;
    AttributeSet cat;
} Named;

TEST(no_two_named_cats_share_a_face) {
    const GameData *data = &rig->data;
    Named cats[GUESTS_MAX + RIVALS_MAX + CAST_MAX];
    int count = 0;
    assert_true(data->guests.count >= 40);
    for (int i = 0; i < data->guests.count; i++) {
        cats[count++] = (Named){data->guests.items[i].name, data->guests.items[i].cat};
    }
    for (int i = 0; i < data->rivals.count; i++) {
        cats[count++] = (Named){data->rivals.items[i].name, data->rivals.items[i].cat};
    }
    for (int i = 0; i < data->tour.outline.cast_count; i++) {
        cats[count++] = (Named){data->tour.outline.cast[i].name, data->tour.outline.cast[i].look};
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            const bool alike =
                cat_face(&data->catalogue, cats[i].cat) == cat_face(&data->catalogue, cats[j].cat);
            if (alike != (strcmp(cats[i].name, cats[j].name) == 0)) {
                fail_msg("%s and %s", cats[i].name, cats[j].name);
            }
        }
    }
}

TEST(every_guest_can_turn_up_in_classic) {
    const Catalogue *catalogue = &rig->data.catalogue;
    const GuestBook *book = &rig->data.guests;
    const Rules *rules = game_data_rules(&rig->data, &classic_mode, DIFFICULTY_NORMAL);
    int visits[GUESTS_MAX] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Dealer dealer = dealer_start(rules, catalogue, NULL, seed, 0);
        for (int cat = 0; cat < 100; cat++) {
            const Arrival arrival = dealer_next(&dealer, rules, catalogue);
            for (int i = 0; i < book->count; i++) {
                visits[i] += book->items[i].cat == cat_face(catalogue, arrival.cat) &&
                             guest_list_judge(&dealer.list, rules, arrival.cat).worth > 0;
            }
        }
    }
    for (int i = 0; i < book->count; i++) {
        assert_true(visits[i] >= 5);
    }
}

TEST(signatures_outlast_a_launch) {
    start_run((Plan){.mode = &classic_mode});
    while (guests_signed(&rig->data.guests, &rig->saves.progress.awards) < 2) {
        assert_true(rig_call(rig, true));
        rig_wait(rig, 0.1);
    }
    rig_launch(rig, scratch_folder());
    assert_int_equal(guests_signed(&rig->data.guests, &rig->saves.progress.awards), 2);
}

static void assert_has_picture(Gallery gallery, const char *id, const char *suffix) {
    char name[64];
    snprintf(name, sizeof name, "%s%s", id, suffix);
    art_named(&rig_canvas(rig)->art, gallery, name);
    rig_frame(rig);
    canvas_wait_for_art(&rig->canvas);
    if (!art_named(&rig_canvas(rig)->art, gallery, name).texture) {
        fail_msg("%s has no picture", name);
    }
    rig_frame(rig);
}

TEST(every_award_has_a_picture_and_unlocks_something_to_see_or_hear) {
    const Awards *awards = &rig->data.awards;
    for (const Award *award = awards->items; award < awards->items + awards->count; award++) {
        assert_has_picture(GALLERY_AWARDS, award->id, "");
        assert_true(award_unlocks(award, award->unlock.kind));
        if (award->unlock.kind == DRESS_RECORD) {
            assert_int_not_equal(record_tune(award), TUNE_NONE);
        } else {
            assert_has_picture(GALLERY_DRESS, award->id, "");
            assert_has_picture(GALLERY_DRESS, award->id,
                               award->unlock.kind == DRESS_FLOOR ? "-b" : "");
        }
    }
}

static void choose_the_first_hat(void) {
    rig_choose(rig, ITEM_AWARDS);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("dressing room");
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    rig_launch(rig, scratch_folder());
}

TEST(only_what_was_earned_can_be_worn_and_it_stays_on) {
    choose_the_first_hat();
    assert_string_equal(rig->canvas.dress.awards[DRESS_HAT], "");
    RecordChange earned = {.kind = CHANGE_AWARDS};
    award_bests_raise(&earned.awards, "tutorial", 1);
    save_queue_change(&rig->saves, earned);
    choose_the_first_hat();
    assert_string_equal(rig->canvas.dress.awards[DRESS_HAT], "tutorial");
}

static void drag(float from_x, float by, bool lets_go_first) {
    rig_cat_is_vip(rig);
    rig_give(rig, (Input){INPUT_CLICK, .pointer = {from_x, 400}});
    if (lets_go_first) {
        rig_give(rig, (Input){.kind = INPUT_RELEASE});
    }
    for (int step = 1; step <= 4; step++) {
        rig_give(rig, (Input){INPUT_POINT, .pointer = {from_x + by * (float)step / 4, 400}});
        rig_wait(rig, 0.2);
    }
    rig_give(rig, (Input){.kind = INPUT_RELEASE});
}

TEST(a_fling_makes_one_call_and_a_nudge_none) {
    start_run((Plan){.mode = &classic_mode});
    drag(DOOR_SPOT.x, 40, false);
    drag(DOOR_SPOT.x, 300, true);
    drag(100, 300, false);
    assert_int_equal(rig->run.state.calls, 0);
    drag(DOOR_SPOT.x, 300, false);
    assert_int_equal(display()->view.hud.call.action, ACTION_ADMIT);
    drag(DOOR_SPOT.x, -300, false);
    assert_int_equal(display()->view.hud.call.action, ACTION_REFUSE);
    assert_int_equal(rig->run.state.calls, 2);
}

TEST(a_reason_names_every_match_and_says_which_is_a_fur) {
    const Catalogue *catalogue = &rig->data.catalogue;
    const AttributeSet both = attribute_bit(catalogue_find(catalogue, "hat:top")) |
                              attribute_bit(catalogue_find(catalogue, "fur:calico"));
    const Verdict verdict = {.worth = -15, .matched[SIDE_BANNED] = both};
    assert_string_equal(marks_explain(catalogue, verdict).text, "NOT ALLOWED: Top hat, Calico fur");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_sky_darkens_towards_midnight_and_the_sun_comes_up),
        GAME_TEST(only_combos_of_25_50_and_each_hundred_are_moments),
        GAME_TEST(a_headliner_enters_while_the_clock_waits_and_performs_when_let_in),
        GAME_TEST(no_two_named_cats_share_a_face),
        GAME_TEST(every_guest_can_turn_up_in_classic),
        GAME_TEST(signatures_outlast_a_launch),
        GAME_TEST(every_award_has_a_picture_and_unlocks_something_to_see_or_hear),
        GAME_TEST(only_what_was_earned_can_be_worn_and_it_stays_on),
        GAME_TEST(a_fling_makes_one_call_and_a_nudge_none),
        GAME_TEST(a_reason_names_every_match_and_says_which_is_a_fur),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH / 4, STAGE_HEIGHT / 4);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
