#include "parts.h"

#include "view/comfort.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/panel.h"

// In the corner over the arch, clear of any hat.
static const Point kennel = {704, 130};
static const float crossing_seconds = 0.45f;
static const float verdict_seconds = 1.4f;

// One for each whistle, the nearest last.
static void draw_dogs(Canvas *canvas, Point at, int count, Pose pose) {
    static const Point places[WHISTLES_MAX] = {{0, 0}, {-42, -16}, {42, -16}};
    for (int dog = count - 1; dog >= 0; dog--) {
        Pose each = pose;
        each.scale *= dog == 0 ? 0.9f : 0.6f;
        picture_draw_posed(canvas, PICTURE_DOG, point_moved(at, places[dog].x, places[dog].y),
                           each);
    }
}

static int dogs_coming(const Duel *duel) {
    int dogs = 0;
    for (int i = 0; i < duel->trouble_count; i++) {
        dogs += duel->troubles[i].whistles;
    }
    return int_min(dogs, WHISTLES_MAX);
}

static bool is_crossing(DuelDoor door, const Canvas *canvas) {
    return comfort_moves(canvas) && door.view->hud.seconds[SINCE_TROUBLE_SENT] < crossing_seconds;
}

static void draw_threat(DuelDoor door, Canvas *canvas) {
    const Duel *duel = &door.run->state.duel;
    const float left = progress((float)duel->troubles[0].ticks_left, 0,
                                (float)ticks_from_ms(door.run->setup.rules.whistles.warning_ms));
    const float straining =
        3 * comfort_shake(canvas, phase(canvas->seconds), 3 + floorf(5 * (1 - left)), LONG_AGO);
    const Box tag = box_around(point_moved(kennel, 12, 60), 80, 48);
    const Box fuse = {tag.x + 8, tag.y + tag.h - 13, tag.w - 16, 7};
    if (!is_crossing(door, canvas)) {
        draw_dogs(canvas, point_moved(kennel, straining, 0), dogs_coming(duel), (Pose){.scale = 1});
    }
    panel_draw(canvas, tag, (PanelStyle){12, RED, WHITE, 3});
    text_draw_posed(
        canvas, point_moved(box_centre(tag), 0, -6), tag.w, text_centred(TEXT_LARGE, WHITE),
        phrase("−%d", duel_threat(duel)),
        comfort_swell(canvas, door.view->hud.seconds[SINCE_TROUBLE_CUT], -0.35f, 0.25f));
    canvas_fill(canvas, fuse, INK, 1);
    canvas_fill(canvas, (Box){fuse.x, fuse.y, fuse.w * left, fuse.h}, GOLD, 1);
}

static Phrase verdict_of(const TroubleNews *news) {
    if (news->turn == TROUBLE_GONE) {
        return phrase("Seen off!");
    }
    const int meter = news->trouble.meter;
    return news->trouble.whistles == 1   ? phrase("Woof! −%d", meter)
           : news->trouble.whistles == 2 ? phrase("Blackout! −%d", meter)
                                         : phrase("Rush hour! −%d", meter);
}

static void draw_banner(Canvas *canvas, Colour fill, Phrase words, Pose pose) {
    const TextStyle style = text_centred(TEXT_SMALL, WHITE);
    const float width = text_width(canvas, style, words) + 24;
    const Point middle = {ALCOVE.x - 4 + width / 2, 108};
    panel_draw_posed(canvas, middle, width, 32, (PanelStyle){PILL, fill, WHITE, 2}, pose);
    text_draw_posed(canvas, middle, ANY_WIDTH, style, words, pose);
}

void trouble_draw(DuelDoor door, Canvas *canvas) {
    const Hud *hud = &door.view->hud;
    const float age = hud->seconds[SINCE_TROUBLE_OVER];
    const bool coming =
        door.run->state.duel.trouble_count > 0 && door.run->state.ending == ENDING_NONE;
    const bool banner_is_free = hud->seconds[SINCE_EXPLAINED] >= hud->explained_stays;
    const bool landed = hud->trouble.turn == TROUBLE_LANDED;
    if (coming) {
        draw_threat(door, canvas);
    }
    if (age < crossing_seconds && comfort_moves(canvas)) {
        const float gone = progress(age, 0, crossing_seconds);
        const Point end = landed ? (Point){DOOR_SPOT.x, 60} : point_moved(kennel, 40, -140);
        draw_dogs(canvas, point_mix(kennel, end, ease_out(gone)), 1,
                  (Pose){.scale = landed ? 1 + 0.4f * arch(gone) : 1 - gone,
                         .fade = progress(gone, 0.6f, 1)});
    }
    if (age < verdict_seconds && banner_is_free) {
        draw_banner(canvas, landed ? RED : GREEN, verdict_of(&hud->trouble),
                    comfort_pop(canvas, fminf(age, verdict_seconds - age), 0.15f));
    } else if (coming && banner_is_free) {
        draw_banner(canvas, INK, phrase("Right calls shrink it!"), (Pose){.scale = 1});
    }
}

void trouble_draw_crossing(DuelDoor door, Canvas *canvas) {
    const float along = progress(door.view->hud.seconds[SINCE_TROUBLE_SENT], 0, crossing_seconds);
    const Point from = {kennel.x + duel_door_shift(1 - door.side), 60};
    const Point to = point_moved(kennel, duel_door_shift(door.side), 0);
    if (is_crossing(door, canvas)) {
        draw_dogs(canvas,
                  point_moved(point_mix(from, to, ease_in_out(along)), 0, -40 * arch(along)),
                  dogs_coming(&door.run->state.duel), (Pose){.scale = 1});
    }
}
