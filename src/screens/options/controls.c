// Rebinding the keyboard or the pad. Any device can work the screen for either.
#include "controls_sheet.h"
#include "listening.h"
#include "menu.h"
#include "platform/input_map.h"
#include "screens.h"

#include <string.h>

typedef struct {
    Screen screen;
    ControlsSheet sheet;
    bool just_heard; // the control that ended the listening may still be held, and must not steer
} Rebinder;

static Phrase news_of(const ControlsSheet *sheet, Rebinding change, int control, int old) {
    const Phrase name = control_name(sheet->device, control);
    const Phrase old_name = control_name(sheet->device, old);
    const Phrase other = command_name(change.other);
    switch (change.outcome) {
    case REBIND_MOVED:
        return phrase("%s has moved here from “%s”.", name.text, other.text);
    case REBIND_SWAPPED:
        return phrase("%s has moved here from “%s”, which gets %s instead.", name.text, other.text,
                      old_name.text);
    case REBIND_UNSUITED:
        return control_duty(sheet->hardware, control) == DUTY_NONE
                   ? phrase("%s types your initials, so it cannot also sign them.", name.text)
                   : phrase("The menus need %s, so it cannot be used for “%s”.", name.text,
                            other.text);
    case REBIND_NEEDED:
        return phrase("That would leave “%s” with nothing. Give it another first.", other.text);
    case REBIND_LOCKED:
        return phrase("%s stays, so that there is always a way out.", old_name.text);
    default:
        return control == UNBOUND
                   ? phrase("%s is no longer set for “%s”.", old_name.text, other.text)
                   : phrase("%s is set for “%s”.", name.text, other.text);
    }
}

static void tell(ControlsSheet *sheet, Ui *ui, Phrase news, bool refusal) {
    sheet->news = news;
    sheet->news_is_refusal = refusal;
    sound_play(ui->sound, refusal ? CUE_MENU_BACK : CUE_MENU_CONFIRM, 0);
}

// UNBOUND clears the slot.
static void put(ControlsSheet *sheet, Ui *ui, int control) {
    Bindings *bindings = sheet->bindings;
    const BindingSlot slot = selected_slot(sheet);
    const int old = slot_control(bindings, slot);
    if (control == UNBOUND && old == UNBOUND) {
        return;
    }
    const Rebinding change = rebind(bindings, slot, control);
    const bool refused = change.outcome >= REBIND_UNSUITED;
    if (!refused && control != UNBOUND) {
        sheet->selected.column =
            binding_slot_of(bindings->of[slot.hardware][slot.command], control);
    }
    tell(sheet, ui, news_of(sheet, change, control, old), refused);
}

static void choose(ControlsSheet *sheet, Ui *ui) {
    sheet->news = (Phrase){""};
    if (sheet->selected.row == RESET_ROW) {
        if (sheet->reset_asked) {
            const Bindings defaults = bindings_default();
            memcpy(sheet->bindings->of[sheet->hardware], defaults.of[sheet->hardware],
                   sizeof defaults.of[0]);
            tell(sheet, ui, phrase("These controls are back to their defaults."), false);
        }
        sheet->reset_asked = !sheet->reset_asked;
    } else if (slot_is_locked(sheet->bindings, selected_slot(sheet))) {
        put(sheet, ui, UNBOUND); // which is refused, with the reason
    } else {
        sheet->patience = 1;
    }
}

static void listen_to(Rebinder *rebinder, Ui *ui, const Input *input) {
    ControlsSheet *sheet = &rebinder->sheet;
    const bool offered = input->control != UNBOUND && !input->repeat &&
                         input->hardware == sheet->hardware &&
                         control_duty(input->hardware, input->control) != DUTY_PAUSE;
    if (offered && input->letter && sheet->selected.row == COMMAND_AGAIN) {
        // Some layouts have letters where a US keyboard, which rebind goes by, has none.
        tell(sheet, ui,
             news_of(sheet, (Rebinding){REBIND_UNSUITED, COMMAND_AGAIN}, input->control, UNBOUND),
             true);
    } else if (offered) {
        put(sheet, ui, input->control);
    } else if (button_used(input, 0, dialog_button_box(LISTENING_OTHER))) {
        put(sheet, ui, UNBOUND);
    } else if (listening_is_cancelled(input)) {
        sound_play(ui->sound, CUE_MENU_BACK, 0);
    } else {
        return;
    }
    sheet->patience = 0;
    rebinder->just_heard = true;
}

