#include "view/pictures.h"

#include "drawing.h"
#include "picture_list.h"

#include <assert.h>
#include <stdio.h>

static const char *const files[PICTURE_COUNT] = {
    [PICTURE_SIGN_OFF] = "scene/sign-off",
    [PICTURE_SIGN_LIT] = "scene/sign-lit",
    [PICTURE_BULBS_A] = "scene/bulbs-a",
    [PICTURE_BULBS_B] = "scene/bulbs-b",
    [PICTURE_FLOOR_A] = "scene/floor-a",
    [PICTURE_FLOOR_B] = "scene/floor-b",
    [PICTURE_CROWD] = "scene/crowd",
    [PICTURE_BALL_A] = "scene/ball-a",
    [PICTURE_BALL_B] = "scene/ball-b",
    [PICTURE_BALL_C] = "scene/ball-c",
    [PICTURE_ROPE_CLOSED] = "scene/rope-closed",
    [PICTURE_ROPE_TAUT] = "scene/rope-taut",
    [PICTURE_ROPE_OPEN] = "scene/rope-open",
    [PICTURE_QUEUE_ROPE] = "scene/queue-rope",
    [PICTURE_TAXI] = "scene/taxi",
    [PICTURE_BLIMP] = "scene/blimp",
    [PICTURE_PIGEON_A] = "scene/pigeon-a",
    [PICTURE_PIGEON_B] = "scene/pigeon-b",
    [PICTURE_BOUNCER] = "bouncer/body",
    [PICTURE_HEAD_IDLE] = "bouncer/head-idle",
    [PICTURE_HEAD_BLINK] = "bouncer/head-blink",
    [PICTURE_HEAD_NOD] = "bouncer/head-nod",
    [PICTURE_HEAD_STERN] = "bouncer/head-stern",
    [PICTURE_HEAD_OOPS] = "bouncer/head-oops",
    [PICTURE_HEAD_WORRIED] = "bouncer/head-worried",
    [PICTURE_HEAD_PARTY] = "bouncer/head-party",
    [PICTURE_HEAD_SAD] = "bouncer/head-sad",
    [PICTURE_HEAD_EAGER] = "bouncer/head-eager",
    [PICTURE_HEAD_CHOMP] = "bouncer/head-chomp",
    [PICTURE_ARM_HOLD] = "bouncer/arm-hold",
    [PICTURE_ARM_WELCOME] = "bouncer/arm-welcome",
    [PICTURE_ARM_STOP] = "bouncer/arm-stop",
    [PICTURE_LOGO] = "ui/logo",
    [PICTURE_CLIPBOARD] = "ui/clipboard",
    [PICTURE_RING_TRACK] = "ui/ring-track",
    [PICTURE_RING_FILL] = "ui/ring-fill",
    [PICTURE_RING_MARKS] = "ui/ring-marks",
    [PICTURE_NEW_LIST] = "ui/new-list",
    [PICTURE_TAIL_LEFT] = "ui/tail-left",
    [PICTURE_TAIL_RIGHT] = "ui/tail-right",
    [PICTURE_TAIL_DOWN] = "ui/tail-down",
    [PICTURE_TICK] = "ui/tick",
    [PICTURE_CROSS] = "ui/cross",
    [PICTURE_ARROW_LEFT] = "ui/arrow-left",
    [PICTURE_ARROW_RIGHT] = "ui/arrow-right",
    [PICTURE_ARROW_UP] = "ui/arrow-up",
    [PICTURE_ARROW_DOWN] = "ui/arrow-down",
    [PICTURE_PAW] = "ui/paw",
    [PICTURE_STAR] = "ui/star",
    [PICTURE_HEART] = "ui/heart",
    [PICTURE_SPARKLE] = "ui/sparkle",
    [PICTURE_PUFF] = "ui/puff",
    [PICTURE_SPOT] = "ui/spot",
    [PICTURE_TROPHY] = "ui/trophy",
    [PICTURE_SARDINE] = "ui/sardine",
    [PICTURE_MACKEREL] = "ui/mackerel",
    [PICTURE_TUNA] = "ui/tuna",
    [PICTURE_FISH_BONE] = "ui/fish-bone",
    [PICTURE_CLAW] = "ui/claw",
    [PICTURE_CATNIP] = "ui/catnip",
    [PICTURE_GIFT] = "ui/gift",
    [PICTURE_TICKET] = "ui/ticket",
    [PICTURE_COCKTAIL] = "ui/cocktail",
    [PICTURE_LINK] = "ui/link",
    [PICTURE_LINK_BROKEN] = "ui/link-broken",
    [PICTURE_STOPWATCH] = "ui/stopwatch",
};

enum { BACKDROPS = PICTURE_SIGN_OFF - PICTURE_BACKDROP };

typedef struct {
    char street[48];
    char zone[48];
} BackdropFiles;

static PrintOrder backdrop_order(Look look, int zone, BackdropFiles *names) {
    static const char *const folders[LOOK_COUNT] = {"scene", "looks/after-hours"};
    snprintf(names->street, sizeof names->street, "%s/street", folders[look]);
    snprintf(names->zone, sizeof names->zone, "%s/zone-%d", folders[look], zone);
    return (PrintOrder){names->zone, names->street, .scale = 1};
}

bool pictures_add(Art *art, Problem *problem) {
    BackdropFiles names;
    bool added = true;
    for (int picture = 0; picture < PICTURE_COUNT && added; picture++) {
        const PrintOrder order =
            picture < BACKDROPS
                ? backdrop_order(LOOK_CLASSIC, picture, &names)
                : (PrintOrder){files[picture], .scale = picture == PICTURE_LOGO ? 0.82f : 1};
        Print print = picture;
        added = art_add(art, order, &print, problem);
        assert(print == picture);
    }
    for (int i = BACKDROPS; i < LOOK_COUNT * BACKDROPS && added; i++) {
        added =
            art_read(art, backdrop_order((Look)(i / BACKDROPS), i % BACKDROPS, &names), problem);
    }
    return added;
}

void pictures_use_look(Canvas *canvas, Look look) {
    BackdropFiles names;
    canvas->look = look;
    for (int zone = 0; zone < BACKDROPS; zone++) {
        art_replace(canvas->art, PICTURE_BACKDROP + zone, backdrop_order(look, zone, &names));
    }
}

Sprite picture_sprite(Canvas *canvas, Picture picture) {
    return art_sprite(canvas->art, (Print)picture);
}

void picture_draw(Canvas *canvas, Picture picture, Point at) {
    sprite_draw(canvas, picture_sprite(canvas, picture), at);
}

void picture_draw_posed(Canvas *canvas, Picture picture, Point at, Pose pose) {
    sprite_draw_posed(canvas, picture_sprite(canvas, picture), at, pose);
}

void picture_place(Canvas *canvas, Picture picture) {
    picture_draw(canvas, picture, (Point){0, 0});
}

SDL_Surface *picture_window_icon(const char *asset_folder, Problem *problem) {
    enum { SIZE = 128 };
    Drawing drawing;
    SDL_Surface *icon = NULL;
    if (drawing_load(&drawing, asset_folder, "art/ui/icon.svg", problem)) {
        const Box box = drawing.view_box;
        icon = drawing_rasterise(&drawing, NULL, (Point){box.x, box.y}, SIZE / box.w,
                                 (SDL_Rect){0, 0, SIZE, SIZE});
        if (!icon) {
            problem_set(problem, "%s: cannot be drawn: %s", drawing.file.path, SDL_GetError());
        }
    }
    drawing_free(&drawing);
    return icon;
}
