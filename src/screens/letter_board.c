#include "letter_board.h"

#include "menu.h"
#include "view/panel.h"

#include <string.h>

enum { COLUMNS = 10, TOOLS_ROW = BOARD_ROWS - 1, GAP = 6 };
enum { TOOL_SHIFT, TOOL_ALPHABET, TOOL_SPACE, TOOL_ERASE, TOOLS };

// Each fills the rows above the tools.
static const struct {
    const char *label;
    const char *capitals;
    const char *small;
} alphabets[] = {
    {"ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!1234567890", "abcdefghijklmnopqrstuvwxyz-'.!1234567890"},
    {"ÄÉÑ", "ÀÁÂÃÄÅÆÇČĆÈÉÊËĘĚÌÍÎÏŁÑŃÒÓÔÕÖØŒŘŠŚÙÚÛÜÝŽŻ", "àáâãäåæçčćèéêëęěìíîïłñńòóôõöøœřšśùúûüýžż"},
    {"АБВ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐЎЈЉ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљ"},
    {"ΑΒΓ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫς-'.!?&", "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋς-'.!?&"},
};

void typed_add(Typed *typed, Word text) {
    const size_t length = strlen(typed->text);
    if (length + text.length < sizeof typed->text) {
        word_copy(text, typed->text + length, sizeof typed->text - length);
    }
}

void typed_erase(Typed *typed) {
    typed->text[text_last_character(typed->text)] = '\0';
}

static int tool_at(int column) {
    return column * TOOLS / COLUMNS;
}

static int column_of(int tool) {
    return (2 * tool + 1) * COLUMNS / (2 * TOOLS);
}

static Box key_box(Box box, int row, int column) {
    const Box keys = box_row(box, row, BOARD_ROWS, GAP);
    return row == TOOLS_ROW ? box_column(keys, tool_at(column), TOOLS, GAP)
                            : box_column(keys, column, COLUMNS, GAP);
}

static Word letter_at(const LetterBoard *board, const Typed *typed, int row, int column) {
    const size_t length = strlen(typed->text);
    const bool capital = (length == 0 || typed->text[length - 1] == ' ') != board->shifted;
    const char *rest =
        capital ? alphabets[board->alphabet].capitals : alphabets[board->alphabet].small;
    Word letter = {rest, 0};
    for (int i = 0; i <= row * COLUMNS + column; i++) {
        letter.start += letter.length;
        letter.length = text_first_character(letter.start);
    }
    return letter;
}

bool letter_board_point(LetterBoard *board, const Input *input, Box box) {
    for (int i = 0; i < BOARD_ROWS * COLUMNS; i++) {
        if (points_at(input, key_box(box, i / COLUMNS, i % COLUMNS))) {
            board->row = i / COLUMNS;
            board->column = i % COLUMNS;
            return true;
        }
    }
    return false;
}

void letter_board_step(LetterBoard *board, int step) {
    if (step != 0) {
        board->column = board->row == TOOLS_ROW
                            ? column_of((tool_at(board->column) + step + TOOLS) % TOOLS)
                            : (board->column + step + COLUMNS) % COLUMNS;
    }
}

void letter_board_press(LetterBoard *board, Typed *typed) {
    const int tool = board->row == TOOLS_ROW ? tool_at(board->column) : TOOLS;
    if (tool == TOOL_ALPHABET) {
        board->alphabet = (board->alphabet + 1) % COUNT_OF(alphabets);
    } else if (tool == TOOL_ERASE) {
        typed_erase(typed);
    } else if (tool != TOOL_SHIFT) {
        typed_add(typed, tool == TOOL_SPACE ? (Word){" ", 1}
                                            : letter_at(board, typed, board->row, board->column));
    }
    board->shifted = tool == TOOL_SHIFT && !board->shifted;
}

void board_key_draw(Canvas *canvas, Box key, bool selected, Phrase label) {
    panel_draw(canvas, key, (PanelStyle){.radius = 10, .fill = selected ? GOLD : VIOLET});
    label_draw(canvas, box_inset(key, 4, 0), text_centred(TEXT_BODY, selected ? INK : WHITE),
               label);
}

void letter_board_draw(const LetterBoard *board, Canvas *canvas, Box box, const Typed *typed,
                       bool has_focus) {
    const Phrase tools[TOOLS] = {
        phrase("Shift"), phrase("%s", alphabets[(board->alphabet + 1) % COUNT_OF(alphabets)].label),
        phrase("Space"), phrase("Delete")};
    const int row = has_focus ? board->row : -1;
    for (int i = 0; i < TOOLS_ROW * COLUMNS; i++) {
        const Word letter = letter_at(board, typed, i / COLUMNS, i % COLUMNS);
        board_key_draw(canvas, key_box(box, i / COLUMNS, i % COLUMNS),
                       i == row * COLUMNS + board->column,
                       phrase("%.*s", (int)letter.length, letter.start));
    }
    for (int tool = 0; tool < TOOLS; tool++) {
        board_key_draw(canvas, key_box(box, TOOLS_ROW, column_of(tool)),
                       row == TOOLS_ROW && tool == tool_at(board->column), tools[tool]);
    }
}

void typing_field_draw(Ui *ui, Box field, const char *typed, bool has_focus) {
    Canvas *canvas = ui->canvas;
    const Phrase whole = phrase("%s%s", typed, ui->composing);
    const char *text = whole.text;
    const Box inside = box_inset(field, 24, 0);
    const TextStyle style = text_left(TEXT_LARGE, INK);
    while (text_width(canvas, style, phrase("%s", text)) > inside.w) {
        text += text_first_character(text);
    }
    const Phrase shown = phrase("%s", text);
    panel_draw(canvas, field, (PanelStyle){16, PAPER, GOLD, has_focus ? 5 : 0});
    label_draw(canvas, inside, style, shown);
    const float unsettled = text_width(canvas, style, phrase("%s", ui->composing));
    canvas_fill(canvas,
                (Box){inside.x + text_width(canvas, style, shown) - unsettled,
                      field.y + field.h - 16, unsettled, 3},
                INK, 1);
    ui->typing_at = field;
    canvas_fill(
        canvas,
        (Box){inside.x + text_width(canvas, style, shown) + 2, field.y + 18, 3, field.h - 36}, PINK,
        1);
}
