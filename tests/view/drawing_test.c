// Draws parts of the view, and reads the pixels back.
#include "check.h"
#include "rig.h"
#include "shipped.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/list_view.h"
#include "view/meter_bar.h"
#include "view/report.h"

#include <stdlib.h>

// Not the stage's own size or shape, so that scaling and centring are tested too.
enum { WIDTH = 1000, HEIGHT = 700 };

static Rig *rig;

static Canvas *blank_canvas(void) {
    Canvas *canvas = rig_canvas(rig);
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 1);
    return canvas;
}

static Colour pixel(const SDL_Surface *frame, int x, int y) {
    return (Colour)(((const Uint32 *)frame->pixels)[y * frame->w + x] & WHITE);
}

static bool alike(Colour a, Colour b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        most = int_max(most, abs((a >> shift & 255) - (b >> shift & 255)));
    }
    return most < 24;
}

static SDL_Surface *draw_bar(float points) {
    meter_bar_draw(blank_canvas(), game_data_rules(&rig->data, &classic_mode, DIFFICULTY_NORMAL),
                   (Meter)(points * METER_POINT), points, (Phrase){""});
    return rig_frame(rig);
}

static int bar_row(float down) {
    return canvas_pixels(&rig->canvas, box_moved(meter_bar_box(), 0, down)).y;
}

// The first pixel past the fill.
static int fill_end(float points) {
    const SDL_Surface *frame = draw_bar(points);
    const Rules *rules = game_data_rules(&rig->data, &classic_mode, DIFFICULTY_NORMAL);
    const Colour colour = zone_colour(meter_zone(rules, (Meter)(points * METER_POINT)));
    int x = WIDTH;
    while (x > 0 && !alike(pixel(frame, x - 1, bar_row(28)), colour)) {
        x--;
    }
    return x;
}

TEST(the_markers_stand_where_the_fill_reaches_their_levels) {
    for (int marker = 1; marker <= 4; marker++) {
        // A marker hides the fill's end, so that is found from three points short and three past.
        const float level = 25 * (float)marker;
        const int expected = (fill_end(level - 3) + fill_end(level + 3)) / 2;
        const SDL_Surface *frame = draw_bar(60);
        int sum = 0;
        int count = 0;
        for (int x = expected - 40; x < expected + 40; x++) {
            const bool white = alike(pixel(frame, x, bar_row(-3)), WHITE);
            sum += white ? x : 0;
            count += white;
        }
        assert_true(count > 0);
        assert_in_range(sum / int_max(count, 1), expected - 1, expected + 1);
    }
}

TEST(the_fill_grows_evenly_and_runs_on_into_the_reserve) {
    const int step = fill_end(60) - fill_end(40);
    assert_true(step > 80);
    assert_in_range(fill_end(90) - fill_end(70), step - 1, step + 1);
    assert_in_range(fill_end(110) - fill_end(90), step - 1, step + 1);
}

static SDL_Surface *copy_of_cat(AttributeSet cat) {
    const CatPose pose = {.cat = cat, .feet = DOOR_SPOT, .scale = CAT_QUEUING};
    const SDL_Rect area = canvas_pixels(&rig->canvas, (Box){470, 370, 180, 230});
    Canvas *canvas = rig_canvas(rig);
    canvas_fill(canvas, (Box){470, 370, 180, 230}, VIOLET, 1);
    cat_draw(canvas, &pose);
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(rig_frame(rig), &area, copy, NULL);
    return copy;
}

static int grey(Colour colour) {
    return (21 * (colour >> 16) + 72 * (colour >> 8 & 255) + 7 * (colour & 255)) / 100;
}

// The pixels that tell two cats apart for someone who sees no colour.
static int grey_difference(AttributeSet one, AttributeSet other) {
    SDL_Surface *first = copy_of_cat(one);
    SDL_Surface *second = copy_of_cat(other);
    int different = 0;
    for (int i = 0; i < first->w * first->h; i++) {
        different += abs(grey(pixel(first, i, 0)) - grey(pixel(second, i, 0))) > 40;
    }
    SDL_FreeSurface(first);
    SDL_FreeSurface(second);
    return different;
}

