#include "view/list_view.h"

#include "view/comfort.h"
#include "view/layout.h"
#include "view/marks.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

enum { HEADING_HEIGHT = 28, ROW_HEIGHT_MAX = 84, ICON_WIDTH = 68 };

static const float news_seconds = 5;

ListView list_view_start(const GuestList *list) {
    return (ListView){.list = *list, .age = LONG_AGO};
}

void list_view_change(ListView *view, const GuestList *list) {
    *view = (ListView){.list = *list, .news = guest_list_added(list, &view->list)};
}

void list_view_mark(ListView *view, Verdict verdict, float seconds) {
    view->marked = verdict;
    view->marked_age = 0;
    view->marked_for = seconds;
}

void list_view_show(ListView *view, float seconds) {
    view->face_up_for = fmaxf(view->face_up_for, seconds);
}

void list_view_update(ListView *view, bool turns_over, float seconds) {
    view->face_up_for -= turns_over ? seconds : 0;
    view->turned =
        approach(view->turned, turns_over && view->face_up_for < 0 ? 1 : 0, seconds / 0.12f);
    view->age += seconds;
    view->marked_age += seconds;
}

static void draw_band(Canvas *canvas, Box band, Side side) {
    const Point left = {band.x, box_centre(band).y};
    const TextStyle title = {TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_BOLD};
    canvas_fill(canvas, band, side == SIDE_VIP ? GREEN : RED, 1);
    picture_draw(canvas, side == SIDE_VIP ? PICTURE_TICK : PICTURE_CROSS, point_moved(left, 21, 0));
    text_draw_fitted(canvas, point_moved(left, 41, 0), band.w - 45, title,
                     side == SIDE_VIP ? phrase("VIP") : phrase("NOT ALLOWED"));
    if (side == SIDE_VIP) {
        text_draw_fitted(canvas, point_moved(left, band.w - 10, 1), 126,
                         (TextStyle){TEXT_SMALL, WHITE, ALIGN_RIGHT, LETTERS_BOLD},
                         phrase("needs one of"));
    }
}

static void draw_paired_row(Canvas *canvas, Box row, AttributeSet attributes) {
    const int both[] = {attribute_first(attributes),
                        attribute_first(attributes & (attributes - 1))};
    const TextStyle style = {TEXT_SMALL, INK, ALIGN_LEFT, LETTERS_BOLD};
    for (int i = 0; i < COUNT_OF(both); i++) {
        const char *name = canvas->catalogue->attributes[both[i]].name;
        cat_draw_attribute(
            canvas, both[i],
            box_around((Point){row.x + 25 + 47 * (float)i, box_centre(row).y}, 45, row.h - 7), 0);
        text_draw_fitted(canvas, (Point){row.x + 99, box_centre(row).y - 11 + 22 * (float)i},
                         row.w - 100, style, i == 0 ? phrase("%s", name) : phrase("+%s", name));
    }
}

static void draw_row(const ListView *view, Canvas *canvas, Box row, AttributeSet attributes) {
    const int attribute = attribute_first(attributes);
    const bool is_new = (attributes & view->news) && view->age < news_seconds;
    const float slide =
        is_new ? row.w * (1 - ease_out(comfort_progress(canvas, view->age, 0, 0.2f))) : 0;
    const Point icon = {row.x + 7 + ICON_WIDTH / 2.0f + slide, box_centre(row).y};
    Point name = point_moved(icon, ICON_WIDTH / 2.0f + 8, 0);
    canvas_fill(canvas, (Box){row.x + 8, row.y + row.h - 1, row.w - 16, 1}, PAPER_SHADE, 1);
    const float strength = is_new ? 1 - progress(view->age, news_seconds - 0.4f, news_seconds) : 0;
    canvas_fill(canvas, row, GOLD, strength);
    if (attribute_count(attributes) > 1) {
        draw_paired_row(canvas, box_moved(row, slide, 0), attributes);
        return;
    }
    if (is_new) {
        name.y += 9 * strength;
        const TextStyle style = {TEXT_SMALL, INK, ALIGN_LEFT, LETTERS_PLAIN};
        text_draw_posed(canvas, point_moved(name, 0, -21), ANY_WIDTH, style, phrase("NEW!"),
                        (Pose){.scale = 1, .fade = 1 - strength});
    }
    cat_draw_attribute(canvas, attribute, box_around(icon, ICON_WIDTH, row.h - 7), 0);
    text_draw_fitted(canvas, name, row.w - ICON_WIDTH - 16,
                     (TextStyle){TEXT_BODY, INK, ALIGN_LEFT, LETTERS_BOLD},
                     phrase("%s", canvas->catalogue->attributes[attribute].name));
}

