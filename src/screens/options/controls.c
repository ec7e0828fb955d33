// Rebinding the keyboard or the pad. Any device can work the screen for either.
#include "controls_sheet.h"
#include "menu.h"
#include "platform/input_map.h"
#include "routes.h"

#include <string.h>

static const float listening_seconds = 5;

typedef struct {
    Screen screen;
    ControlsSheet sheet;
    bool just_heard; // the control that ended the listening may still be held, and must not steer
} Rebinder;

static Bindings *bindings_of(App *app) {
    return &app->settings->controls.bindings;
}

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

static void tell(ControlsSheet *sheet, App *app, Phrase news, bool refusal) {
    sheet->news = news;
    sheet->news_is_refusal = refusal;
    sound_play(app->sound, refusal ? CUE_MENU_BACK : CUE_MENU_CONFIRM, 0);
}

// UNBOUND clears the slot.
static void put(ControlsSheet *sheet, App *app, int control) {
    Bindings *bindings = bindings_of(app);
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
    tell(sheet, app, news_of(sheet, change, control, old), refused);
}

static void choose(ControlsSheet *sheet, App *app) {
    sheet->news = (Phrase){""};
    if (sheet->selected.row == RESET_ROW) {
        if (sheet->reset_asked) {
            const Bindings defaults = bindings_default();
            memcpy(bindings_of(app)->of[sheet->hardware], defaults.of[sheet->hardware],
                   sizeof defaults.of[0]);
            tell(sheet, app, phrase("These controls are back to their defaults."), false);
        }
        sheet->reset_asked = !sheet->reset_asked;
    } else if (slot_is_locked(bindings_of(app), selected_slot(sheet))) {
        put(sheet, app, UNBOUND); // which is refused, with the reason
    } else {
        sheet->patience = 1;
    }
}

static void listen_to(Rebinder *rebinder, App *app, const Input *input) {
    ControlsSheet *sheet = &rebinder->sheet;
    const bool offered = input->control != UNBOUND && !input->repeat &&
                         input->hardware == sheet->hardware &&
                         control_duty(input->hardware, input->control) != DUTY_PAUSE;
    if (offered && input->letter && sheet->selected.row == COMMAND_AGAIN) {
        // Some layouts have letters where a US keyboard, which rebind goes by, has none.
        tell(sheet, app,
             news_of(sheet, (Rebinding){REBIND_UNSUITED, COMMAND_AGAIN}, input->control, UNBOUND),
             true);
    } else if (offered) {
        put(sheet, app, input->control);
    } else if (button_used(input, 0, LISTENING_CLEAR)) {
        put(sheet, app, UNBOUND);
    } else if (input_pressed(input, BUTTON_BACK | BUTTON_PAUSE) || input->kind == INPUT_CLICK ||
               input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_PAD_LOST) {
        sound_play(app->sound, CUE_MENU_BACK, 0);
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

static void steer(ControlsSheet *sheet, App *app, const Input *input) {
    const int down = step_taken(app, input, BUTTON_UP, BUTTON_DOWN);
    const int right = step_taken(app, input, BUTTON_LEFT, BUTTON_RIGHT);
    select_cell(sheet, (Cell){(sheet->selected.row + down + CONTROL_ROWS) % CONTROL_ROWS,
                              int_clamp(sheet->selected.column + right, 0, BINDING_SLOTS - 1)});
}

// Pointing selects nothing, or the way down to the buttons would change what they act on.
static bool click_cell(ControlsSheet *sheet, App *app, const Input *input) {
    for (int i = 0; i < CONTROL_ROWS * BINDING_SLOTS; i++) {
        const Cell cell = {i / BINDING_SLOTS, i % BINDING_SLOTS};
        if (button_used(input, 0, cell_box(cell))) {
            select_cell(sheet, cell);
            sound_play(app->sound, CUE_MENU_CONFIRM, 0);
            return true;
        }
    }
    return false;
}

// A pad has no erase, and a keyboard's may have been given to something else.
static Button clear_button(App *app) {
    const int erase =
        button_control(bindings_of(app), device_hardware(app->canvas->device), BUTTON_ERASE);
    return erase == UNBOUND ? BUTTON_AGAIN : BUTTON_ERASE;
}

static void follow_device(ControlsSheet *sheet, const App *app) {
    if (device_hardware(app->canvas->device) == sheet->hardware) {
        sheet->device = app->canvas->device;
    }
}

static void take(Screen *screen, App *app, const Input *input) {
    Rebinder *rebinder = (Rebinder *)screen;
    ControlsSheet *sheet = &rebinder->sheet;
    const bool still_held = input->repeat && input->control != UNBOUND;
    if (rebinder->just_heard && still_held) {
        return;
    }
    rebinder->just_heard = rebinder->just_heard && input->control == UNBOUND;
    follow_device(sheet, app);
    sheet->pointer = input->kind == INPUT_POINT ? input->pointer : (Point){0};
    if (sheet->patience > 0) {
        listen_to(rebinder, app, input);
    } else if (click_cell(sheet, app, input) || sheet_take(app, input)) {
        choose(sheet, app);
    } else if (sheet->selected.row != RESET_ROW &&
               sheet_extra_used(app, input, clear_button(app))) {
        put(sheet, app, UNBOUND);
    } else {
        steer(sheet, app, input);
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    ControlsSheet *sheet = &((Rebinder *)screen)->sheet;
    if (sheet->patience > 0) {
        sheet->patience -= elapsed.seconds / listening_seconds;
        if (sheet->patience <= 0) {
            tell(sheet, app, phrase("Nothing was pressed, so nothing has changed."), true);
        }
    }
}

static void draw(Screen *screen, App *app) {
    const ControlsSheet *sheet = &((Rebinder *)screen)->sheet;
    const bool on_slot = sheet->selected.row != RESET_ROW;
    sheet_begin(app, screen,
                sheet->hardware == HARDWARE_KEYBOARD ? phrase("Keyboard") : phrase("Gamepad"),
                on_slot ? phrase("Change") : phrase("Reset"));
    if (on_slot) {
        sheet_extra_draw(app->canvas, clear_button(app), phrase("Clear the slot"));
    }
    controls_sheet_draw(sheet, app->canvas);
}

Screen *controls_screen(App *app, Hardware hardware) {
    static const ScreenKind kind = {"controls", .take = take, .update = update, .draw = draw};
    Rebinder *rebinder = screen_new(&kind, sizeof *rebinder);
    rebinder->sheet.hardware = hardware;
    rebinder->sheet.device = hardware == HARDWARE_KEYBOARD ? DEVICE_KEYBOARD : DEVICE_XBOX;
    follow_device(&rebinder->sheet, app);
    return &rebinder->screen;
}
