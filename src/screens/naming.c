// Asks for a name, which is typed or picked out letter by letter.
#include "letter_board.h"
#include "menu.h"
#include "screens.h"

static const Box field = {172, 104, 680, 76};
static const Box news = {172, 184, 680, 60};
static const Box keys = {172, 248, 680, 378};

typedef struct {
    Screen screen;
    Phrase title;
    Name *name;
    Typed typed;
    LetterBoard board;
    bool on_board; // and otherwise on Done
    Error refusal;
} Naming;

static void finish(Naming *naming, Ui *ui) {
    Name name;
    if (name_read(naming->typed.text, &name, &naming->refusal)) {
        *naming->name = name;
        stack_pop(&ui->stack);
    }
    sound_play(ui->sound, naming->refusal.text[0] ? CUE_DENIED : CUE_MENU_CONFIRM, 0);
}

static void steer(Naming *naming, Ui *ui, const Input *input) {
    const int down = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int row = ((naming->on_board ? naming->board.row : BOARD_ROWS) + down + BOARD_ROWS + 1) %
                    (BOARD_ROWS + 1);
    letter_board_step(&naming->board, step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT));
    naming->on_board = row < BOARD_ROWS;
    naming->board.row = int_min(row, BOARD_ROWS - 1);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Naming *naming = (Naming *)screen;
    const bool on_key = letter_board_point(&naming->board, input, keys);
    naming->on_board = on_key || (naming->on_board && input->kind != INPUT_TEXT);
    if (input->kind != INPUT_POINT && input->kind != INPUT_RELEASE) {
        naming->refusal = (Error){0};
    }
    if (sheet_left(ui, input)) {
        return;
    }
    if (input->kind == INPUT_TEXT) {
        typed_add(&naming->typed, (Word){input->text, SDL_strlen(input->text)});
    } else if (input_pressed_or_held(input, BUTTON_ERASE | BUTTON_AGAIN)) {
        typed_erase(&naming->typed);
    } else if (button_used(input, naming->on_board ? BUTTON_PAUSE : BUTTON_CONFIRM,
                           sheet_slot(SLOT_ACTION))) {
        finish(naming, ui);
    } else if (input_pressed(input, BUTTON_CONFIRM) || (on_key && input->kind == INPUT_CLICK)) {
        letter_board_press(&naming->board, &naming->typed);
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    } else {
        steer(naming, ui, input);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Naming *naming = (Naming *)screen;
    sheet_begin(ui, screen, naming->title, (Phrase){""});
    typing_field_draw(ui, field, naming->typed.text, true);
    prose_draw(ui->canvas, news, text_plain(TEXT_BODY, CORAL, ALIGN_CENTRE),
               phrase_of_message(naming->refusal.text));
    letter_board_draw(&naming->board, ui->canvas, keys, &naming->typed, naming->on_board);
    link_draw(ui->canvas, sheet_slot(SLOT_ACTION), !naming->on_board, phrase("Done"));
}

Screen *naming_screen(const Ui *ui, Phrase title, Name *name) {
    static const ScreenKind kind = {"naming", .take = take, .draw = draw, .is_sheet = true,
                                    .typing = TYPING_TEXT};
    Naming *naming = screen_new(&kind, sizeof *naming);
    *naming =
        (Naming){naming->screen, title, name, .on_board = ui->canvas->device != DEVICE_KEYBOARD};
    typed_add(&naming->typed, word_of(name->text));
    return &naming->screen;
}
