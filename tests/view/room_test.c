// The HUD of a night with seats, at its most crowded. The linker puts the functions below in the
// way of the drawing, to note where the words and the panels go.
#include "check.h"
#include "rig.h"
#include "view/card_rows.h"
#include "view/layout.h"
#include "view/notices.h"
#include "view/panel.h"

enum { MARKS_MAX = 400 };

// A line of text, or with no words a filled panel.
typedef struct {
    Box box;
    Phrase words;
} Mark;

static Rig *rig;
static Run run;
static RunView view;
static Scene scene;
static Mark marks[MARKS_MAX];
static int mark_count;
static Sprite latest_line;
static Phrase latest_words;

__typeof__(fonts_line) note_line __asm__("__wrap_fonts_line");
__typeof__(fonts_line) real_line __asm__("__real_fonts_line");
__typeof__(sprite_draw) note_sprite __asm__("__wrap_sprite_draw");
__typeof__(sprite_draw_posed) note_posed __asm__("__wrap_sprite_draw_posed");
__typeof__(sprite_draw_posed) real_posed __asm__("__real_sprite_draw_posed");
__typeof__(panel_draw) note_panel __asm__("__wrap_panel_draw");
__typeof__(panel_draw) real_panel __asm__("__real_panel_draw");

static void mark(Box box, Phrase words) {
    assert_true(mark_count < MARKS_MAX);
    marks[mark_count++] = (Mark){box, words};
}

Sprite note_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text) {
    latest_words = phrase("%s", text);
    return latest_line = real_line(fonts, renderer, style, text);
}

void note_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose) {
    const Box box = sprite_box(sprite);
    if (sprite.texture && sprite.texture == latest_line.texture && pose.scale > 0) {
        mark((Box){anchor.x + box.x * pose.scale, anchor.y + box.y * pose.scale, box.w * pose.scale,
                   box.h * pose.scale},
             latest_words);
    }
    latest_line.texture = NULL;
    real_posed(canvas, sprite, anchor, pose);
}

void note_sprite(Canvas *canvas, Sprite sprite, Point anchor) {
    note_posed(canvas, sprite, anchor, (Pose){.scale = 1});
}

void note_panel(Canvas *canvas, Box box, PanelStyle style) {
    if (style.fill != NO_COLOUR) {
        mark(box, (Phrase){""});
    }
    real_panel(canvas, box, style);
}

static bool meet(Box one, Box other) {
    return SDL_HasIntersectionF(&one, &other);
}

// The last that was drawn beneath it and is a card, as against a badge.
static Box card_under(int index) {
    for (int i = index - 1; i >= 0; i--) {
        if (!marks[i].words.text[0] && marks[i].box.w > 70 &&
            box_holds(marks[i].box, box_centre(marks[index].box))) {
            return box_grown(marks[i].box, 1);
        }
    }
    return (Box){0, 0, STAGE_WIDTH, STAGE_HEIGHT};
}

static void assert_words_fit(void) {
    for (int i = 0; i < mark_count; i++) {
        const Box box = marks[i].box;
        const char *words = marks[i].words.text;
        if (!words[0]) {
            continue;
        }
        if (!box_holds(card_under(i), (Point){box.x, box.y}) ||
            !box_holds(card_under(i), (Point){box.x + box.w, box.y + box.h})) {
            fail_msg("\"%s\" leaves its card", words);
        }
        if (strstr(words, "...")) {
            fail_msg("\"%s\" is cut short", words);
        }
        for (int j = 0; j < i; j++) {
            // The meter's words are drawn in two colours, on either side of its level.
            if (marks[j].words.text[0] && !SDL_FRectEquals(&box, &marks[j].box) &&
                meet(box_grown(box, -1), marks[j].box)) {
                fail_msg("\"%s\" lies on \"%s\"", words, marks[j].words.text);
            }
        }
    }
}

