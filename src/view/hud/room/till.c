#include "view/till.h"

#include "view/motion.h"

enum { TURNS_MAX = 8 }; // that have a note of their own

static const float step_seconds = 0.11f;
static const float on_show_seconds = 0.45f;
static const float flight_seconds = 0.3f;

void moments_add(Moments *moments, MomentKind kind, int detail) {
    if (moments->count < MOMENTS_MAX) {
        moments->items[moments->count++] = (Moment){kind, detail};
    }
}

static Bill bill_of(int64_t points, int64_t rent) {
    return (Bill){points, 1 + (points >= rent / 6) + (points >= rent / 2) + (points >= rent)};
}

static void ring_up(Till *till, Moments *moments) {
    if (till->counting.points > 0) {
        till->rung = till->counting;
        till->rung_age = 0;
        till->counting = (Bill){0};
        moments_add(moments, MOMENT_RUNG_UP, till->rung.size);
    }
}

void till_add(Till *till, int64_t points, int64_t rent, Moments *moments) {
    ring_up(till, moments);
    *till = (Till){bill_of(points, rent), .cover = points, .rung = till->rung,
                   .rung_age = fmaxf(till->rung_age, on_show_seconds)};
}

// Each sum is worked out afresh, as the tag's own is, so that it is rounded only once.
static void add_card_steps(Till *till, const Tag *tag) {
    Tag so_far = {.cover = tag->cover};
    for (int place = 0; place < HAND_SIZE; place++) {
        if (tag->parts[place].adds > 0) {
            so_far.parts[place].adds = tag->parts[place].adds;
            till->steps[till->step_count++] =
                (TillStep){place, so_far.parts[place], tag_sum(&so_far, tag->acting)};
        }
    }
    for (int place = 0; place < HAND_SIZE; place++) {
        const TagPart part = {.times_milli = tag->parts[place].times_milli};
        if (part.times_milli > 0) {
            so_far.parts[place].times_milli = part.times_milli;
            till->steps[till->step_count++] =
                (TillStep){place, part, tag_sum(&so_far, tag->acting)};
        }
    }
}

void till_hear_call(Till *till, const Call *call, int64_t rent, Moments *moments) {
    if (call->points == 0) {
        ring_up(till, moments);
        return;
    }
    till_add(till, call->points, rent, moments);
    till->cover = call->tag.cover;
    add_card_steps(till, &call->tag);
    if (call->multiplier > 1) {
        const TagPart part = {.times_milli = (int64_t)call->multiplier * THOUSAND};
        till->steps[till->step_count++] = (TillStep){TILL_METER, part, call->payout.points};
    }
}

float till_step_age(const Till *till, int step) {
    return till->age - step_seconds * (float)(step + 1);
}

float till_flown(const Till *till) {
    return progress(till->rung_age, on_show_seconds, on_show_seconds + flight_seconds);
}

void till_update(Till *till, float seconds, Moments *moments) {
    till->age += seconds;
    till->rung_age += seconds;
    if (till_flown(till) == 1) {
        till->rung = (Bill){0};
    }
    while (till->counting.points > 0 && till_step_age(till, till->steps_taken) >= 0) {
        if (till->steps_taken == till->step_count) {
            ring_up(till, moments);
        } else {
            const bool adds = till->steps[till->steps_taken++].part.adds > 0;
            moments_add(moments, adds ? MOMENT_ADDS : MOMENT_MULTIPLIES,
                        int_min(till->steps_taken, TURNS_MAX));
        }
    }
}

float till_seconds_left(const Till *till) {
    const float after_ringing = on_show_seconds + flight_seconds;
    if (till->counting.points > 0) {
        return after_ringing - till_step_age(till, till->step_count);
    }
    return till->rung.points > 0 ? after_ringing - till->rung_age : 0;
}

int64_t till_withheld(const Till *till) {
    return points_add(till->counting.points, till->rung.points);
}

int64_t till_sum(const Till *till) {
    return till->steps_taken > 0 ? till->steps[till->steps_taken - 1].sum : till->cover;
}
