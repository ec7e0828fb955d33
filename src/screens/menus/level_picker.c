#include "level_picker.h"

#include "content/card_prose.h"
#include "menu.h"
#include "menu_cards.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum {
    STOPS_WIDTH = 356,
    HEADING_HEIGHT = 30,
    STOP_SIZE = 60,
    STOPS_HEIGHT = 76,
    LANDLORD_WIDTH = 104
};

static bool is_open(const LevelPicker *picker, int level) {
    return level <= scrapbook_top_level(&picker->saves->progress.scrapbook);
}

bool level_picker_is_open(const LevelPicker *picker) {
    return is_open(picker, picker->chosen);
}

TableId level_picker_table(const LevelPicker *picker) {
    return table_id_for_level(picker->mode, picker->chosen, picker->assisted);
}

static Box stop_box(Box box, int level) {
    const Box row = {box.x + 16, box.y + 12 + HEADING_HEIGHT, STOPS_WIDTH, STOPS_HEIGHT};
    return box_column(row, level - 1, LEVELS, 0);
}

void level_picker_take(LevelPicker *picker, Ui *ui, const Input *input, Box box) {
    picker->chosen =
        int_clamp(picker->chosen + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT), 1, LEVELS);
    for (int level = 1; level <= LEVELS; level++) {
        if (button_used(input, 0, stop_box(box, level))) {
            picker->chosen = level;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
    }
}

static void draw_stop(const LevelPicker *picker, Canvas *canvas, Box box, int level) {
    const bool chosen = level == picker->chosen;
    const Point at = point_moved(box_centre(box), 0, chosen ? -3 * bounce(canvas->beats) : 0);
    const float size = chosen ? STOP_SIZE + 6 : STOP_SIZE - 4;
    const bool open = is_open(picker, level);
    panel_draw(
        canvas, box_around(at, size, size),
        (PanelStyle){PILL, chosen && open ? GOLD : NIGHT, chosen ? WHITE : LILAC, chosen ? 5 : 2});
    if (open) {
        text_draw(canvas, at, text_centred(TEXT_LARGE, chosen ? INK : WHITE), phrase("%d", level));
    } else {
        picture_draw_posed(canvas, PICTURE_LOCK, at, (Pose){.scale = 0.8f});
    }
    if (scrapbook_levels_won(&picker->saves->progress.scrapbook) & level_bit(level)) {
        picture_draw_posed(canvas, PICTURE_STAR, point_moved(at, 23, -22), (Pose){.scale = 0.8f});
    }
}

static Phrase record_text(const LevelPicker *picker) {
    const ScoreEntry best = records_best(&picker->saves->records, level_picker_table(picker));
    if (!level_picker_is_open(picker)) {
        return phrase("Win level %d to open it.", picker->chosen - 1);
    }
    if (best.score == 0) {
        return phrase("No score of yours here yet.");
    }
    return best.won
               ? phrase("Your best: %s, and a win.", points_brief(best.score).text)
               : phrase("Your best: %s, by night %d.", points_brief(best.score).text, best.night);
}

static const Card *hardship_of(const LevelPicker *picker, int level) {
    return level > 1 ? deck_card_of_kind(&picker->data->deck, CARD_HARDSHIP, level - 2) : NULL;
}

// The one that the chosen level adds stands out from those that it inherits.
static void draw_hardship(const LevelPicker *picker, Canvas *canvas, Box row, int level) {
    const Card *card = hardship_of(picker, level);
    if (!card) {
        return;
    }
    const CardProse prose = card_prose(card, canvas->catalogue);
    const bool newest = level == picker->chosen;
    const TextSize size = row.h < 2 * text_height(canvas, TEXT_CRAMPED) ? TEXT_CRAMPED : TEXT_SMALL;
    const Point disc = box_centre(cut_left(&row, 28));
    panel_draw(canvas, box_around(disc, 28, 28),
               (PanelStyle){.radius = PILL, .fill = newest ? GOLD : LILAC});
    text_draw(canvas, disc, text_centred(TEXT_CRAMPED, INK), phrase("%d", level));
    cut_left(&row, 10);
    prose_draw(canvas, row, newest ? text_left(size, GOLD) : text_plain(size, WHITE, ALIGN_LEFT),
               phrase("%s", prose.text));
}

static void draw_landlord(const LevelPicker *picker, Canvas *canvas, Box box) {
    static const Picture moods[LEVELS] = {PICTURE_LANDLORD_PAID, PICTURE_LANDLORD_PAID,
                                          PICTURE_LANDLORD_CROSS, PICTURE_LANDLORD_CROSS,
                                          PICTURE_LANDLORD_EVICTS};
    picture_fit(canvas, moods[picker->chosen - 1], box);
}

static void draw_terms(const LevelPicker *picker, Canvas *canvas, Box box) {
    const int count = picker->chosen - 1;
    draw_landlord(picker, canvas, cut_right(&box, LANDLORD_WIDTH));
    if (count == 0) {
        prose_draw(canvas, box_inset(box, 8, 0), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("No hardships yet. Win, and the landlord will think of one."));
        return;
    }
    Box rest = box_around(box_centre(box), box.w, fminf(box.h, 56 * (float)count));
    for (int i = 0; i < count; i++) {
        draw_hardship(picker, canvas, box_row(rest, i, count, 0), i + 2);
    }
}

void level_picker_draw(const LevelPicker *picker, Canvas *canvas, Box box, bool focused) {
    Box rest = tile_draw(canvas, box, focused);
    Box stops = cut_left(&rest, STOPS_WIDTH);
    const Card *newest = hardship_of(picker, picker->chosen);
    label_draw(canvas, cut_top(&stops, HEADING_HEIGHT), text_centred(TEXT_BODY, CYAN),
               newest ? phrase("Level %d: %s", picker->chosen, asset_text(newest->name))
                      : phrase("Level %d", picker->chosen));
    for (int level = 1; level <= LEVELS; level++) {
        draw_stop(picker, canvas, stop_box(box, level), level);
    }
    cut_top(&stops, STOPS_HEIGHT);
    prose_draw(canvas, stops, text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), record_text(picker));
    cut_left(&rest, 12);
    panel_draw(canvas, rest, (PanelStyle){.radius = 14, .fill = NIGHT});
    draw_terms(picker, canvas, box_inset(rest, 10, 4));
}
