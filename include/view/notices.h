// The moments of a run that get a sign of their own. Each `age` is in seconds, and a notice comes
// and goes by itself as that passes.
#pragma once

#include "core/run.h"
#include "view/club.h"
#include "view/text.h"

// A marker crossed, over the club's sign.
void notice_draw_zone(Canvas *canvas, const Club *club, const Rules *rules);

// A score passed, under the player's own or under their hand. With no cat it shows a trophy.
void notice_draw_passed(Canvas *canvas, const Rules *rules, AttributeSet cat, Phrase title,
                        float age);

// Over the bouncer's lapels, where it hides nothing that matters.
void notice_draw_award(Canvas *canvas, Phrase heading, Phrase name, float age, float lasts);

// In the alcove, while the door is shut.
void notice_draw_new_list(Canvas *canvas, const Rules *rules, Phrase hour, float age);
void notice_draw_closing(Canvas *canvas, Ending ending, float age);
void notice_draw_count(Canvas *canvas, const Rules *rules, int number, float age);

// During the count-in of a night with seats: its date and its rent, and any rules of its own.
void notice_draw_terms(Canvas *canvas, const RunSetup *night, float age);
