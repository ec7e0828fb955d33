// A list that is torn between two players: the first has a half over the street, and the second a
// half on the clipboard.
#pragma once

#include "view/run_view.h"

enum { HALVES_QUEUE_DROP = 46 };

// `highlighted` is as for list_view_draw.
void halves_draw(const RunView *view, Canvas *canvas, const Run *run, const Arrival *highlighted);

// Each player's two answers, with their own device's prompts.
void halves_draw_answers(const RunView *view, Canvas *canvas, const Run *run);

// The note under the second half: how to play, whose turn it is, and whose half a wrong call was
// on.
void halves_draw_note(const RunView *view, Canvas *canvas, const Run *run);

// Whether the halves change hands as that list goes up.
static inline bool halves_swap_at(const Rules *rules, int list_changes) {
    return list_changes > 0 && list_changes % rules->halves.lists == 0;
}
