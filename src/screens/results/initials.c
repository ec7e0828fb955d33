// Signing for a place on a table, on the clipboard beside the report. The run was saved under the
// last initials used, so leaving this screen in any way loses nothing.
#include "menu.h"
#include "screens.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

// From the top of the paper down.
enum { PART_HEADING, PART_LETTERS, PART_HELP, PART_DONE };

typedef struct {
    Screen screen;
    LiveGame *game;
    Initials name;
    int cursor; // INITIALS once the last has been typed
} Signing;

static Box part_box(int part) {
    Box rest = box_inset(PAPER_SHEET, 10, 16);
    const Box heading = cut_top(&rest, 104);
    const Box letters = cut_top(&rest, 200);
    const Box done = cut_bottom(&rest, 54);
    return (Box[]){heading, letters, rest, done}[part];
}

static Box letter_box(int place) {
    return box_inset(box_column(part_box(PART_LETTERS), place, INITIALS, 6), 0, 58);
}

// Above a letter for 1, below it for -1.
static Box arrow_box(int place, int step) {
    return box_around(point_moved(box_centre(letter_box(place)), 0, -70 * (float)step), 44, 40);
}

static void turn_letter(char *letter, int step) {
    const int count = (int)strlen(alphabet);
    const int index = (int)strcspn(alphabet, (char[]){*letter, '\0'});
    *letter = alphabet[(index + step + count) % count];
}

static void take_click(Signing *signing, Ui *ui, Point pointer) {
    for (int place = 0; place < INITIALS; place++) {
        for (int step = -1; step <= 1; step += 2) {
            if (box_holds(arrow_box(place, step), pointer)) {
                signing->cursor = place;
                turn_letter(&signing->name.text[place], step);
                sound_play(ui->sound, CUE_MENU_MOVE, 0);
            }
        }
        signing->cursor = box_holds(letter_box(place), pointer) ? place : signing->cursor;
    }
}

// A pad's confirm and back walk along the letters, as on an arcade cabinet.
static int cursor_step(const Signing *signing, Ui *ui, const Input *input) {
    const bool pad = ui->canvas->device != DEVICE_KEYBOARD;
    Buttons back = BUTTON_LEFT | BUTTON_ERASE;
    Buttons forward = BUTTON_RIGHT;
    back |= pad && signing->cursor > 0 ? BUTTON_BACK : 0;
    forward |= pad && signing->cursor < INITIALS - 1 && !(input->buttons & BUTTON_PAUSE)
                   ? BUTTON_CONFIRM
                   : 0;
    return step_taken(ui, input, back, forward);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Signing *signing = (Signing *)screen;
    char *letters = signing->name.text;
    const int place = int_min(signing->cursor, INITIALS - 1);
    if (input->letter) {
        if (!input->repeat) {
            letters[place] = input->letter;
            signing->cursor = place + 1;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
        return;
    }
    const int step = cursor_step(signing, ui, input);
    if (step != 0) {
        const int from = input->buttons & BUTTON_ERASE ? signing->cursor : place;
        signing->cursor = int_clamp(from + step, 0, INITIALS - 1);
    } else if (button_used(input, BUTTON_CONFIRM | BUTTON_BACK, part_box(PART_DONE))) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        stack_pop(&ui->stack);
        ui_go(ui,
              (Route){TO_SCORES, .id = signing->game->id, .table = live_game_table(signing->game)});
    } else if (button_used(input, BUTTON_AGAIN, CLIPBOARD_FOOT)) {
        ui_go(ui, (Route){TO_PLAY, .plan = live_game_again(signing->game)});
    } else if (input->kind == INPUT_CLICK) {
        take_click(signing, ui, input->pointer);
    } else {
        turn_letter(&letters[place], step_taken(ui, input, BUTTON_DOWN, BUTTON_UP));
    }
}

static void draw_letter(Canvas *canvas, int place, char letter, bool current) {
    const Box box = letter_box(place);
    panel_draw(canvas, box, (PanelStyle){14, current ? VIOLET : PAPER_SHADE, INK, 3});
    label_draw(canvas, box, text_centred(TEXT_TITLE, current ? GOLD : INK), phrase("%c", letter));
    for (int step = -1; step <= 1; step += 2) {
        const float nudge = current ? -4 * (float)step * bounce(canvas->beats) : 0;
        const Point at = point_moved(box_centre(arrow_box(place, step)), 0, nudge);
        panel_draw(canvas, box_around(at, 34, 34),
                   (PanelStyle){.radius = PILL, .fill = current ? VIOLET : PAPER_SHADE});
        picture_draw(canvas, step > 0 ? PICTURE_ARROW_UP : PICTURE_ARROW_DOWN, at);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Signing *signing = (Signing *)screen;
    Canvas *canvas = ui->canvas;
    const int current = int_min(signing->cursor, INITIALS - 1);
    const bool typing = canvas->device == DEVICE_KEYBOARD;
    canvas_clip(canvas, PAPER_SHEET);
    canvas->shift.x = PAPER_SHEET.w * (1 - stack_presence(&ui->stack, screen));
    prose_draw(canvas, part_box(PART_HEADING), text_centred(TEXT_LARGE, INK),
               phrase("You're on the ladder!"));
    for (int place = 0; place < INITIALS; place++) {
        draw_letter(canvas, place, signing->name.text[place], place == current);
    }
    prose_draw(canvas, part_box(PART_HELP), text_plain(TEXT_BODY, PENCIL, ALIGN_CENTRE),
               typing ? phrase("Type your three initials.")
                      : phrase("Up and down pick each letter."));
    button_draw(canvas, part_box(PART_DONE), (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false},
                typing || current == INITIALS - 1 ? phrase("Sign") : phrase("Next"));
    canvas_unclip(canvas);
    canvas->shift.x = 0;
    hint_draw(canvas, CLIPBOARD_FOOT, BUTTON_AGAIN, phrase("Sign and play"));
}

static void sign(Screen *screen, Ui *ui) {
    const Signing *signing = (Signing *)screen;
    (void)ui;
    live_game_sign(signing->game, signing->name);
}

Screen *initials_screen(LiveGame *game) {
    static const ScreenKind kind = {"initials", .take = take, .draw = draw, .close = sign,
                                    .typing = TYPING_LETTERS};
    Signing *signing = screen_new(&kind, sizeof *signing);
    signing->game = game;
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    signing->name =
        setup->player_count > 1 ? setup->players[0].initials : game->saves->habits.initials;
    return &signing->screen;
}
