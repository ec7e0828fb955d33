// Makes a profile, or changes or removes one. Its name is typed, or picked out letter by letter.
#include "letter_board.h"
#include "menu.h"
#include "screens.h"
#include "view/motion.h"
#include "view/panel.h"

enum { FACE_WIDTH = 250, FIELD_HEIGHT = 76, NEWS_HEIGHT = 64 };

// From the top. The last two share a row.
typedef enum { ON_NAME, ON_BOARD, ON_REMOVE, ON_SAVE } Spot;

typedef struct {
    Screen screen;
    const GameData *data;
    SaveQueue *saves;
    int64_t *saved;
    Profile profile; // with no id if it is new
    Typed typed;
    LetterBoard board;
    Spot focus;
    Error refusal; // of the last try to save
} Editor;

typedef enum { PART_FACE, PART_FIELD, PART_NEWS, PART_BOARD } Part;

static Box part_box(Part part) {
    Box rest = SHEET_BODY;
    const Box face = cut_left(&rest, FACE_WIDTH);
    cut_left(&rest, 16);
    const Box field = cut_top(&rest, FIELD_HEIGHT);
    const Box news = cut_top(&rest, NEWS_HEIGHT);
    return (Box[]){face, field, news, rest}[part];
}

// Back for -1, and on for 1.
static Box face_arrow_box(int step) {
    return box_around(point_moved(box_foot(part_box(PART_FACE)), 88 * (float)step, -40), 48, 48);
}

static bool is_new(const Editor *editor) {
    return editor->profile.id == NO_PROFILE;
}

static void save(Editor *editor, Ui *ui) {
    const Household *household = &editor->saves->household;
    Profile profile = editor->profile;
    if (!(is_new(editor) ? household_make : household_rename)(household, editor->typed.text,
                                                              &profile, &editor->refusal)) {
        sound_play(ui->sound, CUE_DENIED, 0);
        return;
    }
    profile.face = editor->profile.face;
    save_queue_put_profile(editor->saves, &profile);
    *editor->saved = profile.id;
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    stack_pop(&ui->stack);
}

static void remove_if_agreed(Ui *ui, void *context, bool yes) {
    Editor *editor = context;
    SaveQueue *saves = editor->saves;
    Profile profile = editor->profile;
    if (yes && household_remove(&saves->household, &profile, &editor->refusal)) {
        save_queue_put_profile(saves, &profile);
        if (saves->profile == profile.id) {
            save_queue_switch(saves, household_member(&saves->household, 0)->id);
        }
        stack_pop(&ui->stack);
    }
}

static void ask_to_remove(Editor *editor, Ui *ui) {
    Profile trial = editor->profile;
    if (!household_remove(&editor->saves->household, &trial, &editor->refusal)) {
        sound_play(ui->sound, CUE_DENIED, 0);
        return;
    }
    stack_push(&ui->stack, question_screen((Question){
                               phrase("Remove this profile?"),
                               phrase("The scores of %s stay on the tables. The rest is set aside, "
                                      "and you can bring it back.",
                                      trial.name.text),
                               phrase("Keep it"), phrase("Remove it"), remove_if_agreed, editor}));
}

static void turn_face(Editor *editor, int step) {
    const int count = editor->data->faces.count;
    editor->profile.face = (editor->profile.face + step + count) % count;
}

static void steer(Editor *editor, Ui *ui, const Input *input) {
    const int down = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int right = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    LetterBoard *board = &editor->board;
    if (editor->focus == ON_NAME) {
        turn_face(editor, right);
        editor->focus = down > 0 ? ON_BOARD : down < 0 ? ON_SAVE : ON_NAME;
        board->row = 0;
    } else if (editor->focus == ON_BOARD) {
        const int row = board->row + down;
        letter_board_step(board, right);
        editor->focus = row < 0 ? ON_NAME : row == BOARD_ROWS ? ON_SAVE : ON_BOARD;
        board->row = int_clamp(row, 0, BOARD_ROWS - 1);
    } else if (down != 0) {
        editor->focus = down < 0 ? ON_BOARD : ON_NAME;
        board->row = BOARD_ROWS - 1;
    } else if (right != 0) {
        editor->focus = right < 0 && !is_new(editor) ? ON_REMOVE : ON_SAVE;
    }
}

// Returns whether it is on something that a click presses.
static bool follow_pointer(Editor *editor, const Input *input) {
    turn_face(editor,
              button_used(input, 0, face_arrow_box(1)) - button_used(input, 0, face_arrow_box(-1)));
    if (letter_board_point(&editor->board, input, part_box(PART_BOARD))) {
        editor->focus = ON_BOARD;
    } else if (points_at(input, sheet_slot(SLOT_ACTION))) {
        editor->focus = ON_SAVE;
    } else if (points_at(input, sheet_slot(SLOT_EXTRA)) && !is_new(editor)) {
        editor->focus = ON_REMOVE;
    } else {
        return false;
    }
    return true;
}

