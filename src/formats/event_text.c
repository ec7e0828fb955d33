#include "formats/event_text.h"

static void add_meter(JsonLine *line, const char *key, Meter meter) {
    json_decimal(line, key, meter / (METER_POINT / THOUSAND));
}

static void add_attributes(JsonLine *line, const char *key, const Catalogue *catalogue,
                           AttributeSet set) {
    json_begin_array(line, key);
    for (; set; set &= set - 1) {
        json_string(line, NULL, catalogue->attributes[attribute_first(set)].id);
    }
    json_end_array(line);
}

static void add_start(JsonLine *line, const Run *run) {
    json_string(line, "mode", run->setup.mode);
    json_string(line, "difficulty", difficulty_id(run->setup.difficulty));
    json_unsigned(line, "seed", run->setup.seed);
    json_integer(line, "tick_rate", TICK_RATE);
    add_meter(line, "meter", run->state.meter);
    json_integer(line, "combo_cap", run->setup.rules.combo.cap);
    if (run->setup.house_rules) {
        json_string(line, "rules", run->setup.house_rules);
    }
}

static void add_list(JsonLine *line, const Run *run) {
    const Section *sides = run->state.list.sides;
    add_attributes(line, "vip", run->setup.catalogue, section_attributes(&sides[SIDE_VIP]));
    add_attributes(line, "banned", run->setup.catalogue, section_attributes(&sides[SIDE_BANNED]));
}

static void add_call(JsonLine *line, const Call *call) {
    json_string(line, "call", call->action == ACTION_ADMIT ? "admit" : "refuse");
    json_bool(line, "right", call->right);
    json_integer(line, "worth", call->verdict.worth);
    add_meter(line, "meter_before", call->meter_before);
    add_meter(line, "meter", call->meter);
    json_integer(line, "multiplier", call->multiplier);
    json_integer(line, "combo", call->combo);
    json_integer(line, "points", call->points);
    json_integer(line, "score", call->score);
}

// Whether a call can pay anything but (worth + combo bonus) x multiplier.
static bool has_longer_sums(const Rules *rules) {
    bool pay_table = false;
    for (int i = 0; i < SECTION_ROWS_MOST; i++) {
        pay_table |= rules->pay.by_matches[i] > 0;
    }
    return pay_table || chain_in_play(rules) || rules->gifts.every > 0 ||
           rules->entourage.every > 0 || rules->happy_hour.cats > 0;
}

// `paid` is zero if nothing was.
static void add_chain(JsonLine *line, const Run *run, const Payout *paid) {
    if (chain_in_play(&run->setup.rules)) {
        const Multiplier now = run_boost(run).chain;
        json_multiplier(line, "chain", paid->base > 0 ? paid->boost.chain : now);
        json_multiplier(line, "chain_after", now);
    }
}

// A field appears only under rules that use its part, and then on every call.
static void add_sum(JsonLine *line, const Run *run, const Call *call) {
    const Rules *rules = &run->setup.rules;
    if (!has_longer_sums(rules)) {
        return;
    }
    json_integer(line, "base", call->payout.base);
    json_integer(line, "combo_bonus", call->payout.combo_bonus);
    add_chain(line, run, &call->payout);
    if (rules->happy_hour.cats > 0) {
        json_integer(line, "happy_hour", int_max(call->payout.boost.happy_hour, 1));
    }
    if (rules->catnip.every > 0) {
        json_integer(line, "sprigs", call->presents.sprigs);
    }
    if (rules->gifts.every > 0) {
        json_integer(line, "gift", call->presents.gift ? rules->gifts.points : 0);
        json_integer(line, "gift_points", call->gift_points);
    }
    if (rules->entourage.every > 0) {
        json_integer(line, "entourage_place", call->entourage_place);
        json_integer(line, "entourage_points", call->entourage_points);
    }
}

