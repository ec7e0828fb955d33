// The Tour, the Marathon and the awards, as a player meets them.
#include "playing.h"
#include "view/layout.h"

static const NightRecord *record_of(int night) {
    return &rig->saves.progress.tour.nights[DIFFICULTY_EASY][night];
}

static void finish_night(bool rightly) {
    assert_screen("play");
    while (strcmp(rig_screen(rig), "play") == 0) {
        if (rig->run.state.night.mouse == MOUSE_PEEKING) {
            rig_press(rig, BUTTON_UP);
        }
        rig_call(rig, rightly);
    }
    rig_wait(rig, 2.5);
    rig_draw(rig);
}

static void play_briefed_night(bool rightly) {
    assert_screen("briefing");
    rig_draw(rig);
    rig_press(rig, BUTTON_CONFIRM);
    finish_night(rightly);
}

TEST(the_whole_tour_leads_to_the_ending_and_survives_a_restart) {
    open_mode(&tour_mode);
    rig_press(rig, BUTTON_CONFIRM);
    for (int night = 0; night < NIGHTS; night++) {
        play_briefed_night(true);
        if ((night + 1) % NIGHTS_A_VENUE == 0) {
            assert_screen("performance");
            rig_press(rig, BUTTON_CONFIRM);
        }
        assert_screen("night report");
        assert_int_equal(rig->canvas.look, LOOK_ALLEY + tour_venue_of(night));
        rig_press(rig, BUTTON_CONFIRM);
    }
    for (int line = 0; line <= rig->data.tour.outline.ending.count; line++) {
        assert_screen("ending");
        rig_wait(rig, 0.5);
        rig_draw(rig);
        rig_press(rig, BUTTON_CONFIRM);
    }
    assert_screen("title");
    const int stars = tour_stars(&rig->saves.progress.tour, DIFFICULTY_EASY);
    const int awards = awards_earned(&rig->data.awards, &rig->saves.progress.awards);
    assert_true(stars > 2 * NIGHTS && awards > 2);
    rig_launch(rig, scratch_folder());
    assert_int_equal(tour_stars(&rig->saves.progress.tour, DIFFICULTY_EASY), stars);
    assert_int_equal(awards_earned(&rig->data.awards, &rig->saves.progress.awards), awards);
}

TEST(a_locked_night_does_not_open_and_a_worse_run_takes_no_star) {
    open_mode(&tour_mode);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("tour");
    rig_press(rig, BUTTON_LEFT);
    rig_press(rig, BUTTON_CONFIRM);
    play_briefed_night(true);
    const unsigned stars = record_of(0)->stars;
    assert_true(stars & STAR_CLEARED);
    rig_press(rig, BUTTON_LEFT); // one press to retry
    finish_night(false);
    assert_int_equal(record_of(0)->stars, stars);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
}

TEST(a_broken_night_is_stepped_over) {
    rig->data.tour.nights[1].loaded = false;
    open_mode(&tour_mode);
    rig_press(rig, BUTTON_CONFIRM);
    play_briefed_night(true);
    rig_press(rig, BUTTON_CONFIRM);
    play_briefed_night(true);
    rig->data.tour.nights[1].loaded = true;
    assert_true(record_of(2)->cleared);
    assert_false(record_of(1)->cleared);
}

TEST(a_marathon_can_be_left_and_resumed_and_makes_its_table_when_cut_short) {
    open_mode(&marathon_mode);
    play_briefed_night(true);
    const int64_t first_night = rig->run.state.score;
    rig_launch(rig, scratch_folder());
    open_mode(&marathon_mode);
    play_briefed_night(true);
    assert_int_equal(rig->run.setup.opening_score, first_night);
    rig_press(rig, BUTTON_CONFIRM);
    play_briefed_night(false);
    assert_screen("initials");
    assert_int_equal(table_of("marathon-easy").count, 1);
    assert_int_equal(table_of("marathon-easy").entries[0].score, rig->run.state.score);
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.games.count, 0);
}