static Box row_box(SectionPlace place, int index) {
    const Box band = place.band;
    return (Box){band.x, band.y + band.h + place.row_height * (float)index, band.w,
                 place.row_height};
}

static void draw_ring(Canvas *canvas, Box row, Side side, float age) {
    marks_draw_ring(canvas, box_around(box_centre(row), row.w + 28, row.h + 4), side, age);
}

static bool matches(const Arrival *arrival, AttributeSet row) {
    return (arrival->cat & row) == row || (arrival->partner & row) == row;
}

static void draw_rings(const ListView *view, Canvas *canvas, Side side, SectionPlace place,
                       const Arrival *highlighted) {
    const Section *section = &view->list.sides[side];
    const bool marks = view->marked_age < view->marked_for && side == marks_side(view->marked);
    for (int i = 0; i < section->count; i++) {
        if (highlighted ? matches(highlighted, section->rows[i])
                        : marks && (section->rows[i] & marks_reasons(view->marked))) {
            draw_ring(canvas, row_box(place, i), side, highlighted ? LONG_AGO : view->marked_age);
        }
    }
}

void list_view_draw_sections(const ListView *view, Canvas *canvas, const SectionPlace *places,
                             const Arrival *highlighted) {
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        const Section *section = &view->list.sides[side];
        draw_band(canvas, places[side].band, side);
        for (int i = 0; i < section->count; i++) {
            const Box row = row_box(places[side], i);
            canvas_clip(canvas, box_inset(row, 0, -row.h)); // a new one slides in from the side
            draw_row(view, canvas, row, section->rows[i]);
            canvas_unclip(canvas);
        }
    }
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        draw_rings(view, canvas, side, places[side], highlighted);
    }
}

void list_view_draw(const ListView *view, Canvas *canvas, Phrase heading,
                    const Arrival *highlighted) {
    Box rest = PAPER_SHEET;
    const Box top = cut_top(&rest, HEADING_HEIGHT);
    const float room = rest.h - SIDE_COUNT * (float)LIST_BAND_HEIGHT;
    const float height = floorf(fminf(ROW_HEIGHT_MAX, room / (float)guest_list_rows(&view->list)));
    SectionPlace places[SIDE_COUNT];
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        places[side] = (SectionPlace){cut_top(&rest, LIST_BAND_HEIGHT), height};
        cut_top(&rest, height * (float)view->list.sides[side].count);
    }
    text_draw_within(canvas, (Point){box_centre(top).x, top.y + 13}, top.w - 8,
                     text_centred(TEXT_SMALL, PENCIL), heading);
    list_view_draw_sections(view, canvas, places, view->turned == 0 ? highlighted : NULL);
    if (view->turned > 0) {
        const Box board = sprite_box(picture_sprite(canvas, PICTURE_CLIPBOARD_BACK));
        canvas_clip(canvas, box_around(box_centre(board), board.w * view->turned, board.h));
        picture_place(canvas, PICTURE_CLIPBOARD_BACK);
        hint_draw(canvas, board, BUTTON_CATCH, phrase("Take a peek"));
        canvas_unclip(canvas);
    }
}
