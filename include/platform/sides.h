// Which device each of two people plays with: a pad, or a half of the keyboard. While one person
// plays there are no sides, and every device is theirs.
#pragma once

#include "core/two_players.h"
#include "platform/input.h"
#include "save/half_keys.h"

typedef enum { GRIP_NONE, GRIP_WANTED, GRIP_HALF, GRIP_PAD } GripKind;

// What a player has in hand.
typedef struct {
    GripKind kind;
    Device device;
    Half half;
    int pad;
} Grip;

// Zeroed, there are none.
typedef struct {
    Grip of[PLAYERS_MAX];
} Sides;

static const Sides SIDES_WANTED = {{{.kind = GRIP_WANTED}, {.kind = GRIP_WANTED}}};
static const Sides SIDES_ON_KEYBOARD = {
    {{GRIP_HALF, .half = HALF_LEFT}, {GRIP_HALF, .half = HALF_RIGHT}}};

static inline bool grip_is_held(Grip grip) {
    return grip.kind >= GRIP_HALF;
}

static inline bool sides_exist(const Sides *sides) {
    return sides->of[0].kind != GRIP_NONE;
}

// The first that wants a device, or NOBODY.
int sides_vacancy(const Sides *sides);

// The first side that is on that pad, or with NO_PAD on the keyboard. NOBODY if none is.
int sides_on(const Sides *sides, int pad);

// The input with its player, who is NOBODY for the mouse and for a device that holds no side. A key
// of a half that is held has that half's meaning. Once both sides are taken, a player who has the
// keyboard alone has the rest of it too.
Input sides_route(const Sides *sides, const HalfKeys *halves, Input input);

// Gives a side that wants one to the device of a press that was routed to nobody. Returns the side,
// or NOBODY.
int sides_take(Sides *sides, const HalfKeys *halves, const Input *input);

// Both leave the side wanting a device.
void sides_leave(Sides *sides, int player);
void sides_lose_pad(Sides *sides, int pad);

// The key to show for a button, or UNBOUND.
int half_button_key(const HalfKeys *halves, Half half, Button button);
