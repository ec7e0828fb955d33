#include "playthrough/awards.h"

#include <string.h>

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

static void follow(AwardTracker *tracker, const Playthrough *playthrough, const Event *event) {
    const Run *run = playthrough_door_of(playthrough, tracker->player);
    if (event->kind == EVENT_START) {
        tracker->right_in_a_row = 0;
        tracker->was_in_danger = false;
        tracker->bribes = playthrough->round > 0 ? tracker->bribes : 0;
        tracker->earlier_bribes = tracker->bribes;
    } else if (event->kind == EVENT_CALL) {
        const Call *call = &event->call;
        tracker->bribes = tracker->earlier_bribes + run->state.seating.bribes;
        tracker->right_in_a_row = call->right ? tracker->right_in_a_row + 1 : 0;
        // Only a call lifts the meter, so its every low point is just before one.
        if (meter_zone(&run->setup.rules, call->meter_before) == ZONE_DANGER) {
            tracker->was_in_danger = true;
        }
    }
}

static int largest_family(const Hand *hand) {
    int largest = 0;
    for (int one = HAND_STAFF; one < HAND_FAVOURS; one++) {
        const char *family = hand->at[one].card.family.text;
        int size = 0;
        for (int other = HAND_STAFF; other < HAND_FAVOURS && family[0] != '\0'; other++) {
            size += strcmp(hand->at[other].card.family.text, family) == 0;
        }
        largest = int_max(largest, size);
    }
    return largest;
}

static void read_residency(Readings *readings, const Playthrough *playthrough, const Event *event) {
    const Residency *residency = &playthrough->residency;
    const Run *run = &playthrough->doors[0];
    readings->of[MEASURE_FAMILY] = largest_family(&residency->holdings.hand);
    if (event->kind == EVENT_CALL && event->call.points > 0) {
        readings->of[MEASURE_TAG] = event->call.tag.value;
    } else if (event->kind == EVENT_END && run_has_made_rent(run)) {
        const int64_t rent = run->setup.terms.rent;
        readings->of[MEASURE_RENTS] = residency->rents_paid;
        readings->of[MEASURE_RENT_NIGHT] = residency->night;
        readings->of[MEASURE_TIMES_RENT] = rent > 0 ? run->state.seating.takings / rent : 0;
        readings->of[MEASURE_LEVEL_WON] = residency->won ? playthrough->setup.level : 0;
    }
}

static void read_match(Readings *readings, const AwardTracker *tracker,
                       const Playthrough *playthrough, const Event *event) {
    const Match *match = &playthrough->match;
    const int other = 1 - tracker->player;
    const bool won = match_winner(match) == tracker->player;
    const bool blown = event->kind == EVENT_WHISTLE && event->whistle.use == WHISTLES_BLOWN;
    readings->of[MEASURE_MATCH_WON] = won;
    readings->of[MEASURE_MATCH_COMEBACK] = won && match->rounds[0].winner == other;
    readings->of[MEASURE_LADDER] =
        won ? rivals_find(tracker->rivals, &playthrough->setup.players[other]) + 1 : 0;
    readings->of[MEASURE_WHISTLES] = blown ? event->whistle.count : 0;
    readings->of[MEASURE_TROUBLE_CUT] = match->sides[tracker->player].meter_saved;
}

// Nobody who has a name already is taken for one of them.
static const Guest *guest_signing(const AwardTracker *tracker, const Run *run, const Event *event) {
    const Call *call = &event->call;
    if (!tracker->guests || event->kind != EVENT_CALL || !call->right ||
        call->action != ACTION_ADMIT || call->arrival.role != ROLE_GUEST) {
        return NULL;
    }
    for (int i = 0; i < tracker->guests->count; i++) {
        const Guest *guest = &tracker->guests->items[i];
        if (guest->cat == cat_face(run->setup.catalogue, call->cat) &&
            !guest_has_signed(guest, &tracker->bests)) {
            return guest;
        }
    }
    return NULL;
}

AwardGains award_tracker_hear(AwardTracker *tracker, const Playthrough *playthrough,
                              const Event *event) {
    const Run *run = playthrough_door_of(playthrough, tracker->player);
    follow(tracker, playthrough, event);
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
        [MEASURE_BRIBES] = tracker->bribes,
    }};
    if (setup_has_office(&playthrough->setup)) {
        read_residency(&readings, playthrough, event);
    }
    if (playthrough->setup.mode->has_two_doors) {
        read_match(&readings, tracker, playthrough, event);
    }
    const int night = playthrough_round(playthrough)->night;
    if (event->kind == EVENT_END && state->ending == ENDING_CLEARED && night != NO_NIGHT) {
        readings.of[MEASURE_NIGHT] = night + 1;
        readings.of[MEASURE_RANK] = playthrough_night_result(playthrough).overall - RANK_D + 1;
        readings.of[MEASURE_HEADLINER] = run->setup.rules.night.trick != TRICK_NONE;
    }
    const Guest *guest =
        setup_counts(&playthrough->setup) ? guest_signing(tracker, run, event) : NULL;
    if (guest) {
        award_bests_raise(&tracker->bests, guest->key, 1);
        tracker->unsaved = true;
    }
    AwardGains gains =
        take(tracker, &playthrough->setup, &readings, event->kind != EVENT_END && !guest);
    gains.signing = guest;
    return gains;
}

AwardGains award_tracker_note(AwardTracker *tracker, Measure measure, int64_t value) {
    Readings readings = {0};
    readings.of[measure] = value;
    return take(tracker, NULL, &readings, false);
}