TEST(a_bot_plays_a_marathon_through_by_itself_and_saves_nothing) {
    start_run((Plan){.difficulty = DIFFICULTY_EASY,
                     .mode = &marathon_mode,
                     .bot = bot_roster_find(&rig->data.bots, "perfect")});
    int nights = 0;
    for (int64_t opening = -1; strcmp(rig_screen(rig), "game over") != 0; rig_wait(rig, 1)) {
        nights += rig->run.setup.opening_score != opening;
        opening = rig->run.setup.opening_score;
    }
    assert_int_equal(nights, NIGHTS);
    assert_int_equal(rig->run.state.ending, ENDING_CLEARED);
    assert_false(scratch_has("records.db"));
}

static int pixels_that_differ(const SDL_Surface *one, const SDL_Surface *other, Box box) {
    const SDL_Rect area = canvas_pixels(&rig->canvas, box);
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        const int at = (area.y + i / area.w) * one->w + area.x + i % area.w;
        count += ((const Uint32 *)one->pixels)[at] != ((const Uint32 *)other->pixels)[at];
    }
    return count;
}

// By drawing the frame again with each attribute missing from the canvas's catalogue. Where an
// attribute is really to be seen, the two frames differ.
static void assert_attributes_are_seen(AttributeSet attributes) {
    SDL_Surface *whole = SDL_DuplicateSurface(rig_draw(rig));
    const Catalogue *catalogue = rig->canvas.catalogue;
    for (; attributes; attributes &= attributes - 1) {
        const int attribute = attribute_first(attributes);
        Catalogue without = *catalogue;
        without.in_slot[without.attributes[attribute].slot] &= ~attribute_bit(attribute);
        rig->canvas.catalogue = &without;
        const int differing = pixels_that_differ(whole, rig_draw(rig), box_grown(ALCOVE, 24));
        rig->canvas.catalogue = catalogue;
        if (differing < 40) {
            fail_msg("%s shows in %d pixels in %s", catalogue->attributes[attribute].id, differing,
                     rig->run.setup.mode);
        }
    }
    SDL_FreeSurface(whole);
}

static Colour paper_pixel(void) {
    const SDL_Rect corner = canvas_pixels(&rig->canvas, box_moved(PAPER_SHEET, 94, 33));
    const SDL_Surface *frame = rig_draw(rig);
    return (Colour)(((const Uint32 *)frame->pixels)[corner.y * frame->w + corner.x] & WHITE);
}

TEST(what_decides_a_call_is_on_screen_in_every_night) {
    for (int night = 0; night < NIGHTS; night++) {
        start_run((Plan){.difficulty = DIFFICULTY_NORMAL, .mode = &tour_mode, .night = night});
        for (int call = 0; strcmp(rig_screen(rig), "play") == 0; call++) {
            rig_cat_is_vip(rig);
            const RunState *state = &rig->run.state;
            if (call % 9 == 8 && rig->cat_waiting) {
                const AttributeSet listed = guest_list_attributes(&state->list);
                assert_attributes_are_seen((state->queue[0].cat | state->queue[0].partner) &
                                           listed);
                if (rig->run.setup.rules.twist.face_down_ms > 0) {
                    rig_press(rig, BUTTON_UP);
                    rig_wait(rig, 0.15);
                }
                if (paper_pixel() != GREEN) { // the VIP band
                    fail_msg("the list is hidden at call %d of night %d", call, night + 1);
                }
            }
            rig_call(rig, true);
        }
        rig_wait(rig, 1.5);
    }
}

TEST(an_award_is_saved_and_announced_in_the_middle_of_its_run) {
    start_run((Plan){.mode = &classic_mode, .difficulty = DIFFICULTY_EASY});
    while (rig->app.awards.earned.count == 0) {
        assert_true(rig_call(rig, true));
    }
    rig_draw(rig);
    assert_screen("play");
    assert_int_equal(awards_earned(&rig->data.awards, &rig->saves.records.progress.awards), 1);
}

TEST(each_night_of_a_marathon_has_three_pauses_of_its_own) {
    open_mode(&marathon_mode);
    for (int night = 0; night < 2; night++) {
        rig_press(rig, BUTTON_CONFIRM);
        for (int i = 0; i < 3; i++) {
            assert_true(rig_call(rig, true));
            rig_press(rig, BUTTON_PAUSE);
            rig_press(rig, BUTTON_PAUSE);
            rig_wait(rig, 2);
        }
        finish_night(true);
        rig_press(rig, BUTTON_CONFIRM);
    }
    assert_int_equal(table_of("marathon-easy").entries[0].score, rig->run.state.score);
}

