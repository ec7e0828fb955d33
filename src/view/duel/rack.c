#include "parts.h"

#include "base/language.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/side_colours.h"
#include "view/widgets.h"

static const Box rack = {626, 648, 378, 70};
static const float used_seconds = 1.2f;

static Point hook_at(int index) {
    return (Point){rack.x + 32 + 48 * (float)index, rack.y + 29};
}

// The one that is being earned has a gauge, with a notch for each call.
static void draw_whistle(DuelDoor door, Canvas *canvas, int index) {
    const Duel *duel = &door.run->state.duel;
    const int every = door.run->setup.rules.whistles.every;
    const int filled = index < duel->whistles ? every : index == duel->whistles ? duel->streak : 0;
    const Box gauge = box_around(point_moved(hook_at(index), 0, 28), 42, 9);
    const float age =
        index == duel->whistles - 1 ? door.view->hud.seconds[SINCE_WHISTLE_EARNED] : LONG_AGO;
    picture_draw_posed(canvas, PICTURE_WHISTLE, hook_at(index),
                       filled == every ? comfort_swell(canvas, age, 0.7f, 0.35f)
                                       : (Pose){.scale = 1, .fade = 0.65f});
    for (int call = 0; call < every && gauge.w > 3 * (float)every; call++) {
        canvas_fill(canvas, box_column(gauge, call, every, 1.5f), call < filled ? GOLD : VIOLET, 1);
    }
}

static void draw_use(DuelDoor door, Canvas *canvas, Box box, Button button, Colour colour,
                     Phrase words) {
    if (duel_is_prompted(door)) {
        cut_left(&box, prompt_draw(canvas, (Point){box.x, box_centre(box).y}, button) + 6);
    }
    label_draw(canvas, box, text_left(TEXT_SMALL, colour), words);
}

static void draw_uses(DuelDoor door, Canvas *canvas) {
    const WhistleRules *rules = &door.run->setup.rules.whistles;
    const Duel *duel = &door.run->state.duel;
    draw_use(door, canvas, DUEL_BLOW_BUTTON, BUTTON_CATCH, GOLD,
             phrase("Blow: they lose %d", rules->takes[duel->whistles - 1]));
    draw_use(door, canvas, DUEL_SPEND_BUTTON, BUTTON_HAPPY_HOUR, LIME,
             duel->trouble_count > 0 ? phrase("Call off the dogs")
                                     : phrase("Spend: you gain %d", rules->gives * duel->whistles));
}

static Phrase news_of(const WhistleNews *news) {
    if (news->use == WHISTLES_BLOWN) {
        return news->count == 1 ? phrase("Dog away!") : phrase("Dogs away!");
    }
    return news->gained > 0 ? phrase("Meter +%d", news->gained) : phrase("Down, boy!");
}

void rack_draw(DuelDoor door, Canvas *canvas) {
    const Hud *hud = &door.view->hud;
    const Duel *duel = &door.run->state.duel;
    const int wanted = door.run->setup.rules.whistles.every - duel->streak;
    const Box words = {DUEL_BLOW_BUTTON.x, rack.y + 4, DUEL_BLOW_BUTTON.w - 4, rack.h - 8};
    panel_draw(
        canvas, rack,
        (PanelStyle){16, NIGHT, duel->whistles == WHISTLES_MAX ? GOLD : side_colour(door.side), 3});
    for (int index = 0; index < WHISTLES_MAX; index++) {
        draw_whistle(door, canvas, index);
    }
    if (duel->whistles > 0) {
        draw_uses(door, canvas);
    } else if (hud->seconds[SINCE_WHISTLE] < used_seconds) {
        prose_draw(canvas, words, text_centred(TEXT_BODY, GOLD), news_of(&hud->whistle));
    } else {
        prose_draw(canvas, words, text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
                   phrase(plural("%d more right call fills a whistle",
                                 "%d right calls in a row fill a whistle", wanted),
                          wanted));
    }
}

void rack_draw_lesson(DuelDoor door, Canvas *canvas) {
    const TextStyle style = text_plain(TEXT_SMALL, WHITE, ALIGN_LEFT);
    const Box card = {ALCOVE.x - 8, 352, ALCOVE.w + 16, 204};
    const struct {
        Button button;
        Phrase words;
    } lines[] = {
        {0, phrase("Outlast the other door. Right calls in a row fill your whistles.")},
        {BUTTON_CATCH, phrase("blows them, and sets dogs on the other meter.")},
        {BUTTON_HAPPY_HOUR, phrase("spends them, to call off dogs or to fill your own.")},
    };
    const Box inside = box_inset(card_draw(canvas, card, side_colour(door.side)), -8, -4);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Box row = box_row(inside, i, COUNT_OF(lines), 0);
        const float width = lines[i].button ? prompt_width(canvas, lines[i].button) : 0;
        const Point sign = box_centre(cut_left(&row, fmaxf(width + 10, 54)));
        if (lines[i].button) {
            prompt_draw(canvas, point_moved(sign, -width / 2, 0), lines[i].button);
        } else {
            picture_draw(canvas, PICTURE_WHISTLE, sign);
        }
        prose_draw(canvas, row, style, lines[i].words);
    }
}