static void press(Editor *editor, Ui *ui) {
    if (editor->focus == ON_BOARD) {
        letter_board_press(&editor->board, &editor->typed);
        editor->refusal = (Error){0};
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    } else if (editor->focus == ON_REMOVE) {
        ask_to_remove(editor, ui);
    } else {
        save(editor, ui);
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Editor *editor = (Editor *)screen;
    const bool clicked = follow_pointer(editor, input) && input->kind == INPUT_CLICK;
    if (sheet_left(ui, input)) {
        return;
    }
    if (input->kind == INPUT_TEXT) {
        typed_add(&editor->typed, (Word){input->text, SDL_strlen(input->text)});
        editor->focus = ON_NAME;
        editor->refusal = (Error){0};
    } else if (input_pressed_or_held(input, BUTTON_ERASE | BUTTON_AGAIN)) {
        typed_erase(&editor->typed);
        editor->refusal = (Error){0};
    } else if (input_pressed(input, BUTTON_PAUSE)) {
        save(editor, ui);
    } else if (clicked || input_pressed(input, BUTTON_CONFIRM)) {
        press(editor, ui);
    } else {
        steer(editor, ui, input);
    }
}

static void draw_face(const Editor *editor, Canvas *canvas) {
    Box rest = tile_draw(canvas, part_box(PART_FACE), editor->focus == ON_NAME);
    const Box foot = cut_bottom(&rest, 56);
    const CatPose pose = cat_idle(canvas, profile_face(&editor->profile, &editor->data->faces),
                                  point_moved(box_foot(rest), 0, -50), 0.62f,
                                  editor->refusal.text[0] ? FACE_SAD : FACE_JOY);
    cat_draw(canvas, &pose);
    arrow_draw(canvas, face_arrow_box(-1), PICTURE_ARROW_LEFT, NIGHT);
    arrow_draw(canvas, face_arrow_box(1), PICTURE_ARROW_RIGHT, NIGHT);
    label_draw(canvas, box_inset(foot, 50, 0), text_centred(TEXT_BODY, WHITE), phrase("Face"));
}

static Phrase help_text(const Editor *editor, const Canvas *canvas) {
    if (canvas->device == DEVICE_KEYBOARD) {
        return phrase("Type a name. Left and Right change the face.");
    }
    return editor->focus == ON_NAME
               ? phrase("Left and right change the face. Down for the letters.")
               : phrase("%s deletes, and %s saves. Up for the face.",
                        prompt_name(canvas, BUTTON_AGAIN).text,
                        prompt_name(canvas, BUTTON_PAUSE).text);
}

static void draw(Screen *screen, Ui *ui) {
    const Editor *editor = (Editor *)screen;
    const bool refused = editor->refusal.text[0] != '\0';
    const bool confirm_saves = editor->focus == ON_NAME || editor->focus == ON_SAVE;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, is_new(editor) ? phrase("New profile") : phrase("Your profile"),
                (Phrase){""});
    draw_face(editor, canvas);
    typing_field_draw(ui, part_box(PART_FIELD), editor->typed.text, editor->focus == ON_NAME);
    prose_draw(canvas, part_box(PART_NEWS),
               text_plain(TEXT_BODY, refused ? CORAL : LILAC, ALIGN_CENTRE),
               refused ? phrase_of_message(editor->refusal.text) : help_text(editor, canvas));
    letter_board_draw(&editor->board, canvas, part_box(PART_BOARD), &editor->typed,
                      editor->focus == ON_BOARD);
    button_draw(
        canvas, sheet_slot(SLOT_ACTION),
        (ButtonLook){GREEN, WHITE, confirm_saves ? BUTTON_CONFIRM : 0, editor->focus == ON_SAVE},
        phrase("Save"));
    if (!is_new(editor)) {
        const bool on = editor->focus == ON_REMOVE;
        button_draw(canvas, sheet_slot(SLOT_EXTRA),
                    (ButtonLook){RED, WHITE, on ? BUTTON_CONFIRM : 0, on}, phrase("Remove"));
    }
}

Screen *profile_editor_screen(const Ui *ui, const GameData *data, SaveQueue *saves, int64_t profile,
                              int64_t *saved) {
    static const ScreenKind kind = {"profile editor", .take = take, .draw = draw, .is_sheet = true,
                                    .typing = TYPING_TEXT};
    const Profile *known = household_find(&saves->household, profile);
    Editor *editor = screen_new(&kind, sizeof *editor);
    *editor =
        (Editor){editor->screen, data, saves,
                 .profile = known ? *known : (Profile){NO_PROFILE, .face = saves->household.count},
                 .focus = ui->canvas->device == DEVICE_KEYBOARD ? ON_NAME : ON_BOARD};
    editor->saved = saved;
    typed_add(&editor->typed, word_of(editor->profile.name.text));
    return &editor->screen;
}
