#include "act.h"

#include "dresser.h"
#include "list_maker.h"

enum { ACT_VIP_ROWS = 2, DISGUISES_MAX = 2 };

// What dealing one arrival takes.
typedef struct {
    Act *act;
    GuestList *list;
    const Rules *rules;
    const Catalogue *catalogue;
    int phase;
    int place; // in the phase, from 0
    bool finale;
} Cue;

// Every attribute of the slots that `worn` uses.
static AttributeSet slots_of(const Catalogue *catalogue, AttributeSet worn) {
    AttributeSet all = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        all |= worn & catalogue->in_slot[slot] ? catalogue->in_slot[slot] : 0;
    }
    return all;
}

static AttributeSet clothes(const Catalogue *catalogue) {
    return slots_of(catalogue, ~catalogue->in_slot[SLOT_FUR]);
}

// One garment for a slot that `worn` leaves free.
static AttributeSet pick_garment(const Cue *cue, AttributeSet worn, AttributeSet avoid) {
    const AttributeSet free = clothes(cue->catalogue) & ~slots_of(cue->catalogue, worn);
    return pick_attribute(free & ~avoid, &cue->act->rng);
}

static AttributeSet changed(const Cue *cue, AttributeSet outfit, AttributeSet garment) {
    return (outfit & ~slots_of(cue->catalogue, garment)) | garment;
}

static void add_rows(const Cue *cue, Side side, int rows, AttributeSet avoid) {
    Section *section = &cue->list->sides[side];
    while (section->count < rows) {
        const AttributeSet row = pick_garment(cue, section_attributes(section),
                                              avoid | guest_list_attributes(cue->list));
        section_add(section, cue->catalogue, row);
    }
}

// Half of a phase is, in shuffled places.
static bool is_vip(const Cue *cue) {
    return cue->finale || cue->act->order[cue->place] < cue->rules->night.phase_cats / 2;
}

// Later phases add things that all of them wear, so that the wrong one is harder to find.
static void open_look_alikes(const Cue *cue) {
    const AttributeSet before = cue->act->outfit;
    AttributeSet outfit = pick_garment(cue, 0, before);
    outfit |= pick_garment(cue, outfit, before);
    *cue->list = (GuestList){.sides[SIDE_VIP] = {1, {outfit}}};
    for (int i = 0; i < int_min(cue->phase - 1, DISGUISES_MAX); i++) {
        outfit |= pick_garment(cue, outfit, 0);
    }
    cue->act->outfit = outfit;
}

static Arrival deal_look_alike(const Cue *cue) {
    if (cue->place == 0) {
        open_look_alikes(cue);
    }
    Act *act = cue->act;
    const bool last_phase = cue->phase == cue->rules->night.phases;
    if (last_phase ? cue->finale : cue->place == act->order[0]) {
        return (Arrival){.cat = act->fur | act->outfit, .role = ROLE_HEADLINER};
    }
    const AttributeSet row = cue->list->sides[SIDE_VIP].rows[0];
    const AttributeSet wrong = pick_attribute(slots_of(cue->catalogue, row) & ~row, &act->rng);
    return (Arrival){.cat = act->fur | changed(cue, act->outfit, wrong), .role = ROLE_LOOK_ALIKE};
}

// The new list names nothing that he has on, so one change can take him either way.
static void open_quick_changes(const Cue *cue) {
    Act *act = cue->act;
    while (attribute_count(act->outfit) < SLOT_COUNT - 1) {
        act->outfit |= pick_garment(cue, act->outfit, 0);
    }
    const AttributeSet before = section_attributes(&cue->list->sides[SIDE_VIP]);
    *cue->list = (GuestList){0};
    add_rows(cue, SIDE_VIP, ACT_VIP_ROWS, act->outfit | before);
    add_rows(cue, SIDE_BANNED, 1, act->outfit);
}

static Arrival deal_quick_change(const Cue *cue) {
    if (cue->place == 0) {
        open_quick_changes(cue);
    }
    Act *act = cue->act;
    AttributeSet choices = 0;
    for (AttributeSet left = clothes(cue->catalogue) & ~act->outfit; left; left &= left - 1) {
        const AttributeSet garment = attribute_bit(attribute_first(left));
        const Verdict verdict =
            guest_list_judge(cue->list, cue->rules, changed(cue, act->outfit, garment));
        // With a NOT ALLOWED thing on and no VIP one, he could be two changes from getting in.
        const bool stranded = verdict.matched[SIDE_BANNED] && !verdict.matched[SIDE_VIP];
        if ((verdict.worth > 0) == is_vip(cue) && !stranded) {
            choices |= garment;
        }
    }
    act->outfit = changed(cue, act->outfit, pick_attribute(choices, &act->rng));
    return (Arrival){.cat = act->fur | act->outfit, .role = ROLE_HEADLINER};
}

static void open_rider(const Cue *cue) {
    add_rows(cue, SIDE_VIP, ACT_VIP_ROWS, 0);
    add_rows(cue, SIDE_BANNED, cue->phase, 0);
}

// All of the entourage have a VIP row, so only the demands tell them apart.
static Arrival deal_rider(const Cue *cue) {
    if (cue->place == 0) {
        open_rider(cue);
    }
    Rng *rng = &cue->act->rng;
    const Pair wanted = {cue->finale ? ACT_VIP_ROWS : 1, !is_vip(cue)};
    const AttributeSet cat = dresser_match(cue->list, wanted, cue->catalogue, rng);
    if (cue->finale) {
        return (Arrival){.cat = cue->act->fur | cat, .role = ROLE_HEADLINER};
    }
    return (Arrival){.cat = dresser_finish(cat, cue->list, cue->rules, cue->catalogue, rng)};
}

static Arrival deal_trick(const Cue *cue) {
    switch (cue->rules->night.trick) {
    case TRICK_LOOK_ALIKES:
        return deal_look_alike(cue);
    case TRICK_QUICK_CHANGES:
        return deal_quick_change(cue);
    default:
        return deal_rider(cue);
    }
}

Arrival act_next(Act *act, GuestList *list, const Rules *rules, const Catalogue *catalogue) {
    const NightRules *night = &rules->night;
    const int length = night->phases * night->phase_cats;
    if (night->trick == TRICK_NONE || act->dealt == length) {
        return (Arrival){0};
    }
    const int number = act->dealt++;
    const Cue cue = {
        .act = act,
        .list = list,
        .rules = rules,
        .catalogue = catalogue,
        .phase = number / night->phase_cats + 1,
        .place = number % night->phase_cats,
        .finale = act->dealt == length,
    };
    if (number == 0) {
        act->fur = pick_attribute(catalogue->in_slot[SLOT_FUR], &act->rng);
        *list = (GuestList){0};
    }
    if (cue.place == 0) {
        rng_order(&act->rng, act->order, night->phase_cats);
    }
    Arrival arrival = deal_trick(&cue);
    arrival.brings_list = cue.place == 0;
    arrival.phase = cue.phase;
    arrival.finale = cue.finale;
    return arrival;
}

// Only the part of the wait in which a press is dropped shrinks, and never to nothing, so that a
// double tap still judges no unseen cat.
int act_door_ticks(const Rules *rules, const Arrival *arrival) {
    const int usual = ticks_from_ms(rules->door.between_ms);
    if (rules->night.trick != TRICK_QUICK_CHANGES) {
        return usual;
    }
    const int dropping = usual - ticks_from_ms(rules->door.early_press_ms);
    return usual - dropping * arrival->phase / (rules->night.phases + 1);
}
