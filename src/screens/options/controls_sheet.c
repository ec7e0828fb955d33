#include "controls_sheet.h"

#include "view/panel.h"
#include "view/pictures.h"

enum { ROWS_TOP = 98, ROW_STEP = 48, ROW_HEIGHT = 44, SLOTS_LEFT = 336, SLOT_STEP = 162 };

static const Box listening_card = {212, 204, 600, 296};

static Box row_box(int row) {
    return (Box){40, ROWS_TOP + ROW_STEP * (float)row, 944, ROW_HEIGHT};
}

Box cell_box(Cell cell) {
    const Box row = row_box(cell.row);
    if (cell.row == RESET_ROW) {
        return (Box){SLOTS_LEFT, row.y + 4, BINDING_SLOTS * SLOT_STEP, ROW_HEIGHT - 2};
    }
    return (Box){SLOTS_LEFT + SLOT_STEP * (float)cell.column, row.y, SLOT_STEP, ROW_HEIGHT};
}

Phrase command_name(Command command) {
    static const char *const names[COMMAND_COUNT] = {
        "Let in",  "Turn away", "Catch a tip",         "Happy Hour", "Pause",
        "Confirm", "Back",      "Sign and play again", "Full screen"};
    return phrase("%s", names[command]);
}

static void draw_line(Canvas *canvas, Point at, float room, TextStyle style, Phrase words) {
    style = text_fitted(canvas, style, words, room);
    text_draw(canvas, at, style, text_shortened(canvas, style, words, room));
}

static void draw_cell(const ControlsSheet *sheet, Canvas *canvas, Cell cell, Colour fill) {
    const Box box = cell_box(cell);
    if (cell.row == sheet->selected.row &&
        (cell.column == sheet->selected.column || cell.row == RESET_ROW)) {
        panel_draw(canvas, box, (PanelStyle){14, VIOLET, GOLD, 3});
    } else if (box_holds(box, sheet->pointer)) {
        panel_draw(canvas, box, (PanelStyle){.radius = 14, .fill = VIOLET});
    } else if (fill != NO_COLOUR) {
        panel_draw(canvas, box, (PanelStyle){.radius = 14, .fill = fill});
    }
}

static void draw_slot(const ControlsSheet *sheet, Canvas *canvas, BindingSlot slot) {
    const Bindings *bindings = &canvas->settings->controls.bindings;
    const Cell cell = {(int)slot.command, slot.index};
    const Point middle = box_centre(cell_box(cell));
    const int control = slot_control(bindings, slot);
    draw_cell(sheet, canvas, cell, NO_COLOUR);
    if (control == UNBOUND) {
        panel_draw(canvas, box_around(middle, 20, 4), (PanelStyle){.radius = PILL, .fill = PENCIL});
        return;
    }
    const float width = control_width(canvas, sheet->device, control);
    control_draw(canvas, point_moved(middle, -width / 2, 0), sheet->device, control);
    if (slot_is_locked(bindings, slot)) {
        picture_draw_posed(canvas, PICTURE_LOCK, point_moved(middle, width / 2 + 13, 0),
                           (Pose){.scale = 0.5f});
    }
}

static void draw_row(const ControlsSheet *sheet, Canvas *canvas, Command command) {
    static const Colour call_colours[] = {LIME, CORAL, CYAN, GOLD};
    const Box row = row_box((int)command);
    const Colour colour = command_is_for_runs(command) ? call_colours[command] : WHITE;
    panel_draw(canvas, row, (PanelStyle){.radius = 14, .fill = PLUM});
    draw_line(canvas, (Point){row.x + 20, box_centre(row).y}, SLOTS_LEFT - row.x - 28,
              (TextStyle){TEXT_BODY, colour, ALIGN_LEFT, LETTERS_BOLD}, command_name(command));
    for (int index = 0; index < BINDING_SLOTS; index++) {
        draw_slot(sheet, canvas, (BindingSlot){sheet->hardware, command, index});
    }
}

static void draw_reset(const ControlsSheet *sheet, Canvas *canvas) {
    const Cell cell = {RESET_ROW, 0};
    draw_cell(sheet, canvas, cell, PLUM);
    draw_line(canvas, box_centre(cell_box(cell)), cell_box(cell).w - 24,
              (TextStyle){TEXT_BODY, sheet->reset_asked ? GOLD : WHITE, ALIGN_CENTRE, LETTERS_BOLD},
              sheet->reset_asked ? phrase("Sure? Choose it again to reset")
                                 : phrase("Reset to defaults"));
}

static void draw_news(const ControlsSheet *sheet, Canvas *canvas) {
    TextStyle style = {TEXT_BODY, sheet->news_is_refusal ? CORAL : GOLD, ALIGN_CENTRE,
                       LETTERS_PLAIN};
    Phrase news = sheet->news;
    if (news.text[0] == '\0') {
        style.colour = LILAC;
        news = sheet->hardware == HARDWARE_KEYBOARD
                   ? phrase("The arrows, Enter and Esc always work in menus.")
                   : phrase("The d-pad, the left stick, %s and %s always work in menus.",
                            control_name(sheet->device, PAD_A).text,
                            control_name(sheet->device, PAD_B).text);
    }
    draw_line(canvas, (Point){box_centre(SHEET).x, 608}, row_box(0).w, style, news);
}

static void draw_listening(const ControlsSheet *sheet, Canvas *canvas) {
    const Point top = {box_centre(listening_card).x, listening_card.y};
    const float room = listening_card.w - 48;
    const Box track = box_around(point_moved(top, 0, 142), 480, 14);
    const int cancel = canvas->device == DEVICE_KEYBOARD ? (int)KEY_ESCAPE : (int)PAD_START;
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 0.75f);
    card_draw(canvas, listening_card, GOLD);
    draw_line(canvas, point_moved(top, 0, 52), room,
              (TextStyle){TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              command_name(selected_slot(sheet).command));
    draw_line(canvas, point_moved(top, 0, 104), room,
              (TextStyle){TEXT_LARGE, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
              sheet->hardware == HARDWARE_KEYBOARD ? phrase("Press the new key.")
                                                   : phrase("Press a button, or push a stick."));
    panel_draw(canvas, track, (PanelStyle){.radius = PILL, .fill = PLUM});
    canvas_clip(canvas, (Box){track.x, track.y, track.w * sheet->patience, track.h});
    panel_draw(canvas, track, (PanelStyle){.radius = PILL, .fill = CYAN});
    canvas_unclip(canvas);
    draw_line(
        canvas, point_moved(top, 0, 182), room,
        (TextStyle){TEXT_BODY, LILAC, ALIGN_CENTRE, LETTERS_PLAIN},
        phrase("To cancel, press %s or just wait.", control_name(canvas->device, cancel).text));
    button_draw(canvas, LISTENING_CANCEL, (ButtonLook){VIOLET, WHITE, 0, false}, phrase("Cancel"));
    button_draw(canvas, LISTENING_CLEAR, (ButtonLook){VIOLET, WHITE, 0, false},
                phrase("Clear the slot"));
}

void controls_sheet_draw(const ControlsSheet *sheet, Canvas *canvas) {
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        draw_row(sheet, canvas, command);
    }
    draw_reset(sheet, canvas);
    draw_news(sheet, canvas);
    if (sheet->patience > 0) {
        draw_listening(sheet, canvas);
    }
}
