#include "run_sounds.h"

#include "view/cat.h"
#include "view/scene.h"

typedef struct {
    Sound *sound;
    float pan;
} Speaker;

static void play(Speaker speaker, Cue cue, int detail) {
    sound_play_at(speaker.sound, cue, detail, speaker.pan);
}

static void play_presents(Speaker speaker, const Run *run, const Call *call) {
    const ChainRules *rules = &run->setup.rules.chain;
    const int events = run->state.chain.events;
    const int64_t step = chain_shape_at(rules, events);
    const bool counted = call->action == ACTION_ADMIT || rules->counts == COUNTS_RIGHT_CALLS;
    // Shapes that grow with every event would never be quiet.
    if (counted && rules->shape == SHAPE_STEP && step > chain_shape_at(rules, events - 1)) {
        play(speaker, CUE_CHAIN_UP, (int)step);
    }
    if (call->presents.sprigs > 0) {
        play(speaker, CUE_CATNIP, call->presents.sprigs);
    }
    if (call->presents.gift) {
        play(speaker, CUE_GIFT, 0);
    }
    if (call->entourage_place > 0) {
        play(speaker, CUE_ENTOURAGE, call->entourage_place);
    }
}

static void play_call(Speaker speaker, const Run *run, const Call *call) {
    const int voice = cat_character(call->cat);
    const bool admitted = call->action == ACTION_ADMIT;
    if (admitted && call->arrival.bribe > 0) {
        play(speaker, CUE_BRIBE, 0);
    }
    if (call->pardoned) {
        play(speaker, CUE_QUICK_CHANGE, 0);
    }
    if (call->passed_over) {
        play(speaker, CUE_PASS, 0);
        return;
    }
    if (!call->right) {
        play(speaker, CUE_WRONG, 0);
        play(speaker, admitted ? CUE_MEOW_GLAD : CUE_MEOW_SAD, voice);
        return;
    }
    play(speaker, admitted ? CUE_ADMIT : CUE_REFUSE, admitted ? call->combo : -call->verdict.worth);
    // Only some cats are talkers, or a fast player would hear nothing else.
    if (voice % 3 == 0) {
        play(speaker, admitted ? CUE_MEOW_GLAD : CUE_MEOW_CROSS, voice);
    }
    if (call->earns_whistle) {
        play(speaker, CUE_WHISTLE_EARNED, 0);
    }
    if (call_streak(&run->setup.rules, call) > 0) {
        play(speaker, CUE_STAR, call_streak(&run->setup.rules, call));
    }
    play_presents(speaker, run, call);
}

static void play_night(Speaker speaker, const Run *run, const Event *event) {
    const NightState *night = &run->state.night;
    if (event->kind == EVENT_PHASE) {
        play(speaker, CUE_HEADLINER, 0);
    } else if (event->kind == EVENT_MOUSE && night->mouse != MOUSE_GONE) {
        play(speaker, night->mouse == MOUSE_FOUND ? CUE_MOUSE_FOUND : CUE_MOUSE, 0);
    } else if (event->kind == EVENT_CAT && night->phase > 0 &&
               run->setup.rules.night.trick == TRICK_QUICK_CHANGES) {
        play(speaker, CUE_QUICK_CHANGE, 0);
    }
}

static void play_two_players(Speaker speaker, const Event *event) {
    static const Cue trouble_cues[] = {
        [TROUBLE_COMING] = CUE_GROWL, [TROUBLE_LANDED] = CUE_BARK, [TROUBLE_GONE] = CUE_WHIMPER};
    if (event->kind == EVENT_WHISTLE) {
        play(speaker, event->whistle.use == WHISTLES_BLOWN ? CUE_WHISTLE : CUE_WHISTLE_SPENT,
             event->whistle.count);
    } else if (event->kind == EVENT_TROUBLE) {
        play(speaker, trouble_cues[event->trouble.turn], 0);
    } else if (event->kind == EVENT_VOTE) {
        sound_play_at(speaker.sound, CUE_VOTE, event->vote.yes, side_pan(event->vote.player));
    }
}

void run_sounds_play(Sound *sound, const Run *run, const Event *event) {
    const Speaker speaker = {sound, run->setup.player > 0 ? side_pan(run->setup.player - 1) : 0};
    static const Cue tip_cues[] = {[TIP_THROWN] = CUE_TIP_THROWN,
                                   [TIP_CAUGHT] = CUE_TIP_CAUGHT,
                                   [TIP_DROPPED] = CUE_TIP_DROPPED,
                                   [TIP_SWIPED] = CUE_SWIPE};
    if (event->kind == EVENT_CALL) {
        play_call(speaker, run, &event->call);
    } else if (event->kind == EVENT_LIST && run->state.list_changes > 0) {
        play(speaker, CUE_LIST_CHANGE, 0);
    } else if (event->kind == EVENT_CHAIN_BROKEN && !multiplier_is_one(event->lost)) {
        play(speaker, CUE_CHAIN_BROKEN, 0);
    } else if (event->kind == EVENT_TIP) {
        play(speaker, tip_cues[event->tip.result], event->tip.place);
    } else if (event->kind == EVENT_ENTOURAGE && event->turn != TURN_COMPLETED) {
        play(speaker, event->turn == TURN_STARTED ? CUE_TICKET : CUE_ENTOURAGE_LOST, 0);
    } else if (event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED) {
        play(speaker, CUE_HAPPY_HOUR, 0);
    } else if (event->kind == EVENT_FAVOUR) {
        play(speaker, CUE_FAVOUR, 0);
        if (event->favour.evicted > 0) {
            play(speaker, CUE_MEOW_CROSS, event->tick);
        }
    } else if (event->kind == EVENT_END && run->state.ending == ENDING_SHUT) {
        play(speaker, CUE_DOOR_SHUT, 0);
    } else {
        play_night(speaker, run, event);
        play_two_players(speaker, event);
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
