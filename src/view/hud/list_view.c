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

// An attribute's picture and name. `news` is how strongly it is marked as new, from 0 to 1.
static void draw_line(Canvas *canvas, Box line, int attribute, float news) {
    const Point icon = {line.x + 7 + ICON_WIDTH / 2.0f, box_centre(line).y};
    const Point name = point_moved(icon, ICON_WIDTH / 2.0f + 8, 9 * news);
    if (news > 0) {
        text_draw_posed(canvas, point_moved(name, 0, -21), ANY_WIDTH,
                        text_plain(TEXT_SMALL, INK, ALIGN_LEFT), phrase("NEW!"),
                        (Pose){.scale = 1, .fade = 1 - news});
    }
    cat_draw_attribute(canvas, attribute, box_around(icon, ICON_WIDTH, line.h - 7), 0);
    text_draw_fitted(canvas, name, line.w - ICON_WIDTH - 16, text_left(TEXT_BODY, INK),
                     attribute_label(canvas->catalogue, attribute));
}

static void draw_pair(Canvas *canvas, Box row, AttributeSet both) {
    const TextStyle style = text_centred(TEXT_CRAMPED, WHITE);
    const Phrase word = phrase("BOTH");
    const float width = text_width(canvas, style, word) + 16;
    const Box tag =
        box_around((Point){row.x + ICON_WIDTH + 15 + width / 2, box_centre(row).y}, width, 21);
    panel_draw(canvas, box_inset(row, 2, 1), (PanelStyle){12, .edge = GREEN, .edge_width = 3});
    draw_line(canvas, box_moved(box_row(row, 0, 2, 0), 0, 1), attribute_first(both), 0);
    draw_line(canvas, box_row(row, 1, 2, 0), attribute_first(both & (both - 1)), 0);
    canvas_fill(canvas, (Box){tag.x, box_centre(row).y - 1, row.x + row.w - tag.x - 3, 3}, GREEN,
                1);
    panel_draw(canvas, tag, (PanelStyle){PILL, .fill = GREEN});
    text_draw(canvas, box_centre(tag), style, word);
}

static void draw_row(const ListView *view, Canvas *canvas, Box row, AttributeSet attributes) {
    const bool is_new = (attributes & view->news) && view->age < news_seconds;
    const float slide =
        is_new ? row.w * (1 - ease_out(comfort_progress(canvas, view->age, 0, 0.2f))) : 0;
    const float news = is_new ? 1 - progress(view->age, news_seconds - 0.4f, news_seconds) : 0;
    canvas_fill(canvas, (Box){row.x + 8, row.y + row.h - 1, row.w - 16, 1}, PAPER_SHADE, 1);
    canvas_fill(canvas, row, GOLD, news);
    if (attribute_count(attributes) > 1) {
        draw_pair(canvas, box_moved(row, slide, 0), attributes);
    } else {
        draw_line(canvas, box_moved(row, slide, 0), attribute_first(attributes), news);
    }
}

int section_lines(const Section *section) {
    return attribute_count(section_attributes(section));
}

static Box row_box(const Section *section, SectionPlace place, int index) {
    Box row = {place.band.x, place.band.y + place.band.h, place.band.w, 0};
    for (int i = 0; i <= index; i++) {
        row.y += row.h;
        row.h = place.line_height * (float)attribute_count(section->rows[i]);
    }
    return row;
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
            draw_ring(canvas, row_box(section, place, i), side,
                      highlighted ? LONG_AGO : view->marked_age);
        }
    }
}

void list_view_draw_sections(const ListView *view, Canvas *canvas, const SectionPlace *places,
                             const Arrival *highlighted) {
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        const Section *section = &view->list.sides[side];
        draw_band(canvas, places[side].band, side);
        for (int i = 0; i < section->count; i++) {
            const Box row = row_box(section, places[side], i);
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
    const int lines = attribute_count(guest_list_attributes(&view->list));
    const float height = floorf(fminf(ROW_HEIGHT_MAX, room / (float)lines));
    SectionPlace places[SIDE_COUNT];
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        places[side] = (SectionPlace){cut_top(&rest, LIST_BAND_HEIGHT), height};
        cut_top(&rest, height * (float)section_lines(&view->list.sides[side]));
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
