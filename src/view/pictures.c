#include "view/pictures.h"

#include "drawing.h"
#include "picture_list.h"

#include <assert.h>
#include <stdio.h>

static const char *const files[PICTURE_COUNT] = {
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
    [PICTURE_TRIANGLE] = "ui/triangle",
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
    [PICTURE_MOUSE] = "ui/mouse",
    [PICTURE_LOCK] = "ui/lock",
    [PICTURE_STAR_EMPTY] = "ui/star-empty",
    [PICTURE_TORCH] = "ui/torch",
    [PICTURE_EYES] = "ui/eyes",
    [PICTURE_GUEST] = "ui/guest",
    [PICTURE_COIN] = "ui/coin",
    [PICTURE_MEDAL] = "ui/medal",
    [PICTURE_MEDAL_EMPTY] = "ui/medal-empty",
    [PICTURE_FLASH] = "ui/flash",
    [PICTURE_MAP] = "ui/map",
    [PICTURE_CLIPBOARD_BACK] = "ui/clipboard-back",
    [PICTURE_BIG_STAR] = "ui/star",
    [PICTURE_BIG_STAR_EMPTY] = "ui/star-empty",
};

// The backdrops and the two signs.
enum { LOOK_PICTURES = PICTURE_SIGN_LIT + 1 };

typedef struct {
    char street[48];
    char own[48];
} LookFiles;

static PrintOrder look_order(Look look, int picture, LookFiles *names) {
    static const char *const folders[LOOK_COUNT] = {"scene", "looks/after-hours", "looks/alley",
                                                    "looks/yacht", "looks/palace"};
    if (picture >= PICTURE_SIGN_OFF) {
        // After Hours is at the same club.
        snprintf(names->own, sizeof names->own, "%s/sign-%s",
                 folders[look == LOOK_AFTER_HOURS ? LOOK_CLASSIC : look],
                 picture == PICTURE_SIGN_OFF ? "off" : "lit");
        return (PrintOrder){names->own, .scale = 1};
    }
    snprintf(names->street, sizeof names->street, "%s/street", folders[look]);
    snprintf(names->own, sizeof names->own, "%s/zone-%d", folders[look], picture);
    return (PrintOrder){names->own, names->street, .scale = 1};
}

static float scale_of(int picture) {
    if (picture == PICTURE_BIG_STAR || picture == PICTURE_BIG_STAR_EMPTY) {
        return 2.6f;
    }
    return picture == PICTURE_LOGO ? 0.82f : 1;
}

static bool is_seldom_seen(int picture) {
    return picture == PICTURE_MAP || picture == PICTURE_LOGO || picture == PICTURE_CLIPBOARD_BACK;
}

bool pictures_add(Art *art, Error *error) {
    LookFiles names;
    bool added = true;
    for (int picture = 0; picture < PICTURE_COUNT && added; picture++) {
        const PrintOrder order = picture < LOOK_PICTURES
                                     ? look_order(LOOK_CLASSIC, picture, &names)
                                     : (PrintOrder){files[picture], .scale = scale_of(picture),
                                                    .on_demand = is_seldom_seen(picture)};
        Print print = picture;
        added = art_add(art, order, &print, error);
        assert(print == picture);
    }
    for (int i = LOOK_PICTURES; i < LOOK_COUNT * LOOK_PICTURES && added; i++) {
        added =
            art_read(art, look_order((Look)(i / LOOK_PICTURES), i % LOOK_PICTURES, &names), error);
    }
    return added;
}

void pictures_use_look(Canvas *canvas, Look look) {
    LookFiles names;
    canvas->look = look;
    for (int picture = 0; picture < LOOK_PICTURES; picture++) {
        art_replace(canvas->art, picture, look_order(look, picture, &names));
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

SDL_Surface *picture_window_icon(const char *asset_folder, Error *error) {
    enum { SIZE = 128 };
    Drawing drawing;
    SDL_Surface *icon = NULL;
    if (drawing_load(&drawing, asset_folder, "art/ui/icon.svg", error)) {
        const Box box = drawing.view_box;
        icon = drawing_rasterise(&drawing, (Point){box.x, box.y}, SIZE / box.w,
                                 (SDL_Rect){0, 0, SIZE, SIZE});
        if (!icon) {
            error_set(error, "%s: cannot be drawn: %s", drawing.file.path, SDL_GetError());
        }
    }
    drawing_free(&drawing);
    return icon;
}
