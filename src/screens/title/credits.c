// Who and what made the game.
#include "menu.h"
#include "screens.h"
#include "view/cat.h"
#include "view/motion.h"

typedef struct {
    Screen screen;
    const GameData *data;
} Credits;

static void take(Screen *screen, Ui *ui, const Input *input) {
    (void)screen;
    sheet_left(ui, input);
}

static void draw_cast(const Rivals *rivals, Canvas *canvas, Box row) {
    const Box names = cut_bottom(&row, 34);
    for (int i = 0; i < rivals->count; i++) {
        CatPose pose =
            cat_idle(canvas, rivals->items[i].cat, box_foot(box_column(row, i, rivals->count, 0)),
                     CAT_QUEUING, FACE_JOY);
        pose.lift = 8 * bounce(canvas->beats + i * 0.5);
        cat_draw(canvas, &pose);
        label_draw(canvas, box_column(names, i, rivals->count, 0), text_centred(TEXT_SMALL, GOLD),
                   phrase("%s", asset_text(rivals->items[i].name)));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const TextStyle heading = text_centred(TEXT_BODY, CYAN);
    const TextStyle line = text_plain(TEXT_SMALL, WHITE, ALIGN_CENTRE);
    Block blocks[] = {
        block_text(heading, phrase("Code, art, music and words")),
        block_text(line, phrase("Made for Velvet Paws, and free to all under the MIT licence.")),
        block_text(line, phrase("The translations are by a language model, and no native speaker "
                                "has checked them.")),
        block_text(heading, phrase("Typefaces")),
        block_text(line,
                   phrase("%s, under the SIL Open Font License. %s, under the Apache License.",
                          "M PLUS Rounded 1c (M+ FONTS Project), Noto Sans CJK (Adobe)",
                          "Clear Sans (Intel)")),
        block_text(heading, phrase("Built on")),
        block_text(line, phrase("%s", "SDL, SDL_image, SDL_ttf, pixman, FreeType, SQLite, "
                                      "json-c, zlib, utf8proc, libunibreak")),
    };
    const Box head = sheet_begin(ui, screen, phrase("Credits"), (Phrase){""});
    label_draw(ui->canvas, head, text_plain(TEXT_BODY, LILAC, ALIGN_RIGHT),
               phrase("No cat was turned away unfairly."));
    Box body = SHEET_BODY;
    draw_cast(&((Credits *)screen)->data->rivals, ui->canvas, cut_top(&body, 236));
    column_draw(ui->canvas, box_inset(body, 40, 0), blocks, COUNT_OF(blocks));
}

Screen *credits_screen(const GameData *data) {
    static const ScreenKind kind = {"credits", .take = take, .draw = draw, .is_sheet = true};
    Credits *credits = screen_new(&kind, sizeof *credits);
    credits->data = data;
    return &credits->screen;
}
