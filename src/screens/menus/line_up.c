#include "line_up.h"

#include "content/card_prose.h"
#include "menu.h"
#include "menu_cards.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { STAGE_SHARE = 480, CAPTION_HEIGHT = 64, HAND_ROW_HEIGHT_MAX = 150, TERMS_HEIGHT = 34 };

static const float waiting_scale = CARD_SMALL, lit_scale = 0.9f;
static const float steps_a_second = 7;

static const Card *manager_at(const LineUp *line_up, int index) {
    return deck_card_of_kind(&line_up->data->deck, CARD_MANAGER, index);
}

static bool is_open(const LineUp *line_up, int index) {
    return manager_is_open(manager_at(line_up, index), &line_up->data->awards,
                           &line_up->progress->awards);
}

LineUp line_up_start(const GameData *data, const Progress *progress, int chosen) {
    LineUp line_up = {data, .progress = progress};
    while (manager_at(&line_up, line_up.count)) {
        line_up.count++;
    }
    line_up.chosen = chosen < line_up.count ? chosen : 0;
    line_up.lit = (float)line_up.chosen;
    return line_up;
}

bool line_up_is_open(const LineUp *line_up) {
    return is_open(line_up, line_up->chosen);
}

// From 0 to 1.
static float light_on(int index, float lit) {
    return fmaxf(1 - fabsf((float)index - lit), 0);
}

// The one in the light has a wider place than the rest.
static Box place_of(const LineUp *line_up, Box box, int index, float lit) {
    const float extra = 0.6f;
    Box rest = box_inset(cut_left(&box, STAGE_SHARE), 14, 8);
    const float unit = rest.w / ((float)line_up->count + extra);
    cut_bottom(&rest, CAPTION_HEIGHT);
    for (int i = 0; i < index; i++) {
        cut_left(&rest, unit * (1 + extra * light_on(i, lit)));
    }
    return cut_left(&rest, unit * (1 + extra * light_on(index, lit)));
}

void line_up_take(LineUp *line_up, Ui *ui, const Input *input, Box box) {
    const int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    line_up->chosen = (line_up->chosen + step + line_up->count) % line_up->count;
    for (int i = 0; i < line_up->count; i++) {
        if (button_used(input, 0, place_of(line_up, box, i, line_up->lit))) {
            line_up->chosen = i;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
    }
}

void line_up_update(LineUp *line_up, float seconds) {
    const float target = (float)line_up->chosen;
    const float pace = steps_a_second * fmaxf(fabsf(target - line_up->lit), 1);
    line_up->lit = approach(line_up->lit, target, pace * seconds);
}

static void draw_manager(const LineUp *line_up, Canvas *canvas, Box box, int index) {
    const float lit = comfort_moves(canvas) ? line_up->lit : (float)line_up->chosen;
    const float light = light_on(index, lit);
    const bool open = is_open(line_up, index);
    const Point feet = point_moved(box_foot(place_of(line_up, box, index, lit)), 0, -12);
    const Pose pose = {mix(waiting_scale, lit_scale, light), .tint = open ? NO_COLOUR : SILHOUETTE,
                       .fleeting = light > 0 && light < 1};
    const bool chosen = index == line_up->chosen;
    panel_draw(canvas, box_around(feet, chosen ? 150 : 84, chosen ? 20 : 14),
               (PanelStyle){.radius = PILL, .fill = chosen ? GOLD : INK});
    card_picture_draw(canvas, manager_at(line_up, index),
                      point_moved(feet, 0, chosen && open ? -5 * bounce(canvas->beats) : 0), pose);
    if (!open) {
        picture_draw(canvas, PICTURE_LOCK, point_moved(feet, 0, -80 * pose.scale));
    }
}

// A star for each level that has been won with them.
static void draw_wins(const LineUp *line_up, Canvas *canvas, Box box) {
    const Clipping *clipping =
        scrapbook_find(&line_up->progress->scrapbook, manager_at(line_up, line_up->chosen)->id);
    for (int level = 1; clipping && level <= LEVELS; level++) {
        picture_draw_posed(
            canvas, clipping->levels_won & level_bit(level) ? PICTURE_STAR : PICTURE_STAR_EMPTY,
            box_centre(box_column(box, level - 1, LEVELS, 0)), (Pose){.scale = 0.7f});
    }
}

static void draw_hand(const LineUp *line_up, Canvas *canvas, Box rest, const Card *manager) {
    const Deck *deck = &line_up->data->deck;
    const CardProse terms = card_prose(manager, canvas->catalogue);
    Box head = cut_top(&rest, 28);
    draw_wins(line_up, canvas, cut_right(&head, 130));
    label_draw(canvas, head, text_left(TEXT_SMALL, CYAN), phrase("Opens with"));
    const Card *hand[OPENING_HAND_MAX];
    int count = 0;
    for (int i = 0; i < OPENING_HAND_MAX; i++) {
        const int card = cards_find(deck->cards, deck->count, manager->opening_hand[i].text);
        if (card >= 0) {
            hand[count++] = &deck->cards[card];
        }
    }
    if (terms.text[0] != '\0') {
        prose_draw(canvas, cut_bottom(&rest, TERMS_HEIGHT), text_centred(TEXT_BODY, GOLD),
                   phrase("%s", terms.text));
    }
    for (int i = 0; i < count; i++) {
        const Box row = box_row(rest, i, count, 0);
        card_summary_draw(
            canvas, box_around(box_centre(row), row.w, fminf(row.h, HAND_ROW_HEIGHT_MAX)), hand[i]);
    }
}

static void draw_key(const LineUp *line_up, Canvas *canvas, Box box, const Card *manager) {
    const Award *award = awards_find(&line_up->data->awards, manager->award.text);
    const AwardStanding standing = award_standing(award, &line_up->progress->awards);
    Box medal;
    Block blocks[] = {
        block_room(56, &medal),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE), phrase("Opened by the award")),
        block_text(text_centred(TEXT_LARGE, GOLD), phrase("%s", asset_text(award->name))),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("%s", asset_text(award->about))),
        block_text(text_centred(TEXT_SMALL, CYAN),
                   phrase("So far: %d of %d", standing.reached, standing.goal)),
    };
    column_draw(canvas, box, blocks, COUNT_OF(blocks));
    picture_draw(canvas, PICTURE_MEDAL_EMPTY, box_centre(medal));
}

void line_up_draw(const LineUp *line_up, Canvas *canvas, Box box, bool focused) {
    const Card *manager = manager_at(line_up, line_up->chosen);
    Box rest = tile_draw(canvas, box, focused);
    for (int i = 1; i <= line_up->count; i++) { // the chosen one last, in front
        draw_manager(line_up, canvas, box, (line_up->chosen + i) % line_up->count);
    }
    Box stage = cut_left(&rest, STAGE_SHARE - 24);
    Box caption = cut_bottom(&stage, CAPTION_HEIGHT - 4);
    label_put(canvas, &caption, text_centred(TEXT_LARGE, WHITE),
              phrase("%s", asset_text(manager->name)));
    label_draw(canvas, caption, text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
               phrase("%s", asset_text(manager->quip)));
    cut_left(&rest, 12);
    panel_draw(canvas, rest, (PanelStyle){.radius = 14, .fill = NIGHT});
    (line_up_is_open(line_up) ? draw_hand : draw_key)(line_up, canvas, box_inset(rest, 12, 6),
                                                      manager);
}