// A figure that rolls is drawn a digit at a time.
static bool shows(const char *words) {
    for (int first = 0; first < mark_count; first++) {
        Phrase joined = {""};
        for (int i = first; i < mark_count && strlen(joined.text) < strlen(words); i++) {
            joined = phrase("%s%s", joined.text, marks[i].words.text);
        }
        if (strcmp(joined.text, words) == 0) {
            return true;
        }
    }
    return false;
}

static Card long_named(CardKind kind, int multiply) {
    return (Card){{"own"},
                  "Bartholomew Fluffington-Smythe",
                  .kind = kind,
                  .effects = {[EFFECT_ADD] = 999, [EFFECT_MULTIPLY] = multiply}};
}

static RunSetup crowded_night(int multiply, int64_t rent) {
    static PlaythroughSetup setup;
    const Plan plan = {&residency_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = 5};
    assert_true(playthrough_set_up(&setup, &plan, &rig->data.rulebook, &(Error){0}));
    RunSetup night = round_run_setup(&setup, 0, 0);
    night.rules.room = (RoomRules){SEATS_MAX, QUEUE_CATS_MAX, .bribe_every = 2, .bribe = 99};
    night.terms = (Terms){.night = 12, rent, FISH_MAX};
    for (int place = 0; place < HAND_SIZE; place++) {
        const CardKind kind = place < HAND_FAVOURS  ? CARD_STAFF
                              : place < HAND_TWIST  ? CARD_FAVOUR
                              : place == HAND_TWIST ? CARD_TWIST
                                                    : CARD_SATURDAY;
        night.terms.hand.at[place].card = long_named(kind, multiply);
    }
    return night;
}

static void open_night(const RunSetup *night) {
    Events events;
    run_start(&run, night, &events);
    view = run_view_start(&run, phrase("Test"));
    scene_start(&scene, &rig->data.banter, run_zone(&run), 1);
}

static void step(Action action) {
    Events events;
    run_step(&run, action, &events);
    for (int i = 0; i < events.count; i++) {
        run_view_hear(&view, &run, &events.items[i]);
    }
    run_view_update(&view, &run, 1.0f / TICK_RATE);
}

static void pass(float seconds) {
    for (int tick = 0; (float)tick < seconds * TICK_RATE; tick++) {
        step(ACTION_NONE);
    }
}

static void seat_a_guest(void) {
    const int taken = run.state.seating.room.taken;
    while (run.state.seating.room.taken == taken) {
        const RunState *state = &run.state;
        const int worth = arrival_judge(&state->list, &run.setup.rules, state->queue, NULL).worth;
        assert_int_equal(state->ending, ENDING_NONE);
        step(state->shut_ticks > 0 ? ACTION_NONE : worth > 0 ? ACTION_ADMIT : ACTION_REFUSE);
    }
}

static void draw(void) {
    Canvas *canvas = rig_canvas(rig);
    mark_count = 0;
    run_view_draw(&view, canvas, canvas_window(canvas), &scene, &run,
                  (Showing){queue_of_run(&run, 0), .list = true});
    rig_frame(rig);
}

static void check_a_night(int multiply, int64_t rent) {
    const RunSetup night = crowded_night(multiply, rent);
    open_night(&night);
    view.room.coach.on = true;
    step(ACTION_SECOND_FAVOUR);
    while (run.state.ending == ENDING_NONE) {
        seat_a_guest();
        pass(4);
        draw();
        assert_words_fit();
    }
    assert_int_equal(run.state.ending, ENDING_FULL);
    assert_true(shows(points_tiny(run.state.seating.takings).text));
}

TEST(no_words_overlap_or_are_cut_with_every_seat_long_names_and_huge_numbers) {
    for (int large = 0; large < 2; large++) {
        rig->settings.accessibility.large_text = large;
        rig->canvas.device = large ? DEVICE_PLAYSTATION : DEVICE_KEYBOARD;
        check_a_night(1125, 88888);
        check_a_night(88888, POINTS_MAX - 1);
    }
    rig->settings = settings_default();
}

