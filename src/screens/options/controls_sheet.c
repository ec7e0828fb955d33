#include "controls_sheet.h"

#include "listening.h"
#include "menu.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { NEWS_ROW = CONTROL_ROWS, NAME_WIDTH = 328 };

static Box row_box(int row) {
    return box_row(SHEET_BODY, row, NEWS_ROW + 1, 4);
}

Box cell_box(Cell cell) {
    Box slots = row_box(cell.row);
    cut_left(&slots, NAME_WIDTH);
    return cell.row == RESET_ROW ? slots : box_column(slots, cell.column, BINDING_SLOTS, 0);
}

Phrase command_name(Command command) {
    static const char *const names[COMMAND_COUNT] = {MARKED("Let in"),
                                                     MARKED("Turn away"),
                                                     MARKED("Catch, favour 1"),
                                                     MARKED("Happy Hour, favour 2"),
                                                     MARKED("Shut door"),
                                                     MARKED("Pause"),
                                                     MARKED("Confirm"),
                                                     MARKED("Back"),
                                                     MARKED("Sign and play again"),
                                                     MARKED("Full screen")};
    return phrase("%s", translated(names[command]));
}

static void draw_cell(const ControlsSheet *sheet, Canvas *canvas, Cell cell, Colour fill) {
    const Box box = cell_box(cell);
    if (cell.row == sheet->selected.row &&
        (cell.column == sheet->selected.column || cell.row == RESET_ROW)) {
        row_draw(canvas, box, true);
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
    static const Colour call_colours[] = {LIME, CORAL, CYAN, GOLD, LILAC};
    Box row = row_box((int)command);
    const Colour colour = command_is_for_runs(command) ? call_colours[command] : WHITE;
    row_draw(canvas, row, false);
    label_draw(canvas, box_inset(cut_left(&row, NAME_WIDTH), 16, 0), text_left(TEXT_BODY, colour),
               command_name(command));
    for (int index = 0; index < BINDING_SLOTS; index++) {
        draw_slot(sheet, canvas, (BindingSlot){sheet->hardware, command, index});
    }
}

static void draw_reset(const ControlsSheet *sheet, Canvas *canvas) {
    const Cell cell = {RESET_ROW, 0};
    draw_cell(sheet, canvas, cell, PLUM);
    label_draw(canvas, box_inset(cell_box(cell), 12, 0),
               text_centred(TEXT_BODY, sheet->reset_asked ? GOLD : WHITE),
               sheet->reset_asked ? phrase("Sure? Choose it again to reset")
                                  : phrase("Reset to defaults"));
}

static Phrase note_on_selection(const ControlsSheet *sheet) {
    switch (sheet->selected.row) {
    case COMMAND_CATCH:
        return phrase("Catches a tip. In the Residency, uses your first favour. In Double Door, "
                      "blows whistles.");
    case COMMAND_HAPPY_HOUR:
        return phrase("Starts Happy Hour. In the Residency, uses your second favour. In Double "
                      "Door, spends whistles.");
    case COMMAND_SHUT_DOOR:
        return phrase("In the Residency, ends the night once the rent is met.");
    default:
        return sheet->hardware == HARDWARE_KEYBOARD
                   ? phrase("The arrows, Enter and Esc always work in menus.")
                   : phrase("The d-pad, the left stick, %s and %s always work in menus.",
                            control_name(sheet->device, PAD_A).text,
                            control_name(sheet->device, PAD_B).text);
    }
}

static void draw_news(const ControlsSheet *sheet, Canvas *canvas) {
    TextStyle style = text_plain(TEXT_BODY, sheet->news_is_refusal ? CORAL : GOLD, ALIGN_CENTRE);
    Phrase news = sheet->news;
    if (news.text[0] == '\0') {
        style.colour = LILAC;
        news = note_on_selection(sheet);
    }
    prose_draw(canvas, box_moved(box_inset(row_box(NEWS_ROW), 0, -2), 0, 4), style, news);
}

void controls_sheet_draw(const ControlsSheet *sheet, Canvas *canvas) {
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        draw_row(sheet, canvas, command);
    }
    draw_reset(sheet, canvas);
    draw_news(sheet, canvas);
    if (sheet->patience > 0) {
        listening_draw(canvas, sheet->hardware, command_name(selected_slot(sheet).command),
                       sheet->patience, phrase("Clear the slot"));
    }
}
