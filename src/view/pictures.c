#include "view/pictures.h"

#include "drawing.h"
#include "picture_list.h"

#include <assert.h>

static const char *const files[PICTURE_COUNT] = {
    [PICTURE_BACKDROP] = "scene/zone-0",
    [PICTURE_BACKDROP + 1] = "scene/zone-1",
    [PICTURE_BACKDROP + 2] = "scene/zone-2",
    [PICTURE_BACKDROP + 3] = "scene/zone-3",
    [PICTURE_BACKDROP + 4] = "scene/zone-4",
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
};

bool pictures_add(Art *art, Problem *problem) {
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        const PrintOrder order = {
            .file = files[picture],
            .backdrop = picture < PICTURE_SIGN_OFF ? "scene/street" : NULL,
            .scale = picture == PICTURE_LOGO ? 0.82f : 1,
        };
        Print print = 0;
        if (!art_add(art, order, &print, problem)) {
            return false;
        }
        assert(print == picture);
    }
    return true;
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