static void select_cell(ControlsSheet *sheet, Cell cell) {
    sheet->reset_asked = sheet->reset_asked && cell.row == RESET_ROW;
    sheet->selected = cell;
}

static void steer(ControlsSheet *sheet, Ui *ui, const Input *input) {
    const int down = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int right = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    select_cell(sheet, (Cell){(sheet->selected.row + down + CONTROL_ROWS) % CONTROL_ROWS,
                              int_clamp(sheet->selected.column + right, 0, BINDING_SLOTS - 1)});
}

// Pointing selects nothing, or the way down to the buttons would change what they act on.
static bool click_cell(ControlsSheet *sheet, Ui *ui, const Input *input) {
    for (int i = 0; i < CONTROL_ROWS * BINDING_SLOTS; i++) {
        const Cell cell = {i / BINDING_SLOTS, i % BINDING_SLOTS};
        if (button_used(input, 0, cell_box(cell))) {
            select_cell(sheet, cell);
            sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
            return true;
        }
    }
    return false;
}

// A pad has no erase, and a keyboard's may have been given to something else.
static Button clear_button(const ControlsSheet *sheet, const Ui *ui) {
    const int erase =
        button_control(sheet->bindings, device_hardware(ui->canvas->device), BUTTON_ERASE);
    return erase == UNBOUND ? BUTTON_AGAIN : BUTTON_ERASE;
}

static void follow_device(ControlsSheet *sheet, const Ui *ui) {
    if (device_hardware(ui->canvas->device) == sheet->hardware) {
        sheet->device = ui->canvas->device;
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Rebinder *rebinder = (Rebinder *)screen;
    ControlsSheet *sheet = &rebinder->sheet;
    const bool still_held = input->repeat && input->control != UNBOUND;
    if (rebinder->just_heard && still_held) {
        return;
    }
    rebinder->just_heard = rebinder->just_heard && input->control == UNBOUND;
    follow_device(sheet, ui);
    sheet->pointer = input->kind == INPUT_POINT ? input->pointer : (Point){0};
    if (sheet->patience > 0) {
        listen_to(rebinder, ui, input);
    } else if (click_cell(sheet, ui, input) || sheet_take(ui, input)) {
        choose(sheet, ui);
    } else if (sheet->selected.row != RESET_ROW &&
               sheet_extra_used(ui, input, clear_button(sheet, ui))) {
        put(sheet, ui, UNBOUND);
    } else {
        steer(sheet, ui, input);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    ControlsSheet *sheet = &((Rebinder *)screen)->sheet;
    if (listening_runs_out(&sheet->patience, elapsed.seconds)) {
        tell(sheet, ui, phrase("Nothing was pressed, so nothing has changed."), true);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const ControlsSheet *sheet = &((Rebinder *)screen)->sheet;
    const bool on_slot = sheet->selected.row != RESET_ROW;
    sheet_begin(ui, screen,
                sheet->hardware == HARDWARE_KEYBOARD ? phrase("Keyboard") : phrase("Gamepad"),
                on_slot ? phrase("Change") : phrase("Reset"));
    if (on_slot) {
        sheet_extra_draw(ui->canvas, clear_button(sheet, ui), phrase("Clear the slot"));
    }
    controls_sheet_draw(sheet, ui->canvas);
}

Screen *controls_screen(const Ui *ui, Bindings *bindings, Hardware hardware) {
    static const ScreenKind kind = {"controls", .take = take, .update = update, .draw = draw,
                                    .is_sheet = true};
    Rebinder *rebinder = screen_new(&kind, sizeof *rebinder);
    rebinder->sheet.hardware = hardware;
    rebinder->sheet.device = hardware == HARDWARE_KEYBOARD ? DEVICE_KEYBOARD : DEVICE_XBOX;
    rebinder->sheet.bindings = bindings;
    follow_device(&rebinder->sheet, ui);
    return &rebinder->screen;
}