static void add_tip(JsonLine *line, const Run *run, const TipNews *tip) {
    static const char *const results[] = {[TIP_THROWN] = "thrown",
                                          [TIP_CAUGHT] = "caught",
                                          [TIP_DROPPED] = "dropped",
                                          [TIP_SWIPED] = "swiped"};
    const bool caught = tip->result == TIP_CAUGHT;
    json_string(line, "result", results[tip->result]);
    json_integer(line, "place", tip->place);
    json_integer(line, "base", tip->payout.base);
    json_integer(line, "multiplier", caught ? tip->payout.boost.meter : run_boost(run).meter);
    add_chain(line, run, &tip->payout);
    json_integer(line, "points", tip->payout.points);
    json_integer(line, "score", tip->score);
}

// `cats` is how many it covers.
static void add_turn(JsonLine *line, Turn turn, int cats) {
    static const char *const results[] = {
        [TURN_STARTED] = "started", [TURN_COMPLETED] = "completed", [TURN_LOST] = "lost"};
    json_string(line, "result", results[turn]);
    if (turn == TURN_STARTED) {
        json_integer(line, "cats", cats);
    }
}

static void add_entourage(JsonLine *line, const Rules *rules, Turn turn) {
    add_turn(line, turn, rules->entourage.cats);
    if (turn == TURN_STARTED) {
        json_integer(line, "timer_ticks", ticks_from_ms(rules->entourage.timer_ms));
    }
}

// The step went on to drain the meter, and that is given back.
static Meter meter_when(const Run *run, int tick) {
    const int64_t drained_since = run->drained - meter_drained_by(&run->setup.rules, tick);
    return run->state.meter > 0 ? (Meter)(run->state.meter + drained_since) : 0;
}

static void add_happy_hour(JsonLine *line, const Run *run, const Event *event) {
    const Rules *rules = &run->setup.rules;
    add_turn(line, event->turn, rules->happy_hour.cats);
    if (event->turn == TURN_STARTED) {
        json_integer(line, "factor", rules->happy_hour.factor);
        json_integer(line, "cost", rules->happy_hour.cost);
        add_meter(line, "meter", meter_when(run, event->tick));
    }
}

static void add_end(JsonLine *line, const RunState *state) {
    static const char *const reasons[] = {
        [ENDING_EMPTY] = "empty", [ENDING_TIME] = "time", [ENDING_LEFT] = "left"};
    json_integer(line, "score", state->score);
    add_meter(line, "meter", state->meter);
    json_string(line, "reason", reasons[state->ending]);
}

const char *event_text(const Run *run, const Event *event, JsonLine *line) {
    static const char *const names[] = {[EVENT_START] = "start",
                                        [EVENT_LIST] = "list",
                                        [EVENT_CAT] = "cat",
                                        [EVENT_CALL] = "call",
                                        [EVENT_END] = "end",
                                        [EVENT_CHAIN_BROKEN] = "chain_broken",
                                        [EVENT_TIP] = "tip",
                                        [EVENT_ENTOURAGE] = "entourage",
                                        [EVENT_HAPPY_HOUR] = "happy_hour"};
    json_begin(line);
    json_string(line, "event", names[event->kind]);
    json_integer(line, "tick", event->tick);
    switch (event->kind) {
    case EVENT_START:
        add_start(line, run);
        break;
    case EVENT_LIST:
        add_list(line, run);
        break;
    case EVENT_CAT:
        add_attributes(line, "attributes", run->setup.catalogue, event->cat);
        break;
    case EVENT_CALL:
        add_call(line, &event->call);
        add_sum(line, run, &event->call);
        break;
    case EVENT_END:
        add_end(line, &run->state);
        break;
    case EVENT_CHAIN_BROKEN:
        json_multiplier(line, "lost", event->lost);
        break;
    case EVENT_TIP:
        add_tip(line, run, &event->tip);
        break;
    case EVENT_ENTOURAGE:
        add_entourage(line, &run->setup.rules, event->turn);
        break;
    case EVENT_QUOTA:
    case EVENT_PHASE:
    case EVENT_MOUSE:
        break;
    case EVENT_HAPPY_HOUR:
        add_happy_hour(line, run, event);
        break;
    }
    return json_end(line);
}
