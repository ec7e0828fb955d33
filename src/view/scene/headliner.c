#include "view/headliner.h"

#include "beam.h"
#include "view/boxes.h"
#include "view/cat.h"
#include "view/colours.h"
#include "view/comfort.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

static const float drum_roll_seconds = 0.7f;
static const Point centre_stage = {640, 566};

static Picture set_of(Trick trick) {
    return (Picture)(PICTURE_SET_LOLA + trick - TRICK_LOOK_ALIKES);
}

static Colour colour_of(Trick trick) {
    return trick == TRICK_LOOK_ALIKES ? PINK : trick == TRICK_QUICK_CHANGES ? CYAN : GOLD;
}

Phrase headliner_name(const Headliner *star) {
    return star->name ? phrase("%s", asset_text(star->name)) : phrase("A star");
}

void headliner_order_pictures(Canvas *canvas, Trick trick) {
    picture_sprite(canvas, set_of(trick));
    picture_sprite(canvas, PICTURE_TRUNK);
    picture_sprite(canvas, PICTURE_STAGE);
    picture_sprite(canvas, PICTURE_AUDIENCE);
}

static CatPose star_pose(const Canvas *canvas, const Headliner *star, Point feet, Face face) {
    CatPose pose = cat_idle(canvas, star->look, feet, CAT_AT_DOOR, face);
    pose.whose = star->trick;
    return pose;
}

static void draw_spotlight(Canvas *canvas, Point target, float from_x, Colour colour) {
    const float top = canvas_window(canvas).y;
    const float reach = target.y + 30 - top;
    beam_draw(
        canvas,
        (Beam){{from_x, top}, reach * 1.3f, (target.x - from_x) / reach, 30, 0.42f, colour, 0.5f});
}

// She is lowered from above, he comes out of thin air, and the emperor takes his time.
static void draw_arrival(Canvas *canvas, const Headliner *star, float age) {
    const float come = comfort_progress(canvas, age, drum_roll_seconds, drum_roll_seconds + 0.6f);
    CatPose pose = star_pose(canvas, star, DOOR_SPOT, come < 1 ? FACE_BLINK : FACE_SMUG);
    if (star->trick == TRICK_LOOK_ALIKES) {
        pose.lift = 640 * (1 - ease_out(come));
    } else if (star->trick == TRICK_QUICK_CHANGES) {
        pose.fade = 1 - come;
    } else {
        pose.feet.x = mix(canvas_window(canvas).x - 200, DOOR_SPOT.x, ease_out(come));
        pose.lift = 40 * bounce(come * 2);
    }
    picture_draw_posed(canvas, set_of(star->trick), DOOR_SPOT,
                       (Pose){.scale = 1, .fade = 1 - come});
    if (come > 0) {
        cat_draw(canvas, &pose);
    }
    for (int i = 0; star->trick == TRICK_QUICK_CHANGES && come > 0 && come < 1 && i < 14; i++) {
        const float out = mix(40, 230, ease_out(come));
        picture_draw_posed(
            canvas, PICTURE_PUFF,
            point_moved(box_centre(ALCOVE), out * wave(i / 14.0), out * wave(i / 14.0 + 0.25)),
            (Pose){.scale = 2, .fade = come * come});
    }
}

static void draw_name_card(Canvas *canvas, const Headliner *star, float age) {
    const Phrase billings[TRICK_COUNT] = {
        [TRICK_LOOK_ALIKES] = phrase("Often imitated. Tonight, by everybody."),
        [TRICK_QUICK_CHANGES] = phrase("Never the same cat twice."),
        [TRICK_RIDER] = phrase("He has one or two small demands.")};
    const float away = 1 - ease_out(comfort_progress(canvas, age, 1.1f, 1.4f));
    const Box window = canvas_window(canvas);
    const Box card = {mix(896, window.x + window.w, away), 130, 368, 350};
    Box rest = box_inset(card, 20, 20);
    panel_draw(canvas, card, (PanelStyle){28, NIGHT, colour_of(star->trick), 7});
    label_draw(canvas, cut_top(&rest, 44), text_centred(TEXT_BODY, LILAC),
               phrase("TONIGHT'S HEADLINER"));
    prose_draw(canvas, cut_bottom(&rest, 84), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               billings[star->trick]);
    prose_draw(canvas, rest, text_centred(TEXT_HUGE, colour_of(star->trick)), headliner_name(star));
}

void entrance_draw(Canvas *canvas, const Headliner *star, float age) {
    const float dimmed = progress(fminf(age, ENTRANCE_SECONDS - age), 0, 0.4f);
    const float searching = 260 * wave(age) * (1 - comfort_progress(canvas, age, 0, 1.2f));
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 0.7f * dimmed);
    draw_spotlight(canvas, point_moved(DOOR_SPOT, searching, 0), 120, colour_of(star->trick));
    draw_spotlight(canvas, point_moved(DOOR_SPOT, -searching, 0), 1000, WHITE);
    draw_arrival(canvas, star, age);
    draw_name_card(canvas, star, age);
}

