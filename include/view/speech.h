// The one speech bubble, and the choice of what goes in it.
#pragma once

#include "content/banter.h"
#include "core/rng.h"
#include "view/text.h"

typedef struct {
    const Banter *banter;
    Rng rng;
    int said_at[QUIPS_MAX]; // each quip's turn when it was last said, or 0
    int turns;
    const Quip *quip; // NULL in silence
    float age;        // seconds; below 0 while the speaker draws breath
    bool lowered;     // to clear a hand and seats, or a night's goals
} Speech;

// Starts after `delay` seconds. It is dropped if another has only just spoken.
void speech_offer(Speech *speech, Occasion occasion, AttributeSet cat, float delay);

// As against the street.
bool speech_is_in_doorway(const Speech *speech);

void speech_hush(Speech *speech);
void speech_update(Speech *speech, float seconds);
void speech_draw(const Speech *speech, Canvas *canvas);

typedef enum { TAIL_LEFT, TAIL_RIGHT, TAIL_DOWN } Tail;

// `root` is where the tail leaves the bubble. It springs open as `age` passes 0.
void bubble_draw(Canvas *canvas, Point root, Tail tail, float width_max, Phrase words, float age);
