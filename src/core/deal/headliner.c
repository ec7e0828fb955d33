#include "headliner.h"

#include "cat_maker.h"
#include "list_maker.h"

enum { ACT_VIP_ROWS = 2, DISGUISES_MAX = 2, GARMENT_SLOTS = SLOT_COUNT - 1, CATS_IN_SIGHT = 4 };

// A place in the act, with all that dealing its arrival takes.
typedef struct {
    Act *act;
    GuestList *list;
    const Rules *rules;
    const Catalogue *catalogue;
    int phase;
    int place; // in the phase, from 0
    bool finale;
} Moment;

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
static AttributeSet pick_garment(const Moment *moment, AttributeSet worn, AttributeSet avoid) {
    const AttributeSet free = clothes(moment->catalogue) & ~slots_of(moment->catalogue, worn);
    return pick_attribute(free & ~avoid, &moment->act->rng);
}

static AttributeSet changed(const Moment *moment, AttributeSet outfit, AttributeSet garment) {
    return (outfit & ~slots_of(moment->catalogue, garment)) | garment;
}

static void add_rows(const Moment *moment, Side side, int rows, AttributeSet avoid) {
    Section *section = &moment->list->sides[side];
    while (section->count < rows) {
        const AttributeSet row = pick_garment(moment, section_attributes(section),
                                              avoid | guest_list_attributes(moment->list));
        section_add(section, moment->catalogue, row);
    }
}

// The act's extra rows are shared between the sides.
static int vip_rows(const Moment *moment) {
    return ACT_VIP_ROWS + (moment->rules->night.act_rows + 1) / 2;
}

static int banned_rows(const Moment *moment, bool grows) {
    return int_min((grows ? moment->phase : 1) + moment->rules->night.act_rows / 2, GARMENT_SLOTS);
}

// Half of a phase is, in shuffled places.
static bool is_vip(const Moment *moment) {
    return moment->finale ||
           moment->act->order[moment->place] < moment->rules->night.phase_cats / 2;
}

// Later phases add things that all of them wear, so that the wrong one is harder to find.
static void open_look_alikes(const Moment *moment) {
    const AttributeSet before = moment->act->outfit;
    AttributeSet outfit = pick_garment(moment, 0, before);
    outfit |= pick_garment(moment, outfit, before);
    *moment->list = (GuestList){.sides[SIDE_VIP] = {1, {outfit}}};
    for (int i = 0; i < int_min(moment->phase - 1, DISGUISES_MAX); i++) {
        outfit |= pick_garment(moment, outfit, 0);
    }
    moment->act->outfit = outfit;
}

// She has two stage outfits, each a paired row. Those of her fans mix the two, or spoil one.
static void open_fan_club(const Moment *moment) {
    const int cats = moment->rules->night.phase_cats;
    Act *act = moment->act;
    AttributeSet worn = 0;
    *moment->list = (GuestList){0};
    while (attribute_count(worn) < GARMENT_SLOTS) {
        AttributeSet row = pick_garment(moment, worn, act->outfit);
        row |= pick_garment(moment, worn | row, act->outfit);
        section_add(&moment->list->sides[SIDE_VIP], moment->catalogue, row);
        worn |= row;
    }
    add_rows(moment, SIDE_BANNED, banned_rows(moment, true), 0);
    act->outfit = worn;
    // She is never in the queue twice.
    act->star_place = moment->phase == moment->rules->night.phases
                          ? cats - 1
                          : int_max(act->order[0], act->star_place + CATS_IN_SIGHT - cats);
}

static Arrival deal_fan(const Moment *moment) {
    enum { COPIED_PERCENT = 65, SPOILT_PERCENT = 30 };
    if (moment->place == 0) {
        open_fan_club(moment);
    }
    Act *act = moment->act;
    const AttributeSet banned = section_attributes(&moment->list->sides[SIDE_BANNED]);
    const bool real = moment->place == act->star_place;
    for (;;) {
        AttributeSet outfit = 0;
        for (AttributeSet left = act->outfit; left; left &= left - 1) {
            const AttributeSet hers = attribute_bit(attribute_first(left));
            const AttributeSet slot = slots_of(moment->catalogue, hers);
            const AttributeSet other =
                (slot & banned) && rng_percent(&act->rng, SPOILT_PERCENT) ? banned : ~hers;
            outfit |= rng_percent(&act->rng, COPIED_PERCENT)
                          ? hers
                          : pick_attribute(slot & other, &act->rng);
        }
        if ((guest_list_judge(moment->list, moment->rules, outfit).worth > 0) == real &&
            attribute_count(outfit & act->outfit) >= 2) {
            return (Arrival){.cat = act->fur | outfit,
                             .role = real ? ROLE_HEADLINER : ROLE_LOOK_ALIKE};
        }
    }
}

