// The card that asks for a new key or button, on either rebinding screen.
#pragma once

#include "view/widgets.h"

enum { LISTENING_CANCEL, LISTENING_OTHER }; // the dialog's buttons

// `patience` falls from 1 to 0 while it listens. Returns whether it has only now run out.
bool listening_runs_out(float *patience, float seconds);

bool listening_is_cancelled(const Input *input);

void listening_draw(Canvas *canvas, Hardware hardware, Phrase command, float patience,
                    Phrase other_button);
