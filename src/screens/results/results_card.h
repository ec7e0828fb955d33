// What all the screens after a round share: the card that slides in over the street, the code to
// copy at its foot, and the awards beside it.
#pragma once

#include "screens.h"

// How long the end is left to sink in before the card comes.
#define CLOSING_BEAT_SECONDS 1.0f
#define SLIDE_SECONDS 0.25f

// The club and the bare clipboard, with nothing of the run that has ended.
void results_draw_scene(Ui *ui);

// Slides the canvas, for all that is drawn on the card. `age` is the card's, in seconds. Returns
// the box for what goes on it.
Box results_begin_card(Canvas *canvas, Colour edge, float age);

// Both do nothing for an empty code. The first cuts its button off the card's foot.
void results_draw_code(Canvas *canvas, Box *rest, const ChallengeCode *code, bool can_be_pressed);
void results_take_code(Ui *ui, const Input *input, const ChallengeCode *code);
void copy_code(Ui *ui, const ChallengeCode *code);

void results_draw_awards(Canvas *canvas, const AwardNotices *notices, float age);

// The run's report, or a Residency's story.
void results_draw_report(Canvas *canvas, const Playthrough *playthrough, const Report *report,
                         Box box, float age);

// "You beat Ann's 6,200, by 340." For a game that was a challenge.
Phrase challenge_verdict(const Playthrough *playthrough);
