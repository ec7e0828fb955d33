#include "playthrough/awards.h"

#include "playthrough/ranking.h"

// A value for each Measure. Those left at 0 raise nothing.
typedef struct {
    int64_t of[MEASURE_COUNT];
} Readings;

// `setup` is NULL for measures of the player.
static bool counts_for(const Award *award, const PlaythroughSetup *setup) {
    return setup ? setup_counts(setup) && (award->modes >> mode_index(setup->mode) & 1) &&
                       setup->difficulty >= award->difficulty
                 : award->modes == 0;
}

static AwardGains take(AwardTracker *tracker, const PlaythroughSetup *setup,
                       const Readings *readings, bool mid_run) {
    AwardGains gains = {0};
    for (int i = 0; i < tracker->awards->count; i++) {
        const Award *award = &tracker->awards->items[i];
        const int64_t value = readings->of[award->measure];
        const int64_t best = award_bests_get(&tracker->bests, award->id);
        if (value > best && counts_for(award, setup)) {
            award_bests_raise(&tracker->bests, award->id, value);
            tracker->unsaved = true;
            if (best < award->goal && value >= award->goal) {
                gains.earned[gains.count++] = award;
            }
        }
    }
    gains.save = tracker->unsaved && (gains.count > 0 || !mid_run);
    tracker->unsaved = tracker->unsaved && !gains.save;
    return gains;
}

static void follow(AwardTracker *tracker, const Run *run, const Event *event) {
    if (event->kind == EVENT_START) {
        tracker->right_in_a_row = 0;
        tracker->was_in_danger = false;
    } else if (event->kind == EVENT_CALL) {
        const Call *call = &event->call;
        tracker->right_in_a_row = call->right ? tracker->right_in_a_row + 1 : 0;
        // Only a call lifts the meter, so its every low point is just before one.
        if (meter_zone(&run->setup.rules, call->meter_before) == ZONE_DANGER) {
            tracker->was_in_danger = true;
        }
    }
}

AwardGains award_tracker_hear(AwardTracker *tracker, const Playthrough *playthrough,
                              const Event *event) {
    const Run *run = &playthrough->doors[0];
    follow(tracker, run, event);
    const RunState *state = &run->state;
    const int multiplier = zone_multiplier(run_zone(run));
    Readings readings = {{
        [MEASURE_SCORE] = state->score,
        [MEASURE_COMBO] = state->best_combo,
        [MEASURE_MULTIPLIER] = multiplier,
        [MEASURE_COMEBACK] = tracker->was_in_danger ? multiplier : 0,
        [MEASURE_HOURS] = state->list_changes,
        [MEASURE_RIGHT_CALLS] = state->right_calls,
        [MEASURE_RIGHT_IN_A_ROW] = tracker->right_in_a_row,
        [MEASURE_CHAIN] = state->best_chain.whole,
        [MEASURE_TIPS_IN_A_ROW] = state->tips.streak,
        [MEASURE_ENTOURAGE] = event->kind == EVENT_ENTOURAGE && event->turn == TURN_COMPLETED,
        [MEASURE_MOUSE] = state->night.mouse == MOUSE_FOUND,
    }};
    const int night = playthrough_round(playthrough)->night;
    if (event->kind == EVENT_END && state->ending == ENDING_CLEARED && night != NO_NIGHT) {
        readings.of[MEASURE_NIGHT] = night + 1;
        readings.of[MEASURE_RANK] = playthrough_night_result(playthrough).overall - RANK_D + 1;
        readings.of[MEASURE_HEADLINER] = run->setup.rules.night.trick != TRICK_NONE;
    }
    return take(tracker, &playthrough->setup, &readings, event->kind != EVENT_END);
}

AwardGains award_tracker_note(AwardTracker *tracker, Measure measure, int64_t value) {
    Readings readings = {0};
    readings.of[measure] = value;
    return take(tracker, NULL, &readings, false);
}
