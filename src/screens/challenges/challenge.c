// The way into a friend's challenge: its code is pasted, typed or picked out, or its replay chosen.
#include "letter_board.h"
#include "menu.h"
#include "platform/desktop.h"
#include "save/shared_folder.h"
#include "screens.h"
#include "view/figures.h"
#include "view/panel.h"

enum { SYMBOLS = sizeof CODE_ALPHABET - 1, KEY_COLUMNS = 8, KEY_ROWS = SYMBOLS / KEY_COLUMNS };

// The keys come first, and the replays last.
enum {
    SPOT_PASTE = SYMBOLS,
    SPOT_DELETE,
    SPOT_PLAY,
    SPOT_REPLAYS,
    SPOTS_MAX = SPOT_REPLAYS + SHARED_REPLAYS_MAX
};

static const Box field = {40, 104, 600, 72};
static const Box verdict_box = {40, 180, 600, 92};
static const Box tools = {40, 276, 600, 52};
static const Box keys = {40, 348, 600, 272};
static const Box shelf = {660, 104, 324, 516};

typedef struct {
    Screen screen;
    const GameData *data;
    SharedReplays replays;
    Typed typed;
    Plan plan;
    Phrase game;    // empty unless the code is good
    Phrase refusal; // of the last try to paste or play
    int focus;
} Entry;

static Box spot_box(int spot) {
    if (spot < SYMBOLS) {
        return box_column(box_row(keys, spot / KEY_COLUMNS, KEY_ROWS, 6), spot % KEY_COLUMNS,
                          KEY_COLUMNS, 6);
    }
    if (spot < SPOT_REPLAYS) {
        return box_column(tools, spot - SPOT_PASTE, SPOT_REPLAYS - SPOT_PASTE, 12);
    }
    return box_row((Box){shelf.x + 10, shelf.y + 48, shelf.w - 20, shelf.h - 58},
                   spot - SPOT_REPLAYS, SHARED_REPLAYS_MAX, 5);
}

// A page has no folder to list, and offers to open a file instead.
static int row_count(const Entry *entry, const Ui *ui) {
    return ui->on_a_page ? 1 : entry->replays.count;
}

static Phrase as_sentence(const Error *error) {
    Phrase cause = phrase_of_message(error->text);
    text_capitalise(cause.text);
    // Translators: makes a sentence of a message.
    return phrase("%s.", cause.text);
}

// Returns why the code will not do, if it will not.
static Phrase read_code(Entry *entry) {
    PlaythroughSetup setup;
    Error error;
    const bool good = challenge_read(entry->typed.text, &entry->plan, &error) &&
                      playthrough_set_up(&setup, &entry->plan, &entry->data->rulebook, &error);
    entry->game = good ? setup_full_name(&setup) : (Phrase){""};
    entry->refusal = (Phrase){""};
    entry->focus = good ? SPOT_PLAY : entry->focus;
    return good ? (Phrase){""} : as_sentence(&error);
}

static void type(Entry *entry, const char *text) {
    for (; *text; text++) {
        const char capital = (char)SDL_toupper(*text);
        const bool is_symbol =
            (capital >= 'A' && capital <= 'Z') || (capital >= '0' && capital <= '9');
        if (is_symbol && strlen(entry->typed.text) < CODE_SYMBOLS_MAX) {
            typed_add(&entry->typed, (Word){&capital, 1});
        }
    }
    read_code(entry);
}

// What is no code is left in the field if it looks meant for one, to be mended.
static void paste(Entry *entry) {
    char text[1024];
    ChallengeCode code;
    Error error;
    desktop_paste(text, sizeof text);
    const bool found = challenge_find(text, &code, &error);
    if (!found && (text[0] == '\0' || strlen(text) > CODE_SYMBOLS_MAX)) {
        entry->refusal = phrase("There is no challenge code to paste. Copy one first.");
        return;
    }
    entry->typed = (Typed){""};
    type(entry, found ? code.text : text);
    entry->refusal = read_code(entry);
}

static void press(Entry *entry, Ui *ui) {
    if (entry->focus < SYMBOLS) {
        type(entry, (char[]){CODE_ALPHABET[entry->focus], '\0'});
    } else if (entry->focus == SPOT_PASTE) {
        paste(entry);
    } else if (entry->focus == SPOT_DELETE) {
        typed_erase(&entry->typed);
        read_code(entry);
    } else if (entry->focus == SPOT_PLAY) {
        entry->refusal =
            entry->typed.text[0] ? read_code(entry) : phrase("Paste or type a code first.");
        ui_go(ui, (Route){entry->game.text[0] ? TO_PLAY : TO_NOWHERE, .plan = entry->plan});
    } else if (ui->on_a_page) {
        desktop_ask_for_file();
    } else {
        ui_go(ui, (Route){TO_RUN_REPORT,
                          .path = entry->replays.items[entry->focus - SPOT_REPLAYS].path});
    }
    sound_play(ui->sound, entry->refusal.text[0] ? CUE_DENIED : CUE_MENU_MOVE, 0);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Entry *entry = (Entry *)screen;
    Box spots[SPOTS_MAX];
    for (int spot = 0; spot < SPOTS_MAX; spot++) {
        spots[spot] = spot_box(spot);
    }
    entry->focus = focus_moved(ui, input, spots, SPOT_REPLAYS + row_count(entry, ui), entry->focus);
    if (sheet_left(ui, input)) {
        return;
    }
    if (input->kind == INPUT_TEXT) {
        type(entry, input->text);
        entry->focus = SPOT_PLAY;
    } else if (input->kind == INPUT_PASTE) {
        paste(entry);
    } else if (input_pressed_or_held(input, BUTTON_ERASE | BUTTON_AGAIN)) {
        typed_erase(&entry->typed);
        read_code(entry);
    } else if (button_used(input, BUTTON_CONFIRM, spots[entry->focus])) {
        press(entry, ui);
    }
}

