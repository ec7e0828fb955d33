// The options, a page at a time. A change takes effect as it is made.
#include "menu.h"
#include "option_rows.h"
#include "screens.h"
#include "view/motion.h"
#include "view/panel.h"

enum { TABS = -1 }; // in place of a row
enum { TABS_HEIGHT = 50, HELP_HEIGHT = 56, VALUE_WIDTH = 400 };

typedef struct {
    Screen screen;
    Settings *settings;
    SaveQueue *saves;
    Page page;
    int row;
} Options;

static Box tab_box(int page) {
    Box body = SHEET_BODY;
    return box_column(cut_top(&body, TABS_HEIGHT), page, PAGE_COUNT, 6);
}

static Box row_box(int row) {
    Box body = SHEET_BODY;
    cut_top(&body, TABS_HEIGHT + 18);
    cut_bottom(&body, HELP_HEIGHT);
    return box_row(body, row, PAGE_ROWS_MAX, 5);
}

// Where the row's value is shown, with an arrow at each end.
static Box value_box(int row) {
    Box rest = box_inset(row_box(row), 12, 4);
    return cut_right(&rest, VALUE_WIDTH);
}

static Box arrow_box(int row, int step) {
    Box value = value_box(row);
    return step < 0 ? cut_left(&value, value.h) : cut_right(&value, value.h);
}

static Box track_box(int row) {
    return box_around(point_moved(box_centre(value_box(row)), -42, 0), 192, 14);
}

static Changeable changeable(const Options *options, Ui *ui) {
    return (Changeable){ui, options->settings, options->saves};
}

static OptionPage page_of(const Options *options, Ui *ui, Page page) {
    Changeable it = changeable(options, ui);
    return option_page(&it, page);
}

static void slide_to(Slider slider, int percent) {
    const int nearest = (percent + slider.step / 2) / slider.step * slider.step;
    *slider.percent = int_clamp(nearest, slider.least, 100);
}

// A step of 0 is the confirm button.
static void change(const OptionRow *row, Changeable it, int step) {
    Ui *ui = it.ui;
    if (row->kind == ROW_SWITCH) {
        *row->on = !*row->on;
    } else if (row->kind == ROW_SLIDER && step != 0) {
        slide_to(row->slider, *row->slider.percent + step * row->slider.step);
    } else if (row->kind == ROW_CHOICE) {
        row->choose(&it, step < 0 ? -1 : 1);
    } else if (row->kind == ROW_BUTTON && step == 0 && row->press) {
        row->press(&it);
    } else {
        return;
    }
    // Each lets the player try the new setting.
    sound_play(ui->sound, step == 0 ? CUE_MENU_CONFIRM : CUE_MENU_MOVE, 0);
    if (row->kind == ROW_SWITCH && row->on == &ui->settings->controls.rumble) {
        ui->rumbles[0] = RUMBLE_THUD;
    }
}

static void take_click(const OptionRow *row, int index, Changeable it, Point pointer) {
    const Box track = track_box(index);
    const int step =
        box_holds(arrow_box(index, 1), pointer) - box_holds(arrow_box(index, -1), pointer);
    if (row->kind == ROW_SLIDER && box_holds(box_grown(track, 14), pointer)) {
        const float along = progress(pointer.x, track.x, track.x + track.w);
        slide_to(row->slider, (int)lroundf(mix((float)row->slider.least, 100, along)));
        sound_play(it.ui->sound, CUE_MENU_MOVE, 0);
    } else {
        change(row, it, row->kind == ROW_BUTTON ? 0 : step);
    }
}

static void take_pointer(Options *options, Ui *ui, const Input *input, const OptionPage *page) {
    for (Page each = 0; each < PAGE_COUNT; each++) {
        if (button_used(input, 0, tab_box((int)each))) {
            options->page = each;
            options->row = TABS;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
    }
    for (int i = 0; i < page->count; i++) {
        options->row = points_at(input, row_box(i)) ? i : options->row;
        if (button_used(input, 0, row_box(i))) {
            take_click(&page->rows[i], i, changeable(options, ui), input->pointer);
        }
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Options *options = (Options *)screen;
    const OptionPage page = page_of(options, ui, options->page);
    const int stops = page.count + 1;
    const int step =
        input_pressed_or_held(input, BUTTON_RIGHT) - input_pressed_or_held(input, BUTTON_LEFT);
    if (sheet_left(ui, input)) {
        return;
    }
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        take_pointer(options, ui, input, &page);
    } else if (input_pressed_or_held(input, BUTTON_UP | BUTTON_DOWN)) {
        options->row =
            (options->row + 1 + step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) + stops) % stops - 1;
    } else if (input_pressed(input, BUTTON_AGAIN) || (options->row == TABS && step != 0)) {
        options->page =
            (Page)(((int)options->page + (step < 0 ? -1 : 1) + PAGE_COUNT) % PAGE_COUNT);
        options->row = TABS;
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    } else if (options->row == TABS) {
        options->row += input_pressed(input, BUTTON_CONFIRM);
    } else if (input_pressed(input, BUTTON_CONFIRM | BUTTON_LEFT | BUTTON_RIGHT) ||
               (step != 0 && page.rows[options->row].kind == ROW_SLIDER)) {
        change(&page.rows[options->row], changeable(options, ui), step);
    }
}

