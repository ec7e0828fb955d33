// All the art but the cats. Scenery is drawn in stage units, and so knows its own place; the rest
// is anchored at its middle.
#pragma once

#include "view/canvas.h"

typedef enum {
    PICTURE_BACKDROP, // one for each Zone, in their order
    PICTURE_SIGN_OFF = PICTURE_BACKDROP + 5,
    PICTURE_SIGN_LIT,
    PICTURE_BULBS_A,
    PICTURE_BULBS_B,
    PICTURE_FLOOR_A,
    PICTURE_FLOOR_B,
    PICTURE_CROWD,
    PICTURE_BALL_A,
    PICTURE_BALL_B,
    PICTURE_BALL_C,
    PICTURE_ROPE_CLOSED,
    PICTURE_ROPE_TAUT,
    PICTURE_ROPE_OPEN,
    PICTURE_QUEUE_ROPE,
    PICTURE_TAXI,
    PICTURE_BLIMP,
    PICTURE_PIGEON_A,
    PICTURE_PIGEON_B,

    PICTURE_BOUNCER,
    PICTURE_HEAD_IDLE,
    PICTURE_HEAD_BLINK,
    PICTURE_HEAD_NOD,
    PICTURE_HEAD_STERN,
    PICTURE_HEAD_OOPS,
    PICTURE_HEAD_WORRIED,
    PICTURE_HEAD_PARTY,
    PICTURE_HEAD_SAD,
    PICTURE_HEAD_EAGER,
    PICTURE_HEAD_CHOMP,
    PICTURE_ARM_HOLD,
    PICTURE_ARM_WELCOME,
    PICTURE_ARM_STOP,

    PICTURE_LOGO,
    PICTURE_CLIPBOARD,
    PICTURE_RING_TRACK,
    PICTURE_RING_FILL,
    PICTURE_RING_MARKS,
    PICTURE_NEW_LIST,
    PICTURE_TAIL_LEFT,
    PICTURE_TAIL_RIGHT,
    PICTURE_TAIL_DOWN,
    PICTURE_TICK,
    PICTURE_CROSS,
    PICTURE_TRIANGLE,
    PICTURE_ARROW_LEFT,
    PICTURE_ARROW_RIGHT,
    PICTURE_ARROW_UP,
    PICTURE_ARROW_DOWN,
    PICTURE_PAW,
    PICTURE_STAR,
    PICTURE_HEART,
    PICTURE_SPARKLE,
    PICTURE_PUFF,
    PICTURE_SPOT,
    PICTURE_TROPHY,
    PICTURE_SARDINE, // one for each Fish, in their order
    PICTURE_MACKEREL,
    PICTURE_TUNA,
    PICTURE_FISH_BONE,
    PICTURE_CLAW,
    PICTURE_CATNIP,
    PICTURE_GIFT,
    PICTURE_TICKET,
    PICTURE_COCKTAIL,
    PICTURE_LINK,
    PICTURE_LINK_BROKEN,
    PICTURE_STOPWATCH,
    PICTURE_MOUSE,
    PICTURE_LOCK,
    PICTURE_STAR_EMPTY,
    PICTURE_TORCH,
    PICTURE_EYES,
    PICTURE_GUEST,
    PICTURE_COIN,
    PICTURE_MEDAL,
    PICTURE_MEDAL_EMPTY,
    PICTURE_FLASH,
    PICTURE_MAP,
    PICTURE_CLIPBOARD_BACK,
    PICTURE_BIG_STAR,
    PICTURE_BIG_STAR_EMPTY,
    PICTURE_COUNT
} Picture;

// Until the worker has made them, frames are not whole.
void pictures_use_look(Canvas *canvas, Look look);

Sprite picture_sprite(Canvas *canvas, Picture picture);
void picture_draw(Canvas *canvas, Picture picture, Point at);
void picture_draw_posed(Canvas *canvas, Picture picture, Point at, Pose pose);

// Draws scenery where it belongs.
void picture_place(Canvas *canvas, Picture picture);

// For the task bar. The caller frees it.
SDL_Surface *picture_window_icon(const char *asset_folder, Error *error);