TEST(starting_again_or_ending_asks_before_it_ends_a_marathon) {
    for (int item = 1; item <= 2; item++) {
        open_mode(&marathon_mode);
        rig_press(rig, BUTTON_CONFIRM);
        assert_true(rig_call(rig, true));
        rig_press(rig, BUTTON_PAUSE);
        for (int i = 0; i < item; i++) {
            rig_press(rig, BUTTON_DOWN);
        }
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen("question");
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen("pause");
        assert_int_equal(rig->run.state.ending, ENDING_NONE);
        rig_press(rig, BUTTON_CONFIRM);
        rig_press(rig, BUTTON_RIGHT);
        rig_press(rig, BUTTON_CONFIRM);
        rig_wait(rig, 0.1);
        assert_int_equal(rig->run.state.ending, ENDING_LEFT);
        assert_screen(item == 1 ? "play" : "game over");
        rig_wait(rig, 1.5);
    }
}

TEST(the_menu_offers_an_unfinished_marathon_whatever_its_difficulty_and_the_others_too) {
    start_run((Plan){&marathon_mode, .difficulty = DIFFICULTY_NORMAL});
    finish_night(true);
    const int64_t first_night = rig->run.state.score;
    for (int turns = 0; turns <= 1; turns++) {
        rig_launch(rig, scratch_folder());
        rig_choose(rig, ITEM_MARATHON);
        if (turns > 0) {
            rig_press(rig, BUTTON_UP);
            rig_press(rig, BUTTON_CONFIRM);
        }
        rig_press(rig, BUTTON_CONFIRM);
        rig_cat_is_vip(rig);
        assert_int_equal(rig->run.setup.difficulty, DIFFICULTY_NORMAL + turns);
        assert_int_equal(rig->run.setup.opening_score, turns > 0 ? 0 : first_night);
    }
}

TEST(a_marathons_replay_is_watched_and_sought_across_its_nights) {
    open_mode(&marathon_mode);
    play_briefed_night(true);
    const int first_night_ticks = rig->run.state.tick;
    rig_press(rig, BUTTON_CONFIRM);
    play_briefed_night(true);
    const int64_t score = rig->run.state.score;
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("replay");
    assert_int_equal(rig->run.setup.opening_score, 0);
    rig_wait(rig, 120);
    assert_true(rig->run.state.score == score && rig->run.state.ending == ENDING_CLEARED);
    for (int night = 1; night <= 2; night++) {
        for (int i = 0; i <= (night == 1 ? 30 : first_night_ticks / (5 * TICK_RATE)); i++) {
            rig_press(rig, night == 1 ? BUTTON_LEFT : BUTTON_RIGHT);
        }
        rig_wait(rig, 1);
        assert_int_equal(rig->run.setup.opening_score > 0, night == 2);
    }
    rig_press(rig, BUTTON_BACK);
    assert_screen("night report");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_whole_tour_leads_to_the_ending_and_survives_a_restart),
        GAME_TEST(a_locked_night_does_not_open_and_a_worse_run_takes_no_star),
        GAME_TEST(a_broken_night_is_stepped_over),
        GAME_TEST(a_marathon_can_be_left_and_resumed_and_makes_its_table_when_cut_short),
        GAME_TEST(a_bot_plays_a_marathon_through_by_itself_and_saves_nothing),
        GAME_TEST(what_decides_a_call_is_on_screen_in_every_night),
        GAME_TEST(an_award_is_saved_and_announced_in_the_middle_of_its_run),
        GAME_TEST(each_night_of_a_marathon_has_three_pauses_of_its_own),
        GAME_TEST(starting_again_or_ending_asks_before_it_ends_a_marathon),
        GAME_TEST(
            the_menu_offers_an_unfinished_marathon_whatever_its_difficulty_and_the_others_too),
        GAME_TEST(a_marathons_replay_is_watched_and_sought_across_its_nights),
    };
    rig = rig_open(ASSET_FOLDER, 480, 270);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
