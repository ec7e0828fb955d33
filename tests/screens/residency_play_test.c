// A night of the Residency, played through the screens. The linker puts the two functions below in
// the way, to note what is heard and what is written.
#include "playing.h"
#include "save/replay_file.h"

static int heard[CUE_COUNT];
static char written[16384]; // in the last frame, a line each

__typeof__(sound_play_at) note_cue __asm__("__wrap_sound_play_at");
__typeof__(fonts_line) note_line __asm__("__wrap_fonts_line");
__typeof__(fonts_line) real_line __asm__("__real_fonts_line");

void note_cue(Sound *sound, Cue cue, int detail, float pan) {
    (void)pan;
    (void)sound;
    (void)detail;
    heard[cue]++;
}

Sprite note_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text) {
    SDL_strlcat(written, text, sizeof written);
    SDL_strlcat(written, "\n", sizeof written);
    return real_line(fonts, renderer, style, text);
}

static bool shows(const char *words) {
    written[0] = '\0';
    rig_draw(rig);
    return strstr(written, words) != NULL;
}

static RunDisplay *display(void) {
    return &rig->app.game.display;
}

static const RunState *state(void) {
    return &run_display_run(display())->state;
}

static Card card(const char *id, CardKind kind, Effect effect, int value) {
    Card made = {.kind = kind};
    SDL_strlcpy(made.id.text, id, sizeof made.id.text);
    SDL_strlcpy(made.name, id, sizeof made.name);
    made.effects[effect] = value;
    return made;
}

static Plan seeded(int level) {
    return (Plan){&residency_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = 5, .level = level};
}

// A first night, left in its count-in. No replay could hold these terms, so nothing is saved.
static void open_night(int64_t rent, const Hand *hand) {
    rig_launch(rig, "");
    rig_play(rig, seeded(1));
    Run *run = &display()->runner.playthrough.doors[0];
    RunSetup night = run->setup;
    Events events;
    night.terms = (Terms){1, rent, 0, *hand};
    night.rules.room = (RoomRules){8, 60, .bribe_every = 4, .bribe = 2};
    night.rules.office.empty_seat = 3;
    run_start(run, &night, &events);
    const Coach coach = display()->view.room.coach;
    display()->view.room = room_view_start(run);
    display()->view.room.coach = coach;
    memset(heard, 0, sizeof heard);
}

static void wait_for(bool vip) {
    while (rig_cat_is_vip(rig) != vip) {
        assert_true(rig_call(rig, true));
    }
}

static void seat_a_guest(void) {
    wait_for(true);
    assert_true(rig_call(rig, true));
}

static void use(Device device, bool mouse, Button button, Box box) {
    rig->canvas.device = device;
    if (mouse) {
        rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(box)});
    } else {
        rig_press(rig, button);
    }
}

static void use_favours_and_shut_the_door(Device device, bool mouse) {
    const Hand hand = {.at[HAND_FAVOURS].card = card("whip", CARD_FAVOUR, EFFECT_FISH, 7),
                       .at[HAND_FAVOURS + 1].card = card("ice", CARD_FAVOUR, EFFECT_FREEZE, 30)};
    open_night(1, &hand);
    const Run *run = run_display_run(display());
    rig_cat_is_vip(rig);
    use(device, mouse, BUTTON_CATCH, favour_box(run, HAND_FAVOURS));
    assert_int_equal(state()->seating.room.fish, 7);
    assert_false(shows("FROZEN"));
    use(device, mouse, BUTTON_HAPPY_HOUR, favour_box(run, HAND_FAVOURS + 1));
    assert_true(shows("FROZEN") && shows("Meter frozen: 30 s"));
    assert_int_equal(heard[CUE_FAVOUR], 2);

    use(device, mouse, BUTTON_SHUT_DOOR, shut_door_box(run));
    assert_int_equal(state()->ending, ENDING_NONE);
    assert_false(shows("Shut the"));
    seat_a_guest();
    rig_wait(rig, 3);
    assert_true(shows("Shut the") && shows("+21\n"));
    assert_int_equal(heard[CUE_RENT_MET], 1);
    use(device, mouse, BUTTON_SHUT_DOOR, shut_door_box(run));
    assert_int_equal(state()->ending, ENDING_SHUT);
    assert_int_equal(heard[CUE_DOOR_SHUT], 1);
}

