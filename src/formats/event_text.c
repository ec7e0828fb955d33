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
    static const char *const tip_results[] = {"thrown", "caught", "dropped", "swiped"};
    static const char *const turns[] = {"started", "completed", "lost"};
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
        break;
    case EVENT_END:
        add_end(line, &run->state);
        break;
    case EVENT_CHAIN_BROKEN:
        break;
    case EVENT_TIP:
        json_string(line, "result", tip_results[event->tip.result]);
        json_integer(line, "points", event->tip.payout.points);
        json_integer(line, "score", event->tip.score);
        break;
    case EVENT_ENTOURAGE:
    case EVENT_HAPPY_HOUR:
        json_string(line, "result", turns[event->turn]);
        break;
    }
    return json_end(line);
}