// Returns the room between them.
static Box draw_arrows(Canvas *canvas, int index) {
    arrow_draw(canvas, box_grown(arrow_box(index, -1), -3), PICTURE_ARROW_LEFT, NIGHT);
    arrow_draw(canvas, box_grown(arrow_box(index, 1), -3), PICTURE_ARROW_RIGHT, NIGHT);
    return box_inset(value_box(index), arrow_box(index, 1).w + 4, 0);
}

static void draw_slider(Canvas *canvas, int index, Slider slider) {
    const Box track = track_box(index);
    const float along = progress((float)*slider.percent, (float)slider.least, 100);
    const Point knob = {track.x + track.w * along, box_centre(track).y};
    label_draw(canvas, draw_arrows(canvas, index), text_right(TEXT_BODY, WHITE),
               phrase("%d%%", *slider.percent));
    gauge_draw(canvas, track, along);
    panel_draw(canvas, box_around(knob, 26, 26), (PanelStyle){PILL, WHITE, INK, 3});
}

static void draw_switch(Canvas *canvas, int index, bool on) {
    Box value = value_box(index);
    const Box body = box_inset(cut_right(&value, 96), 8, 3);
    const Point knob = point_moved(box_centre(body), on ? 21 : -21, 0);
    panel_draw(canvas, body, (PanelStyle){PILL, on ? GREEN : NIGHT, on ? LIME : LILAC, 2});
    panel_draw(canvas, box_around(knob, 28, 28),
               (PanelStyle){.radius = PILL, .fill = on ? WHITE : LILAC});
    label_draw(canvas, value, text_right(TEXT_BODY, on ? LIME : LILAC),
               on ? phrase("On") : phrase("Off"));
}

static void draw_row(Canvas *canvas, const OptionRow *row, int index, bool selected) {
    Box name = box_inset(row_box(index), 28, 0);
    cut_right(&name, VALUE_WIDTH);
    row_draw(canvas, row_box(index), selected);
    label_draw(canvas, name, text_left(TEXT_BODY, selected ? GOLD : WHITE), row->name);
    if (selected) {
        pointer_draw(canvas, row_box(index));
    }
    if (row->kind == ROW_SWITCH) {
        draw_switch(canvas, index, *row->on);
    } else if (row->kind == ROW_BUTTON) {
        Box value = box_moved(box_inset(value_box(index), 0, 1), 0, -2);
        button_draw(canvas, cut_right(&value, 320),
                    row->press
                        ? (ButtonLook){PAPER_SHADE, INK, selected ? BUTTON_CONFIRM : 0, false}
                        : (ButtonLook){NIGHT, LILAC, 0, false},
                    row->value);
    } else if (row->kind == ROW_SLIDER) {
        draw_slider(canvas, index, row->slider);
    } else {
        label_draw(canvas, draw_arrows(canvas, index), text_centred(TEXT_BODY, WHITE), row->value);
    }
}

static void draw_tabs(const Options *options, Ui *ui) {
    for (Page each = 0; each < PAGE_COUNT; each++) {
        const bool open = each == options->page;
        const bool selected = open && options->row == TABS;
        const ButtonLook closed = {PLUM, LILAC, 0, false};
        const ButtonLook opened = {selected ? GOLD : LILAC, INK, 0, false};
        button_draw(ui->canvas, tab_box((int)each), open ? opened : closed,
                    page_of(options, ui, each).name);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Options *options = (Options *)screen;
    const OptionPage page = page_of(options, ui, options->page);
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Options"), (Phrase){""});
    draw_tabs(options, ui);
    for (int i = 0; i < page.count; i++) {
        draw_row(canvas, &page.rows[i], i, i == options->row);
    }
    Box body = SHEET_BODY;
    const Box help = cut_bottom(&body, HELP_HEIGHT);
    cut_top(&body, row_box(page.count).y + 14 - body.y);
    prose_put(canvas, &body, text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE), page.note);
    prose_draw(canvas, box_moved(help, 0, 4), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               options->row == TABS ? phrase("Left and right turn the page. Down picks a row.")
                                    : page.rows[options->row].help);
    hint_draw(canvas, sheet_slot(SLOT_ACTION), BUTTON_AGAIN, phrase("Next page"));
}

Screen *options_screen(Settings *settings, SaveQueue *saves) {
    static const ScreenKind kind = {"options", .take = take, .draw = draw, .is_sheet = true};
    Options *options = screen_new(&kind, sizeof *options);
    *options = (Options){options->screen, settings, saves, .row = TABS};
    return &options->screen;
}