TEST(keys_use_favours_and_shut_the_door) {
    use_favours_and_shut_the_door(DEVICE_KEYBOARD, false);
}

TEST(so_does_a_pad) {
    use_favours_and_shut_the_door(DEVICE_XBOX, false);
}

TEST(so_does_the_mouse) {
    use_favours_and_shut_the_door(DEVICE_KEYBOARD, true);
}

static Hand full_staff(void) {
    static const char *const ids[STAFF_SLOTS] = {"norm", "baldwin", "knuckles", "ty-knott", "own"};
    Hand hand = {0};
    for (int slot = 0; slot < STAFF_SLOTS; slot++) {
        hand.at[slot].card = slot < 2 ? card(ids[slot], CARD_STAFF, EFFECT_ADD, 11)
                                      : card(ids[slot], CARD_STAFF, EFFECT_MULTIPLY, 2000);
    }
    return hand;
}

static int ticks_to_fill_the_room(const Hand *hand) {
    open_night(1000, hand);
    while (state()->ending == ENDING_NONE) {
        seat_a_guest();
    }
    return state()->tick;
}

TEST(the_show_never_delays_a_call) {
    const Hand staff = full_staff();
    const int with_nothing_to_show = ticks_to_fill_the_room(&(Hand){0});
    assert_int_equal(ticks_to_fill_the_room(&staff), with_nothing_to_show);
    assert_int_equal(heard[CUE_TILL], state()->seating.room.seats - 1);
}

TEST(each_card_sounds_in_turn_and_has_its_picture_ready) {
    Hand hand = full_staff();
    hand.at[HAND_SATURDAY].card = card("hat-strike", CARD_SATURDAY, EFFECT_ADD, 1);
    open_night(1000000, &hand);
    for (int i = 0; i < 3; i++) {
        rig_wait(rig, 0.5);
        rig_draw(rig);
        canvas_wait_for_art(&rig->canvas);
    }
    assert_true(shows("Week 1, Thursday") && shows("Rent 1M") && shows("Saturday's rule"));
    seat_a_guest();
    const int meter_turns = display()->view.hud.call.multiplier > 1;
    while (heard[CUE_TILL] == 0) {
        assert_int_equal(display()->view.room.takings, 0);
        rig_wait(rig, 0.05);
        rig_draw(rig);
        assert_true(canvas_frame_was_whole(&rig->canvas));
    }
    assert_int_equal(heard[CUE_CARD_ADDS], 3);
    assert_int_equal(heard[CUE_CARD_MULTIPLIES], 3 + meter_turns);
    rig_wait(rig, 2);
    assert_int_equal(display()->view.room.takings, state()->seating.takings);
}

TEST(passing_over_a_vip_is_no_mistake_and_no_dodge) {
    Hand hand = {.at[0].card = card("prue", CARD_STAFF, EFFECT_ADD, 1)};
    hand.at[0].card.grows = GROWS_VIP_TURNED_AWAY;
    open_night(1000, &hand);
    wait_for(true);
    const DrillTally tally = rig->app.game.tally;
    memset(heard, 0, sizeof heard);
    rig_press(rig, BUTTON_TURN_AWAY);
    rig_wait(rig, 0.2);
    assert_true(shows("VIP passed over") && shows("Grew") && !shows("Dodged"));
    assert_true(heard[CUE_PASS] == 1 && heard[CUE_GROWS] == 1);
    assert_int_equal(heard[CUE_WRONG] + heard[CUE_REFUSE], 0);
    assert_int_equal(rig->app.game.report.miss_count, 0);
    assert_memory_equal(&rig->app.game.tally, &tally, sizeof tally);
}

