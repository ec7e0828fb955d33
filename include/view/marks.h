// Shows what decides a cat's worth, in the same rings on the cat and on the clipboard.
#pragma once

#include "core/guest_list.h"
#include "view/cat.h"
#include "view/text.h"

// Its banned attributes if it has any, or else its VIP ones. A plain cat has none.
AttributeSet marks_reasons(Verdict verdict);

// Every one of them, in words.
Phrase marks_explain(const Catalogue *catalogue, Verdict verdict);

// A ring with a tick or a cross on it. `age` is in seconds.
void marks_draw_ring(Canvas *canvas, Box around, Side side, float age);

// Rings the reasons, or stamps a plain cat.
void marks_draw_on_cat(Canvas *canvas, const CatPose *pose, Verdict verdict, float age);

static inline Side marks_side(Verdict verdict) {
    return verdict.worth > 0 ? SIDE_VIP : SIDE_BANNED;
}
