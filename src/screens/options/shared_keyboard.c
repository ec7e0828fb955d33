// Rebinding the two halves of a keyboard that two players share.
#include "listening.h"
#include "menu.h"
#include "screens.h"
#include "view/side_colours.h"

enum { NAME_WIDTH = 328, ROWS = HALF_COMMAND_COUNT + 2 }; // with the headings and the news

typedef struct {
    Screen screen;
    HalfKeys *halves;
    int slot;
    float patience;
    Phrase news;
} SharedKeyboard;

static Box row_box(int row) {
    return box_row(SHEET_BODY, row, ROWS, 8);
}

static Box cell_box(int row, Half half) {
    Box cells = row_box(row);
    cut_left(&cells, NAME_WIDTH);
    return box_column(cells, (int)half, HALF_COUNT, 0);
}

static Box slot_box(int slot) {
    return cell_box(1 + (int)slot_command(slot), slot_half(slot));
}

static Phrase command_name(HalfCommand command) {
    const Phrase names[HALF_COMMAND_COUNT] = {phrase("Let in"), phrase("Turn away"),
                                              phrase("Blow whistles"), phrase("Spend whistles"),
                                              phrase("Confirm")};
    return names[command];
}

static void put(SharedKeyboard *shared, Ui *ui, int key) {
    const Phrase name = control_name(DEVICE_KEYBOARD, key);
    const int other = half_keys_put(shared->halves, shared->slot, key);
    shared->news = other < 0
                       ? phrase("%s is set for “%s”.", name.text,
                                command_name(slot_command(shared->slot)).text)
                       : phrase("%s has moved here from “%s”, which gets %s instead.", name.text,
                                command_name(slot_command(other)).text,
                                control_name(DEVICE_KEYBOARD, shared->halves->keys[other]).text);
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
}

static void listen_to(SharedKeyboard *shared, Ui *ui, const Input *input) {
    if (input->hardware == HARDWARE_KEYBOARD && key_suits_a_half(input->control)) {
        put(shared, ui, input->control);
    } else if (button_used(input, 0, dialog_button_box(LISTENING_OTHER))) {
        put(shared, ui, settings_default().controls.halves.keys[shared->slot]);
    } else if (listening_is_cancelled(input)) {
        sound_play(ui->sound, CUE_MENU_BACK, 0);
    } else {
        return;
    }
    shared->patience = 0;
}

static void steer(SharedKeyboard *shared, Ui *ui, const Input *input) {
    const int row = (int)slot_command(shared->slot) + step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int half =
        (int)slot_half(shared->slot) + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    shared->slot = half_slot((Half)int_clamp(half, 0, HALF_COUNT - 1),
                             (HalfCommand)((row + HALF_COMMAND_COUNT) % HALF_COMMAND_COUNT));
    for (int slot = 0; slot < HALF_SLOTS; slot++) {
        shared->slot = button_used(input, 0, slot_box(slot)) ? slot : shared->slot;
    }
}

// Nothing repeats, as the key that was just bound may still be held.
static void take(Screen *screen, Ui *ui, const Input *input) {
    SharedKeyboard *shared = (SharedKeyboard *)screen;
    if (input->repeat) {
        return;
    }
    if (shared->patience > 0) {
        listen_to(shared, ui, input);
        return;
    }
    steer(shared, ui, input);
    if (sheet_take(ui, input) || button_used(input, 0, slot_box(shared->slot))) {
        shared->patience = 1;
    } else if (sheet_extra_used(ui, input, BUTTON_AGAIN)) {
        *shared->halves = settings_default().controls.halves;
        shared->news = phrase("These controls are back to their defaults.");
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    SharedKeyboard *shared = (SharedKeyboard *)screen;
    if (listening_runs_out(&shared->patience, elapsed.seconds)) {
        shared->news = phrase("Nothing was pressed, so nothing has changed.");
        sound_play(ui->sound, CUE_MENU_BACK, 0);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const SharedKeyboard *shared = (SharedKeyboard *)screen;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Two on one keyboard"), phrase("Change"));
    sheet_extra_draw(canvas, BUTTON_AGAIN, phrase("Reset to defaults"));
    for (Half half = 0; half < HALF_COUNT; half++) {
        label_draw(canvas, cell_box(0, half), text_centred(TEXT_BODY, side_colour((int)half)),
                   grip_name(SIDES_ON_KEYBOARD.of[half]));
    }
    for (HalfCommand command = 0; command < HALF_COMMAND_COUNT; command++) {
        Box row = row_box(1 + (int)command);
        row_draw(canvas, row, false);
        label_draw(canvas, box_inset(cut_left(&row, NAME_WIDTH), 16, 0),
                   text_left(TEXT_BODY, WHITE), command_name(command));
    }
    row_draw(canvas, slot_box(shared->slot), true);
    for (int slot = 0; slot < HALF_SLOTS; slot++) {
        const int key = shared->halves->keys[slot];
        const float width = control_width(canvas, DEVICE_KEYBOARD, key);
        control_draw(canvas, point_moved(box_centre(slot_box(slot)), -width / 2, 0),
                     DEVICE_KEYBOARD, key);
    }
    const bool has_news = shared->news.text[0] != '\0';
    prose_draw(
        canvas, row_box(ROWS - 1), text_plain(TEXT_BODY, has_news ? GOLD : LILAC, ALIGN_CENTRE),
        has_news ? shared->news : phrase("For Double Door and Both Paws. Esc always pauses."));
    if (shared->patience > 0) {
        listening_draw(canvas, HARDWARE_KEYBOARD, command_name(slot_command(shared->slot)),
                       shared->patience, phrase("Its usual key"));
    }
}

Screen *shared_keyboard_screen(HalfKeys *halves) {
    static const ScreenKind kind = {"shared keyboard", .take = take, .update = update, .draw = draw,
                                    .is_sheet = true};
    SharedKeyboard *shared = screen_new(&kind, sizeof *shared);
    shared->halves = halves;
    return &shared->screen;
}