TEST(a_gate_crasher_is_evicted_and_the_next_is_pardoned) {
    const Hand hand = {.at[HAND_FAVOURS].card = card("boot", CARD_FAVOUR, EFFECT_EVICT, 1),
                       .at[HAND_FAVOURS + 1].card = card("wig", CARD_FAVOUR, EFFECT_PARDON, 2)};
    open_night(1000, &hand);
    seat_a_guest();
    wait_for(false);
    rig_press(rig, BUTTON_LET_IN);
    assert_true(shows("Gate-crasher!"));
    seat_a_guest();
    rig_press(rig, BUTTON_CATCH);
    const RoomView *room = &display()->view.room;
    assert_int_equal(room->evicted_count, 1);
    assert_true(room->evicted[0].seat == 1 && room->evicted[0].guest.crasher);
    rig_press(rig, BUTTON_HAPPY_HOUR);
    wait_for(false);
    rig_press(rig, BUTTON_LET_IN);
    assert_true(shows("Pardoned!") && shows("1 pardon in hand"));
}

TEST(the_first_night_gives_all_its_advice_within_a_minute) {
    const Hand hand = {.at[HAND_FAVOURS].card = card("rug", CARD_FAVOUR, EFFECT_MULTIPLY, 2000)};
    bool seen[ADVICE_COUNT] = {false};
    open_night(1000000, &hand);
    const Coach *coach = &display()->view.room.coach;
    rig_wait(rig, 1);
    assert_int_equal(coach->advice, ADVICE_NONE);
    for (int vips = 0; state()->ending == ENDING_NONE && state()->tick < 60 * TICK_RATE;) {
        rig_call(rig, !rig_cat_is_vip(rig) || vips++ % 2 == 0);
        rig_wait(rig, 1.5);
        seen[coach->advice] = true;
        if (seen[ADVICE_RENT]) { // so that the rent is met, whatever the covers are
            display()->runner.playthrough.doors[0].setup.terms.rent = 1;
        }
    }
    for (Advice advice = ADVICE_NONE + 1; advice < ADVICE_COUNT; advice++) {
        if (!seen[advice]) {
            fail_msg("advice %d was never given", advice);
        }
    }
}

TEST(only_a_person_on_night_1_of_level_1_is_coached) {
    Plan by_bot = seeded(1);
    by_bot.bot = bot_roster_find(&rig->data.bots, "regular");
    rig_play(rig, by_bot);
    assert_false(display()->view.room.coach.on);
    rig_play(rig, seeded(2));
    assert_false(display()->view.room.coach.on);
    start_run(seeded(1));
    rig_wait(rig, 0.5);
    assert_true(shows("Let a VIP in"));
    while (state()->ending == ENDING_NONE) {
        seat_a_guest();
    }
    live_game_deal(&rig->app.game);
    assert_int_equal(run_display_run(display())->setup.terms.night, 2);
    assert_false(display()->view.room.coach.on);
}

TEST(a_pause_tells_what_every_card_does_and_asks_before_ending) {
    Hand hand = {0};
    for (int place = 0; place < HAND_SIZE; place++) {
        hand.at[place].card = card("own", CARD_STAFF, EFFECT_ADD, 101 + place);
    }
    open_night(1000, &hand);
    rig_cat_is_vip(rig);
    rig_press(rig, BUTTON_PAUSE);
    rig_wait(rig, 0.5);
    assert_true(shows("Page 1 of 2"));
    for (int place = 0; place < HAND_SIZE; place++) {
        const Phrase sentence = phrase("+%d for", 101 + place);
        if (!shows(sentence.text)) {
            rig_press(rig, BUTTON_RIGHT);
        }
        assert_true(shows(sentence.text));
    }
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    rig_wait(rig, 0.5);
    assert_true(shows("End this Residency?"));
}

TEST(a_night_can_be_left_from_a_pause_and_taken_up_where_it_was) {
    start_run(seeded(1));
    seat_a_guest();
    rig_press(rig, BUTTON_PAUSE);
    const RunState left = *state();
    const int64_t id = rig->app.game.id;
    rig_wait(rig, 0.5);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    rig_wait(rig, 1);
    assert_screen("title");
    assert_true(live_game_continue(&rig->app.game, id, &(Error){0}));
    assert_int_equal(state()->ending, ENDING_NONE);
    assert_int_equal(state()->tick, left.tick);
    assert_int_equal(state()->seating.takings, left.seating.takings);
}

