// The moments of a run that get a sign of their own. Each `age` is in seconds, and a notice comes
// and goes by itself as that passes.
#pragma once

#include "core/run.h"
#include "view/club.h"
#include "view/text.h"

typedef struct {
    Phrase headline;
    Phrase detail;
    Colour fill;
    Colour colour;
} Banner;

// In the place of the club's sign, as are a marker that is crossed and a long combo.
void notice_draw_banner(Canvas *canvas, Banner banner, float age, float lasts);
void notice_draw_zone(Canvas *canvas, const Club *club, const Rules *rules);
void notice_draw_streak(Canvas *canvas, int combo, float age);

// A score passed, in place of the caption that named it. With no cat it shows a trophy.
void notice_draw_passed(Canvas *canvas, AttributeSet cat, Phrase title, float age);

// Over the bouncer's lapels, where it hides nothing that matters. Returns the place for a picture.
Box notice_draw_toast(Canvas *canvas, Colour colour, Phrase heading, Phrase name, float age,
                      float lasts);

// In the alcove, while the door is shut.
void notice_draw_new_list(Canvas *canvas, const Run *run, Phrase hour, float age);
void notice_draw_closing(Canvas *canvas, Ending ending, float age);
void notice_draw_count(Canvas *canvas, const Rules *rules, int number, float age);

// During the count-in of a night with seats: its date and its rent, and any rules of its own.
void notice_draw_terms(Canvas *canvas, const RunSetup *night, float age);