TEST(no_card_of_the_hud_covers_the_cat_or_the_list) {
    static const Box around_the_cat = {392, 104, 336, 496};
    const RunSetup night = crowded_night(2000, 1);
    open_night(&night);
    view.room.coach.on = true;
    seat_a_guest();
    for (int i = 0; i < 20; i++) {
        pass(0.2f);
        draw();
        for (int m = 0; m < mark_count; m++) {
            assert_false(!marks[m].words.text[0] &&
                         (meet(marks[m].box, around_the_cat) || meet(marks[m].box, PAPER_SHEET)));
        }
    }
    assert_int_not_equal(view.room.coach.advice, ADVICE_NONE);
}

TEST(a_blackout_hides_the_tags_of_the_queue_but_not_of_the_door) {
    for (int dark = 0; dark < 2; dark++) {
        RunSetup night = crowded_night(2000, 1000);
        night.rules.twist.blackout = dark;
        open_night(&night);
        memcpy(run.state.queue_tags, (int64_t[]){701, 702, 703, 704}, sizeof run.state.queue_tags);
        draw();
        assert_true(shows("701"));
        assert_int_equal(shows("702") + shows("703") + shows("704"), dark ? 0 : 3);
    }
}

TEST(the_last_guests_bill_lands_within_a_second_of_the_end) {
    RunSetup night = crowded_night(2000, 1000);
    night.rules.room.seats = 1;
    open_night(&night);
    seat_a_guest();
    assert_int_equal(run.state.ending, ENDING_FULL);
    assert_int_equal(view.room.takings, 0);
    for (int frame = 0; frame < RIG_FRAME_RATE; frame++) {
        run_view_update(&view, &run, 1.0f / RIG_FRAME_RATE);
    }
    assert_int_equal(view.room.takings, run.state.seating.takings);
    draw();
    assert_true(shows("The rent is made!"));
}

TEST(every_ending_has_words) {
    for (Ending ending = ENDING_EMPTY; ending <= ENDING_SHUT; ending++) {
        mark_count = 0;
        notice_draw_closing(rig_canvas(rig), ending, 1);
        rig_frame(rig);
        assert_int_equal(mark_count, 3); // a sign, its title and its reason
        assert_words_fit();
    }
}

TEST(every_shipped_card_is_read_in_full) {
    const Deck *deck = rig->data.rulebook.deck;
    rig->settings.accessibility.large_text = true;
    for (int i = 0; i < deck->count; i++) {
        const Held held = {.card = deck->cards[i], .growth = GROWTH_MAX};
        Canvas *canvas = rig_canvas(rig);
        mark_count = 0;
        card_row_draw(canvas, &held, (Box){0, 0, 700, card_row_height(canvas, &held, 700)});
        rig_frame(rig);
        assert_true(shows(held.card.name));
        assert_words_fit();
    }
    rig->settings = settings_default();
}

TEST(every_shipped_card_but_the_hardships_has_a_picture) {
    const Deck *deck = rig->data.rulebook.deck;
    const Art *art = &rig->canvas.art;
    assert_true(deck->count > 0);
    for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
        const char *id = card->picture.text[0] ? card->picture.text : card->id.text;
        bool found = card->kind == CARD_HARDSHIP;
        for (int i = 0; i < art->card_count; i++) {
            found = found || strcmp(art->card_ids[i].text, id) == 0;
        }
        if (!found) {
            fail_msg("%s has no picture", card->id.text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_words_overlap_or_are_cut_with_every_seat_long_names_and_huge_numbers),
        cmocka_unit_test(no_card_of_the_hud_covers_the_cat_or_the_list),
        cmocka_unit_test(a_blackout_hides_the_tags_of_the_queue_but_not_of_the_door),
        cmocka_unit_test(the_last_guests_bill_lands_within_a_second_of_the_end),
        cmocka_unit_test(every_ending_has_words),
        cmocka_unit_test(every_shipped_card_is_read_in_full),
        cmocka_unit_test(every_shipped_card_but_the_hardships_has_a_picture),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH, STAGE_HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