// Returns its last night, and gives the start of what was first bought.
static int record_three_nights(const char *path, Phrase *first_deal) {
    static PlaythroughSetup setup;
    static Runner runner;
    Moves moves = {0};
    const Plan plan = seeded(1);
    assert_true(playthrough_set_up(&setup, &plan, &rig->data.rulebook, &(Error){0}));
    setup.rounds[0].rules.rent.first = 1;
    setup.rounds[0].rules.rent.nights = 3;
    setup.rounds[0].rules.office.fish = 99;
    runner_start(&runner, &setup);
    runner.recording = &moves;
    runner_use_bot(&runner, 0, bot_roster_find(&rig->data.bots, "expert"), 1);
    const Residency *residency = &runner.playthrough.residency;
    while (runner_playing(&runner)) {
        runner_step(&runner);
        if (!runner_playing(&runner) && residency->night == 1) {
            *first_deal = phrase("Hired %.6s", setup_card(&setup, residency->offers[0])->name);
            assert_true(runner_choose(&runner, (Choice){CHOICE_BUY, OFFER_STAFF}));
        }
        if (!runner_playing(&runner)) {
            runner_choose(&runner,
                          (Choice){residency->night < 3 ? CHOICE_NEXT_ROUND : CHOICE_RETIRE, 0});
        }
    }
    const Replay replay = runner_replay(&runner);
    Bytes bytes = {0};
    Error error;
    assert_true(replay_encode(&replay, &bytes, &error) &&
                file_replace_ordinary(path, bytes.data, bytes.size, &error));
    bytes_free(&bytes);
    moves_free(&moves);
    return residency->night;
}

TEST(a_replay_plays_every_night_says_what_was_bought_and_seeks) {
    const Phrase path = phrase("%s/three.replay", scratch_folder());
    Phrase deal = {""};
    assert_int_equal(record_three_nights(path.text, &deal), 3);
    drop(path.text);
    assert_screen("replay");
    assert_true(shows("Night 1 of 3") && !shows("Let a VIP in"));
    rig_wait(rig, 1);
    while (rig->run.state.ending == ENDING_NONE) {
        rig_wait(rig, 0.1);
    }
    rig_wait(rig, 2);
    assert_true(shows("In the back office") && shows(deal.text));
    rig_wait(rig, 3);
    assert_true(shows("Night 2 of 3") && !shows("In the back office"));
    rig_press(rig, BUTTON_LEFT);
    assert_true(shows("Night 1 of 3") && !shows("Not verified"));
    rig_press(rig, BUTTON_CONFIRM);
    assert_true(shows("Not verified"));
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_UP);
    assert_true(shows(" =\n")); // what the tag at the door pays, at double speed too
    for (int i = 0; i < 600 && !(rig->run.setup.terms.night == 3 && rig->run.state.ending); i++) {
        rig_wait(rig, 1);
    }
    for (int i = 0; i < 6; i++) {
        rig_wait(rig, 1);
        assert_false(shows("In the back office"));
    }
    assert_true(shows("Night 3 of 3") && shows("The rent is made!") && shows("Again"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(keys_use_favours_and_shut_the_door),
        GAME_TEST(so_does_a_pad),
        GAME_TEST(so_does_the_mouse),
        GAME_TEST(the_show_never_delays_a_call),
        GAME_TEST(each_card_sounds_in_turn_and_has_its_picture_ready),
        GAME_TEST(passing_over_a_vip_is_no_mistake_and_no_dodge),
        GAME_TEST(a_gate_crasher_is_evicted_and_the_next_is_pardoned),
        GAME_TEST(the_first_night_gives_all_its_advice_within_a_minute),
        GAME_TEST(only_a_person_on_night_1_of_level_1_is_coached),
        GAME_TEST(a_pause_tells_what_every_card_does_and_asks_before_ending),
        GAME_TEST(a_night_can_be_left_from_a_pause_and_taken_up_where_it_was),
        GAME_TEST(a_replay_plays_every_night_says_what_was_bought_and_seeks),
    };
    rig = rig_open(ASSET_FOLDER, 640, 360);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