TEST(in_the_queue_no_two_attributes_look_alike_in_grey_and_none_hides_another) {
    const Catalogue *catalogue = &rig->data.catalogue;
    const AttributeSet tabby = wearing("fur:tabby");
    for (int a = 0; a < catalogue->count; a++) {
        const Attribute *first = &catalogue->attributes[a];
        const AttributeSet base = first->slot == SLOT_FUR ? 0 : tabby;
        const int alone = grey_difference(base, base | attribute_bit(a));
        for (int b = 0; b < catalogue->count; b++) {
            const Attribute *second = &catalogue->attributes[b];
            const AttributeSet with_b = base | attribute_bit(b);
            if (second->slot == first->slot && a < b &&
                grey_difference(base | attribute_bit(a), with_b) < 300) {
                fail_msg("%s looks like %s", first->id, second->id);
            }
            if (second->slot != first->slot && base && second->slot != SLOT_FUR &&
                grey_difference(with_b, with_b | attribute_bit(a)) < alone * 3 / 4) {
                fail_msg("%s is hidden by %s", first->id, second->id);
            }
        }
    }
}

TEST(every_name_fits_its_row_and_every_quip_its_bubble) {
    const TextStyle name = {TEXT_BODY, INK, ALIGN_LEFT, LETTERS_BOLD};
    const TextStyle speech = {TEXT_SMALL, INK, ALIGN_CENTRE, LETTERS_BOLD};
    Canvas *canvas = rig_canvas(rig);
    for (int i = 0; i < rig->data.catalogue.count; i++) {
        const Phrase words = attribute_label(&rig->data.catalogue, i);
        assert_in_range((int)text_width(canvas, name, words), 1, (int)PAPER_SHEET.w - 84);
    }
    assert_true(rig->data.banter.count >= 60);
    for (int i = 0; i < rig->data.banter.count; i++) {
        const Phrase words = phrase("%s", rig->data.banter.quips[i].text);
        assert_in_range(paragraph_make(canvas, speech, words, 224).count, 1, 2);
    }
}

TEST(wrapping_never_overflows_and_percent_signs_stay_text) {
    const TextStyle style = {TEXT_BODY, INK, ALIGN_LEFT, LETTERS_PLAIN};
    const Paragraph paragraph = paragraph_make(
        rig_canvas(rig), style, phrase("%s", "γάτα %s%n Unbreakablylongword end"), 130);
    assert_int_equal(paragraph.count, 3);
    assert_string_equal(paragraph.lines[0].text, "γάτα %s%n");
    assert_memory_equal(paragraph.lines[1].text, "Unbreak", 7);
    assert_contains(paragraph.lines[1].text, "...");
    assert_true(paragraph.width <= 132);
    assert_string_equal(paragraph.lines[2].text, "end");
}

TEST(a_line_wraps_the_same_whatever_was_measured_before) {
    enum { WIDTHS = 50 };
    const Phrase words = phrase("Nine lives and one guest list, with a bouncer at the door");
    const TextStyle styles[] = {{TEXT_BODY, INK, ALIGN_LEFT, LETTERS_PLAIN},
                                {TEXT_LARGE, INK, ALIGN_LEFT, LETTERS_BOLD}};
    Phrase first_lines[WIDTHS];
    for (int i = 0; i < WIDTHS; i++) {
        first_lines[i] =
            paragraph_make(rig_canvas(rig), styles[0], words, 200 + 8 * (float)i).lines[0];
    }
    assert_string_not_equal(first_lines[0].text, first_lines[WIDTHS - 1].text);
    for (int i = WIDTHS - 1; i >= 0; i--) {
        const float width = 200 + 8 * (float)i;
        const Paragraph large = paragraph_make(rig_canvas(rig), styles[1], words, width);
        const Paragraph again = paragraph_make(rig_canvas(rig), styles[0], words, width);
        assert_string_equal(again.lines[0].text, first_lines[i].text);
        assert_true(strlen(large.lines[0].text) <= strlen(again.lines[0].text));
        assert_true(large.width <= width + 2);
    }
}