static void draw_verdict(const Entry *entry, Canvas *canvas) {
    const Challenge *challenge = &entry->plan.challenge;
    if (entry->game.text[0] != '\0' && entry->refusal.text[0] == '\0') {
        const Phrase points = points_brief(challenge->score);
        Block blocks[] = {block_text(text_centred(TEXT_BODY, CYAN), entry->game),
                          block_text(text_centred(TEXT_LARGE, GOLD),
                                     challenge->assisted
                                         ? phrase("%s to beat, set with assists", points.text)
                                         : phrase("%s to beat", points.text))};
        column_draw(canvas, verdict_box, blocks, COUNT_OF(blocks));
    } else {
        prose_draw(
            canvas, verdict_box,
            text_plain(TEXT_BODY, entry->refusal.text[0] ? CORAL : LILAC, ALIGN_CENTRE),
            entry->refusal.text[0]
                ? entry->refusal
                : phrase(
                      "Paste or type a friend's code. Your own are at the foot of your results."));
    }
}

static Phrase replay_name(const Path *path) {
    static const char ours[] = "Velvet Paws - ";
    const char *name = path_file_name(path->text);
    char safe[128];
    name += strncmp(name, ours, strlen(ours)) == 0 ? strlen(ours) : 0;
    safe_text_copy(phrase("%.*s", (int)(strlen(name) - strlen(".replay")), name).text, safe,
                   sizeof safe);
    return phrase("%s", safe);
}

static void draw_replays(const Entry *entry, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    Box rest = tile_draw(canvas, shelf, false);
    label_draw(canvas, cut_top(&rest, 30), text_centred(TEXT_BODY, CYAN),
               phrase("Or race a replay"));
    if (row_count(entry, ui) == 0) {
        prose_draw(canvas, rest, text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("Drop a friend's replay on this window. Those in your shared folder are "
                          "listed here."));
    }
    for (int i = 0; i < row_count(entry, ui); i++) {
        const Box row = spot_box(SPOT_REPLAYS + i);
        const bool focused = entry->focus == SPOT_REPLAYS + i;
        panel_draw(canvas, row, (PanelStyle){.radius = 12, .fill = focused ? GOLD : VIOLET});
        prose_draw(canvas, box_inset(row, 10, 2),
                   text_plain(TEXT_SMALL, focused ? INK : WHITE, ALIGN_LEFT),
                   ui->on_a_page ? phrase("Open a file")
                                 : replay_name(&entry->replays.items[i].path));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Entry *entry = (Entry *)screen;
    Canvas *canvas = ui->canvas;
    const Box head = sheet_begin(ui, screen, phrase("Challenge"), (Phrase){""});
    label_draw(canvas, head, text_plain(TEXT_BODY, LILAC, ALIGN_RIGHT),
               phrase("Their queue, and their score to beat."));
    typing_field_draw(ui, field, challenge_code_grouped(entry->typed.text).text, true);
    draw_verdict(entry, canvas);
    link_draw(canvas, spot_box(SPOT_PASTE), entry->focus == SPOT_PASTE, phrase("Paste"));
    link_draw(canvas, spot_box(SPOT_DELETE), entry->focus == SPOT_DELETE, phrase("Delete"));
    link_draw(canvas, spot_box(SPOT_PLAY), entry->focus == SPOT_PLAY, phrase("Play"));
    for (int key = 0; key < SYMBOLS; key++) {
        board_key_draw(canvas, spot_box(key), key == entry->focus,
                       phrase("%c", CODE_ALPHABET[key]));
    }
    draw_replays(entry, ui);
}

Screen *challenge_screen(const GameData *data, const SaveQueue *saves) {
    static const ScreenKind kind = {"challenge", .take = take, .draw = draw, .is_sheet = true,
                                    .typing = TYPING_TEXT};
    Entry *entry = screen_new(&kind, sizeof *entry);
    entry->data = data;
    entry->replays = shared_folder_replays(saves->folder.text);
    entry->focus = SPOT_PASTE;
    return &entry->screen;
}
