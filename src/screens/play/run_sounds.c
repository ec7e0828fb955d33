#include "run_sounds.h"

#include "view/cat.h"

static void play_presents(Sound *sound, const Run *run, const Call *call) {
    const ChainRules *rules = &run->setup.rules.chain;
    const int events = run->state.chain.events;
    const int64_t step = chain_shape_at(rules, events);
    const bool counted = call->action == ACTION_ADMIT || rules->counts == COUNTS_RIGHT_CALLS;
    // Shapes that grow with every event would never be quiet.
    if (counted && rules->shape == SHAPE_STEP && step > chain_shape_at(rules, events - 1)) {
        sound_play(sound, CUE_CHAIN_UP, (int)step);
    }
    if (call->presents.sprigs > 0) {
        sound_play(sound, CUE_CATNIP, call->presents.sprigs);
    }
    if (call->presents.gift) {
        sound_play(sound, CUE_GIFT, 0);
    }
    if (call->entourage_place > 0) {
        sound_play(sound, CUE_ENTOURAGE, call->entourage_place);
    }
}

static void play_call(Sound *sound, const Run *run, const Call *call) {
    const int voice = cat_character(call->cat);
    const bool admitted = call->action == ACTION_ADMIT;
    if (admitted && call->arrival.bribe > 0) {
        sound_play(sound, CUE_BRIBE, 0);
    }
    if (call->pardoned) {
        sound_play(sound, CUE_QUICK_CHANGE, 0);
    }
    if (call->passed_over) {
        sound_play(sound, CUE_PASS, 0);
        return;
    }
    if (!call->right) {
        sound_play(sound, CUE_WRONG, 0);
        sound_play(sound, admitted ? CUE_MEOW_GLAD : CUE_MEOW_SAD, voice);
        return;
    }
    sound_play(sound, admitted ? CUE_ADMIT : CUE_REFUSE,
               admitted ? call->combo : -call->verdict.worth);
    // Only some cats are talkers, or a fast player would hear nothing else.
    if (voice % 3 == 0) {
        sound_play(sound, admitted ? CUE_MEOW_GLAD : CUE_MEOW_CROSS, voice);
    }
    play_presents(sound, run, call);
}

static void play_night(Sound *sound, const Run *run, const Event *event) {
    const NightState *night = &run->state.night;
    if (event->kind == EVENT_PHASE) {
        sound_play(sound, CUE_HEADLINER, 0);
    } else if (event->kind == EVENT_MOUSE && night->mouse != MOUSE_GONE) {
        sound_play(sound, night->mouse == MOUSE_FOUND ? CUE_MOUSE_FOUND : CUE_MOUSE, 0);
    } else if (event->kind == EVENT_CAT && night->phase > 0 &&
               run->setup.rules.night.trick == TRICK_QUICK_CHANGES) {
        sound_play(sound, CUE_QUICK_CHANGE, 0);
    }
}

void run_sounds_play(Sound *sound, const Run *run, const Event *event) {
    static const Cue tip_cues[] = {[TIP_THROWN] = CUE_TIP_THROWN,
                                   [TIP_CAUGHT] = CUE_TIP_CAUGHT,
                                   [TIP_DROPPED] = CUE_TIP_DROPPED,
                                   [TIP_SWIPED] = CUE_SWIPE};
    if (event->kind == EVENT_CALL) {
        play_call(sound, run, &event->call);
    } else if (event->kind == EVENT_LIST && run->state.list_changes > 0) {
        sound_play(sound, CUE_LIST_CHANGE, 0);
    } else if (event->kind == EVENT_CHAIN_BROKEN && !multiplier_is_one(event->lost)) {
        sound_play(sound, CUE_CHAIN_BROKEN, 0);
    } else if (event->kind == EVENT_TIP) {
        sound_play(sound, tip_cues[event->tip.result], event->tip.place);
    } else if (event->kind == EVENT_ENTOURAGE && event->turn != TURN_COMPLETED) {
        sound_play(sound, event->turn == TURN_STARTED ? CUE_TICKET : CUE_ENTOURAGE_LOST, 0);
    } else if (event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED) {
        sound_play(sound, CUE_HAPPY_HOUR, 0);
    } else if (event->kind == EVENT_FAVOUR) {
        sound_play(sound, CUE_FAVOUR, 0);
        if (event->favour.evicted > 0) {
            sound_play(sound, CUE_MEOW_CROSS, event->tick);
        }
    } else if (event->kind == EVENT_END && run->state.ending == ENDING_SHUT) {
        sound_play(sound, CUE_DOOR_SHUT, 0);
    } else {
        play_night(sound, run, event);
    }
}

void run_sounds_play_moment(Sound *sound, Moment moment) {
    static const Cue cues[] = {[MOMENT_ADDS] = CUE_CARD_ADDS,
                               [MOMENT_MULTIPLIES] = CUE_CARD_MULTIPLIES,
                               [MOMENT_RUNG_UP] = CUE_TILL,
                               [MOMENT_GROWS] = CUE_GROWS,
                               [MOMENT_RENT_MET] = CUE_RENT_MET};
    sound_play(sound, cues[moment.kind], moment.detail);
}