TEST(huge_figures_are_brief_and_rounded_down) {
    assert_string_equal(points_brief(999999999).text, "999,999,999");
    assert_string_equal(points_brief(1239999999).text, "1.23 B");
    assert_string_equal(points_brief(999999999999).text, "999 B");
    assert_string_equal(points_brief(45678000000000).text, "45.6 T");
    assert_string_equal(points_brief(POINTS_MAX).text, "9.22 Qi");
    assert_string_equal(multiplier_brief((Multiplier){8, 300}).text, "8.3");
    assert_string_equal(multiplier_brief((Multiplier){POINTS_MAX, 999}).text, "9.22 Qi");
}

TEST(a_cat_reaches_the_door_on_the_tick_that_a_call_counts) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 1);
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    run_step(&run, right_call(&run), &events);
    while (run.state.shut_ticks > 0) {
        assert_true(queue_of_run(&run, 0).step < 1);
        run_step(&run, ACTION_NONE, &events);
    }
    const CatPose pose = queue_pose(&rig->canvas, queue_of_run(&run, 0), 0, ZONE_1X);
    assert_float_equal(pose.feet.x, DOOR_SPOT.x, 0.01);
    assert_float_equal(pose.scale, CAT_AT_DOOR, 0.001);
}

TEST(the_report_accounts_for_every_point_and_follows_the_meter) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 5);
    Report report = {0};
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    while (run.state.ending == ENDING_NONE) {
        // Thirty calls at half a second each, the tenth wrong, and then the meter runs down.
        const bool ready = run.state.shut_ticks == 0 && run.state.calls < 30 &&
                           run.state.tick == report.cat_arrived + TICK_RATE / 2;
        const Action wrong = right_call(&run) == ACTION_ADMIT ? ACTION_REFUSE : ACTION_ADMIT;
        const Action call = run.state.calls == 9 ? wrong : right_call(&run);
        run_step(&run, ready ? call : ACTION_NONE, &events);
        for (int i = 0; i < events.count; i++) {
            report_hear(&report, &run, &events.items[i]);
        }
    }
    assert_int_equal(report.guest_points + report.combo_points + report.multiplier_points,
                     run.state.score);
    assert_int_equal(report.deciding_ticks, 30 * TICK_RATE / 2);
    assert_int_equal(report.miss_count, 1);
    int marks = 0;
    for (int i = 0; i < report.span_count; i++) {
        marks += report.spans[i].wrong_call;
        assert_true(i < report.span_count / 2 || report.spans[i].meter < report.spans[i - 1].meter);
    }
    assert_int_equal(marks, 1);
    assert_int_equal(report.spans[report.span_count - 1].meter, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_markers_stand_where_the_fill_reaches_their_levels),
        cmocka_unit_test(the_fill_grows_evenly_and_runs_on_into_the_reserve),
        cmocka_unit_test(in_the_queue_no_two_attributes_look_alike_in_grey_and_none_hides_another),
        cmocka_unit_test(every_name_fits_its_row_and_every_quip_its_bubble),
        cmocka_unit_test(wrapping_never_overflows_and_percent_signs_stay_text),
        cmocka_unit_test(a_line_wraps_the_same_whatever_was_measured_before),
        cmocka_unit_test(huge_figures_are_brief_and_rounded_down),
        cmocka_unit_test(a_cat_reaches_the_door_on_the_tick_that_a_call_counts),
        cmocka_unit_test(the_report_accounts_for_every_point_and_follows_the_meter),
    };
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
