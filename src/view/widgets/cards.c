#include "view/cards.h"

#include "content/card_prose.h"
#include "playthrough/residency.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { FEET_Y = 232, COIN_WIDTH = 36, COIN_GAP = 4 };

static const Box head_and_shoulders = {30, 10, 140, 140}; // in a picture's own units

void card_picture_draw(Canvas *canvas, const Card *card, Point feet, Pose pose) {
    const Sprite sprite = art_card(&canvas->art, card, pose.scale);
    pose.scale /= art_card_scale(pose.scale);
    sprite_draw_posed(canvas, sprite, feet, pose);
}

static void draw_part(Canvas *canvas, const Card *card, Box part, Box box, Pose pose) {
    const Point middle = box_centre(part);
    const float scale = fminf(box.w / part.w, box.h / part.h);
    pose.scale *= scale;
    card_picture_draw(canvas, card,
                      point_moved(box_centre(box),
                                  (CARD_PICTURE_WIDTH / 2.0f - middle.x) * pose.scale,
                                  (FEET_Y - middle.y) * pose.scale),
                      pose);
}

void card_picture_fit(Canvas *canvas, const Card *card, Box box) {
    draw_part(canvas, card, (Box){0, 0, CARD_PICTURE_WIDTH, CARD_PICTURE_HEIGHT}, box,
              (Pose){.scale = 1});
}

void card_badge_draw(Canvas *canvas, const Card *card, Box box, Pose pose) {
    const bool is_cat = card->kind == CARD_STAFF || card->kind == CARD_MANAGER;
    const Box whole = {0, 20, CARD_PICTURE_WIDTH, CARD_PICTURE_HEIGHT - 20};
    canvas_clip(canvas, box);
    draw_part(canvas, card, is_cat ? head_and_shoulders : whole, box, pose);
    canvas_unclip(canvas);
}

float fish_count_width(Canvas *canvas, TextStyle style, Phrase count) {
    return text_width(canvas, style, count) + COIN_GAP + COIN_WIDTH;
}

void fish_count_draw(Canvas *canvas, Point middle, TextStyle style, Phrase count) {
    const float half = fish_count_width(canvas, style, count) / 2;
    style.align = ALIGN_LEFT;
    text_draw(canvas, point_moved(middle, -half, 0), style, count);
    picture_draw(canvas, PICTURE_FISH_COIN, point_moved(middle, half - COIN_WIDTH / 2.0f, 0));
}

void tag_part_draw(Canvas *canvas, Point middle, float width, TagPart part, Pose pose) {
    if (part.adds == 0 && part.times_milli == 0) {
        return;
    }
    const bool lessens = part.times_milli > 0 && part.times_milli < THOUSAND;
    const Colour fill = lessens ? RED : part.times_milli > 0 ? PINK : CYAN;
    const bool large = width >= 80;
    panel_draw_posed(canvas, middle, width, large ? 42 : 28, (PanelStyle){10, fill, INK, 2}, pose);
    text_draw_squeezed(canvas, middle, width - 6,
                       text_centred(large ? TEXT_LARGE : TEXT_BODY, lessens ? WHITE : INK),
                       phrase("%s", tag_part_text(part).text), pose);
}

Colour rarity_colour(Rarity rarity) {
    static const Colour colours[RARITY_COUNT] = {LILAC, CYAN, PINK};
    return colours[rarity];
}

Phrase card_kind_name(const Card *card) {
    static const char *const for_sale[][RARITY_COUNT] = {
        [CARD_STAFF] = {MARKED("Staff"), MARKED("Uncommon staff"), MARKED("Rare staff")},
        [CARD_FAVOUR] = {MARKED("Favour"), MARKED("Uncommon favour"), MARKED("Rare favour")},
        [CARD_REFIT] = {MARKED("Refit"), MARKED("Uncommon refit"), MARKED("Rare refit")}};
    static const char *const others[CARD_KIND_COUNT] = {[CARD_TWIST] = MARKED("Booking"),
                                                        [CARD_SATURDAY] = MARKED("Saturday's rule"),
                                                        [CARD_MANAGER] = MARKED("Manager"),
                                                        [CARD_HARDSHIP] = MARKED("Hardship")};
    return phrase("%s", translated(card_is_for_sale(card) ? for_sale[card->kind][card->rarity]
                                                          : others[card->kind]));
}

Phrase weekday_name(int night) {
    static const char *const names[WEEK_NIGHTS] = {MARKED("Thursday"), MARKED("Friday"),
                                                   MARKED("Saturday")};
    return phrase("%s", translated(names[(night - 1) % WEEK_NIGHTS]));
}

Phrase night_date_text(int night) {
    return phrase("Week %d, %s", night_week(night), weekday_name(night).text);
}

Phrase night_number_text(const RunSetup *night) {
    const int last = night->rules.rent.nights;
    return night->terms.night <= last ? phrase("Night %d of %d", night->terms.night, last)
                                      : phrase("Night %d", night->terms.night);
}