static Arrival deal_look_alike(const Moment *moment) {
    if (moment->rules->night.act_rows > 0) {
        return deal_fan(moment);
    }
    if (moment->place == 0) {
        open_look_alikes(moment);
    }
    Act *act = moment->act;
    const bool last_phase = moment->phase == moment->rules->night.phases;
    if (last_phase ? moment->finale : moment->place == act->order[0]) {
        return (Arrival){.cat = act->fur | act->outfit, .role = ROLE_HEADLINER};
    }
    const AttributeSet row = moment->list->sides[SIDE_VIP].rows[0];
    const AttributeSet wrong = pick_attribute(slots_of(moment->catalogue, row) & ~row, &act->rng);
    return (Arrival){.cat = act->fur | changed(moment, act->outfit, wrong),
                     .role = ROLE_LOOK_ALIKE};
}

// The new list names nothing that he has on, so one change can take him either way.
static void open_quick_changes(const Moment *moment) {
    Act *act = moment->act;
    while (attribute_count(act->outfit) < SLOT_COUNT - 1) {
        act->outfit |= pick_garment(moment, act->outfit, 0);
    }
    const AttributeSet before = section_attributes(&moment->list->sides[SIDE_VIP]);
    *moment->list = (GuestList){0};
    add_rows(moment, SIDE_VIP, vip_rows(moment), act->outfit | before);
    add_rows(moment, SIDE_BANNED, banned_rows(moment, moment->rules->night.act_rows > 0),
             act->outfit);
}

static Arrival deal_quick_change(const Moment *moment) {
    if (moment->place == 0) {
        open_quick_changes(moment);
    }
    Act *act = moment->act;
    AttributeSet choices = 0;
    for (AttributeSet left = clothes(moment->catalogue) & ~act->outfit; left; left &= left - 1) {
        const AttributeSet garment = attribute_bit(attribute_first(left));
        const Verdict verdict =
            guest_list_judge(moment->list, moment->rules, changed(moment, act->outfit, garment));
        // With two NOT ALLOWED things on, or one and no VIP thing, he could be two changes from
        // getting in.
        const bool stranded =
            attribute_count(verdict.matched[SIDE_BANNED]) > (verdict.matched[SIDE_VIP] ? 1 : 0);
        if ((verdict.worth > 0) == is_vip(moment) && !stranded) {
            choices |= garment;
        }
    }
    act->outfit = changed(moment, act->outfit, pick_attribute(choices, &act->rng));
    return (Arrival){.cat = act->fur | act->outfit, .role = ROLE_HEADLINER};
}

static void open_rider(const Moment *moment) {
    add_rows(moment, SIDE_VIP, vip_rows(moment), 0);
    add_rows(moment, SIDE_BANNED, banned_rows(moment, true), 0);
}

// All of the entourage have a VIP row, so only the demands tell them apart.
static Arrival deal_rider(const Moment *moment) {
    if (moment->place == 0) {
        open_rider(moment);
    }
    Rng *rng = &moment->act->rng;
    const Pair wanted = {moment->finale ? ACT_VIP_ROWS : 1, !is_vip(moment)};
    const AttributeSet cat = cat_maker_match(moment->list, wanted, moment->catalogue, rng);
    if (moment->finale) {
        return (Arrival){.cat = moment->act->fur | cat, .role = ROLE_HEADLINER};
    }
    return (Arrival){
        .cat = cat_maker_finish(cat, moment->list, moment->rules, moment->catalogue, rng)};
}

static Arrival deal_trick(const Moment *moment) {
    switch (moment->rules->night.trick) {
    case TRICK_LOOK_ALIKES:
        return deal_look_alike(moment);
    case TRICK_QUICK_CHANGES:
        return deal_quick_change(moment);
    default:
        return deal_rider(moment);
    }
}

Arrival act_next(Act *act, GuestList *list, const Rules *rules, const Catalogue *catalogue) {
    const NightRules *night = &rules->night;
    const int length = night->phases * night->phase_cats;
    if (night->trick == TRICK_NONE || act->dealt == length) {
        return (Arrival){0};
    }
    const int number = act->dealt++;
    const Moment moment = {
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
    if (moment.place == 0) {
        rng_order(&act->rng, act->order, night->phase_cats);
    }
    Arrival arrival = deal_trick(&moment);
    arrival.brings_list = moment.place == 0;
    arrival.phase = moment.phase;
    arrival.finale = moment.finale;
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