void hall_draw(Canvas *canvas) {
    static const Colour colours[] = {PINK, CYAN};
    backdrop_draw(canvas, PICTURE_STAGE);
    for (int i = 0; i < COUNT_OF(colours); i++) {
        const Point target = point_moved(centre_stage, 330 * wave(canvas->beats / 8 + i * 0.5), 0);
        draw_spotlight(canvas, target, 300 + 680 * (float)i, colours[i]);
    }
}

void hall_draw_audience(Canvas *canvas, const Sparks *sparks) {
    enum { ROW_WIDTH = 420 };
    const Box window = canvas_window(canvas);
    for (int i = 0; (float)(i * ROW_WIDTH) < window.w; i++) {
        picture_draw(
            canvas, PICTURE_AUDIENCE,
            (Point){window.x + (float)(i * ROW_WIDTH), 664 - 10 * bounce(canvas->beats + i * 0.5)});
    }
    canvas_fill(canvas, (Box){window.x, 800, window.w, window.h}, 0x120b28, 1);
    if (comfort_moves(canvas)) {
        sparks_draw(sparks, canvas);
    }
}

// Her fans have been given a job as the chorus line.
static void draw_torch_song(Canvas *canvas, const Headliner *star) {
    CatPose pose = star_pose(canvas, star, centre_stage,
                             phase(canvas->beats / 4) < 0.5f ? FACE_JOY : FACE_HOPEFUL);
    for (int i = 0; i < 4; i++) {
        CatPose fan = cat_idle(canvas, 0, (Point){(i < 2 ? 220.0f : 660.0f) + 135 * (float)i, 560},
                               CAT_QUEUING, FACE_JOY);
        fan.whose = star->trick;
        fan.cat = attribute_bit(i); // a hat each
        fan.lean = 0.14f * wave(canvas->beats / 2);
        fan.lift = 12 * bounce(canvas->beats);
        cat_draw(canvas, &fan);
    }
    pose.lean = 0.05f * wave(canvas->beats / 4);
    cat_draw(canvas, &pose);
    for (int i = 0; i < 8; i++) {
        const float flown = phase(canvas->beats / 6 + i / 8.0);
        const Point at = {centre_stage.x + (i % 2 ? 1.0f : -1.0f) * (190 + 260 * flown),
                          300 - 200 * flown + 16 * wave(flown * 2)};
        picture_draw_posed(canvas, PICTURE_HEART, at,
                           (Pose){.scale = 1.5f, .fade = progress(flown, 0.7f, 1)});
    }
}

static void draw_levitation(Canvas *canvas, const Headliner *star) {
    CatPose pose = star_pose(canvas, star, centre_stage, FACE_SMUG);
    pose.lift = 50 + 22 * wave(canvas->beats / 8);
    cat_draw_shadow(canvas, &pose);
    cat_draw(canvas, &pose);
    for (int side = -1; side <= 1; side += 2) {
        picture_draw(canvas, PICTURE_TRUNK, point_moved(centre_stage, 420 * (float)side, 0));
    }
    for (int i = 0; i < 6; i++) {
        const float flown = phase(canvas->beats / 8 + i / 6.0);
        const Point at = {centre_stage.x + mix(-420, 420, flown), 380 - 330 * arch(flown)};
        picture_draw_posed(canvas, (Picture)(PICTURE_SARDINE + i % 3), at,
                           (Pose){.scale = 1, .degrees = mix(-60, 60, flown)});
    }
}

static void draw_guitar_solo(Canvas *canvas, const Headliner *star) {
    CatPose pose = star_pose(canvas, star, centre_stage, FACE_JOY);
    for (int i = 0; i < 4; i++) {
        const Point jet = {(i < 2 ? 170.0f : 850.0f) + 86 * (float)i, 590};
        const float height = 330 + 90 * wave(canvas->beats / 4 + i * 0.25);
        beam_draw(canvas, (Beam){jet, -height, 0, 30, 0.12f, 0xff7a3d, 1});
        beam_draw(canvas, (Beam){jet, -0.7f * height, 0, 14, 0.06f, GOLD, 1});
    }
    pose.nod = 3 * (1 - bounce(canvas->beats));
    pose.lift = 34 * bounce(canvas->beats / 2);
    pose.lean = 0.07f * wave(canvas->beats / 4);
    cat_draw_shadow(canvas, &pose);
    cat_draw(canvas, &pose);
}

void performance_draw(Canvas *canvas, const Headliner *star, const Sparks *sparks, float age) {
    static void (*const turns[TRICK_COUNT])(Canvas *, const Headliner *) = {
        [TRICK_LOOK_ALIKES] = draw_torch_song,
        [TRICK_QUICK_CHANGES] = draw_levitation,
        [TRICK_RIDER] = draw_guitar_solo};
    const Box banner = box_around((Point){centre_stage.x, 676}, 640, 64);
    hall_draw(canvas);
    picture_draw(canvas, set_of(star->trick), centre_stage);
    turns[star->trick](canvas, star);
    hall_draw_audience(canvas, sparks);
    panel_draw(canvas, banner, (PanelStyle){PILL, NIGHT, colour_of(star->trick), 5});
    label_draw(canvas, box_inset(banner, 24, 0), text_centred(TEXT_LARGE, WHITE),
               phrase("%s, live!", headliner_name(star).text));
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 1 - progress(age, 0, 0.4f));
}
