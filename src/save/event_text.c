#include "save/event_text.h"

#include "base/language.h"
#include "two_player_text.h"

static void add_meter(JsonLine *line, const char *key, Meter meter) {
    json_decimal(line, key, meter / (METER_POINT / THOUSAND));
}

static void add_attributes(JsonLine *line, const char *key, const Catalogue *catalogue,
                           AttributeSet set) {
    json_begin_array(line, key);
    for (; set; set &= set - 1) {
        json_string(line, NULL, catalogue->attributes[attribute_first(set)].id);
    }
    json_close(line);
}

static void add_held(JsonLine *line, const char *key, const Hand *hand, int first, int end) {
    json_begin_array(line, key);
    for (int place = first; place < end; place++) {
        if (card_exists(&hand->at[place].card)) {
            json_string(line, NULL, hand->at[place].card.id.text);
        }
    }
    json_close(line);
}

static void add_terms(JsonLine *line, const RunSetup *setup) {
    const Terms *terms = &setup->terms;
    json_integer(line, "night", terms->night);
    json_integer(line, "rent", terms->rent);
    json_integer(line, "seats", setup->rules.room.seats);
    json_integer(line, "queue", setup->rules.room.queue);
    json_integer(line, "fish", terms->fish);
    add_held(line, "staff", &terms->hand, HAND_STAFF, HAND_FAVOURS);
    add_held(line, "favours", &terms->hand, HAND_FAVOURS, HAND_TWIST);
    add_held(line, "bookings", &terms->hand, HAND_TWIST, HAND_SIZE);
}

static void add_start(JsonLine *line, const Run *run) {
    json_string(line, "mode", run->setup.mode);
    json_string(line, "difficulty", difficulty_id(run->setup.difficulty));
    json_unsigned(line, "seed", run->setup.seed);
    json_integer(line, "tick_rate", TICK_RATE);
    add_meter(line, "meter", run->state.meter);
    json_integer(line, "combo_cap", run->setup.rules.combo.cap);
    if (run->setup.house_rules.text[0] != '\0') {
        json_string(line, "rules", run->setup.house_rules.text);
    }
    if (run->setup.opening_score > 0) {
        json_integer(line, "opening_score", run->setup.opening_score);
    }
    if (rules_are_a_night(&run->setup.rules)) {
        json_integer(line, "quota", night_quota(&run->setup.rules));
        json_integer(line, "queue", night_queue_cats(&run->setup.rules));
    }
    if (rules_have_seats(&run->setup.rules)) {
        add_terms(line, &run->setup);
    }
}

// Flat, as a line has no nested arrays: the first two ids are a row, and so are the next two.
static void add_paired_rows(JsonLine *line, const Run *run) {
    const Attribute *attributes = run->setup.catalogue->attributes;
    json_begin_array(line, "paired");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Section *section = &run->state.list.sides[side];
        for (int i = 0; i < section->count; i++) {
            const AttributeSet row = section->rows[i];
            if (attribute_count(row) > 1) {
                json_string(line, NULL, attributes[attribute_first(row)].id);
                json_string(line, NULL, attributes[attribute_first(row & (row - 1))].id);
            }
        }
    }
    json_close(line);
}

static void add_list(JsonLine *line, const Run *run) {
    const Section *sides = run->state.list.sides;
    add_attributes(line, "vip", run->setup.catalogue, section_attributes(&sides[SIDE_VIP]));
    add_attributes(line, "banned", run->setup.catalogue, section_attributes(&sides[SIDE_BANNED]));
    if (attribute_count(guest_list_attributes(&run->state.list)) >
        guest_list_rows(&run->state.list)) {
        add_paired_rows(line, run);
    }
}

static void add_arrival(JsonLine *line, const Run *run, const Arrival *arrival) {
    static const char *const roles[] = {[ROLE_GUEST] = "guest",
                                        [ROLE_REGULAR] = "regular",
                                        [ROLE_LOOK_ALIKE] = "look_alike",
                                        [ROLE_HEADLINER] = "headliner"};
    const Rules *rules = &run->setup.rules;
    if (rules->twist.pair_percent > 0) {
        add_attributes(line, "partner", run->setup.catalogue, arrival->partner);
    }
    if (!rules_limit_the_queue(rules)) {
        return;
    }
    json_string(line, "size", size_ids[arrival->size]);
    json_string(line, "role", roles[arrival->role]);
    json_integer(line, "cover", night_cover(rules, arrival));
    if (rules_have_seats(rules)) {
        json_integer(line, "tag", run->state.tag.value);
        json_integer(line, "bribe", arrival->bribe);
    } else if (arrival->role == ROLE_REGULAR) {
        json_integer(line, "regular", arrival->regular + 1);
        json_integer(line, "visit", arrival->visit);
    } else if (arrival->role == ROLE_HEADLINER) {
        json_boolean(line, "finale", arrival->finale);
    }
}

static void add_night_call(JsonLine *line, const Run *run, const Call *call) {
    if (run->setup.rules.twist.patience_ms > 0 || run->setup.rules.night.act_twist == ACT_RUSH ||
        rules_have_whistles(&run->setup.rules)) {
        json_boolean(line, "barged", call->barged);
    }
    if (rules_are_a_night(&run->setup.rules)) {
        json_integer(line, "guests", run->state.night.guests);
        json_integer(line, "crashers", run->state.night.crashers);
    }
    if (rules_have_seats(&run->setup.rules)) {
        json_integer(line, "tag", call->tag.value);
        json_boolean(line, "passed_over", call->passed_over);
        json_boolean(line, "pardoned", call->pardoned);
        json_integer(line, "seats_taken", run->state.seating.room.taken);
        json_integer(line, "takings", run->state.seating.takings);
    }
}

static void add_quota(JsonLine *line, const RunState *state) {
    json_integer(line, "guests", state->night.guests);
    json_integer(line, "leftovers", state->night.leftovers);
    json_integer(line, "points", state->night.leftover_points);
    json_integer(line, "score", state->score);
}

static void add_mouse(JsonLine *line, Mouse mouse) {
    static const char *const results[] = {[MOUSE_AWAY] = "away",
                                          [MOUSE_PEEKING] = "peeking",
                                          [MOUSE_FOUND] = "found",
                                          [MOUSE_GONE] = "gone"};
    json_string(line, "result", results[mouse]);
}

static void add_call(JsonLine *line, const Call *call) {
    json_string(line, "call", call->action == ACTION_ADMIT ? "admit" : "refuse");
    json_boolean(line, "right", call->right);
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
    for (int i = 0; i < SECTION_ROWS_MAX; i++) {
        pay_table |= rules->pay.by_matches[i] > 0;
    }
    return pay_table || chain_in_play(rules) || rules->gifts.every > 0 ||
           rules->entourage.every > 0 || rules->happy_hour.cats > 0 || rules_are_a_night(rules) ||
           rules->twist.pair_percent > 0;
}

// `paid` is zero if nothing was.
static void add_chain(JsonLine *line, const Run *run, const Payout *paid) {
    if (chain_in_play(&run->setup.rules)) {
        const Multiplier now = run_boost(run).chain;
        json_multiplier(line, "chain", paid->boost.meter > 0 ? paid->boost.chain : now);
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

static void add_tip(JsonLine *line, const Run *run, const TipOutcome *tip) {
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
    const Rules *rules = &run->setup.rules;
    const int64_t drained_since =
        meter_drained_by(rules, run->state.tick) - meter_drained_by(rules, tick);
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

static void add_favour(JsonLine *line, const RunState *state, const FavourOutcome *favour) {
    json_string(line, "card", favour->id.text);
    json_integer(line, "tag", state->tag.value);
    json_integer(line, "points", favour->points);
    json_integer(line, "score", state->score);
}

static void add_offers(JsonLine *line, const OfficeNews *office) {
    json_integer(line, "fish", office->fish);
    json_begin_array(line, "offers");
    for (int i = 0; i < OFFERS; i++) {
        if (office->offers[i].text[0] != '\0') {
            json_string(line, NULL, office->offers[i].text);
        }
    }
    json_close(line);
}

static void add_choice(JsonLine *line, const OfficeNews *office) {
    static const char *const kinds[CHOICE_KIND_COUNT] = {[CHOICE_NEXT_ROUND] = "book",
                                                         [CHOICE_BUY] = "buy",
                                                         [CHOICE_SELL] = "sell",
                                                         [CHOICE_RING] = "ring",
                                                         [CHOICE_RETIRE] = "retire"};
    json_string(line, "choice", kinds[office->choice.kind]);
    json_string(line, "card", office->card.text);
    add_offers(line, office);
}

static void add_end(JsonLine *line, const Run *run) {
    const RunState *state = &run->state;
    static const char *const reasons[] = {
        [ENDING_EMPTY] = "empty",     [ENDING_TIME] = "time",          [ENDING_LEFT] = "left",
        [ENDING_CLEARED] = "cleared", [ENDING_QUEUE] = "queue",        [ENDING_FULL] = "full",
        [ENDING_SHUT] = "shut",       [ENDING_OUTLASTED] = "outlasted"};
    json_integer(line, "score", state->score);
    add_meter(line, "meter", state->meter);
    json_string(line, "reason", reasons[state->ending]);
    if (rules_have_seats(&run->setup.rules)) {
        json_integer(line, "takings", state->seating.takings);
        json_boolean(line, "paid", run_has_made_rent(run));
    }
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
                                        [EVENT_HAPPY_HOUR] = "happy_hour",
                                        [EVENT_QUOTA] = "quota",
                                        [EVENT_PHASE] = "phase",
                                        [EVENT_MOUSE] = "mouse",
                                        [EVENT_FAVOUR] = "favour",
                                        [EVENT_RENT_MET] = "rent_met",
                                        [EVENT_WHISTLE] = "whistle",
                                        [EVENT_TROUBLE] = "trouble",
                                        [EVENT_VOTE] = "vote",
                                        [EVENT_OFFICE] = "office",
                                        [EVENT_CHOICE] = "choice"};
    json_begin(line);
    json_string(line, "event", names[event->kind]);
    json_integer(line, "tick", event->tick);
    if (run->setup.player > 0) {
        json_integer(line, "player", run->setup.player);
    }
    switch (event->kind) {
    case EVENT_START:
        add_start(line, run);
        break;
    case EVENT_LIST:
        add_list(line, run);
        two_player_text_add(line, run, event);
        break;
    case EVENT_CAT:
        add_attributes(line, "attributes", run->setup.catalogue, event->cat);
        add_arrival(line, run, &run->state.queue[0]);
        break;
    case EVENT_CALL:
        add_call(line, &event->call);
        add_sum(line, run, &event->call);
        add_night_call(line, run, &event->call);
        two_player_text_add(line, run, event);
        break;
    case EVENT_END:
        add_end(line, run);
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
        add_quota(line, &run->state);
        break;
    case EVENT_PHASE:
        json_integer(line, "phase", run->state.night.phase);
        break;
    case EVENT_MOUSE:
        add_mouse(line, event->mouse);
        break;
    case EVENT_HAPPY_HOUR:
        add_happy_hour(line, run, event);
        break;
    case EVENT_FAVOUR:
        add_favour(line, &run->state, &event->favour);
        break;
    case EVENT_RENT_MET:
        json_integer(line, "takings", run->state.seating.takings);
        break;
    case EVENT_WHISTLE:
    case EVENT_TROUBLE:
    case EVENT_VOTE:
        two_player_text_add(line, run, event);
        break;
    case EVENT_OFFICE:
        add_offers(line, &event->office);
        json_string(line, "twist", event->office.twist.text);
        break;
    case EVENT_CHOICE:
        add_choice(line, &event->office);
        break;
    }
    return json_end(line);
}

const char *score_entry_json(const ScoreTable *table, int index, JsonLine *line) {
    const ScoreEntry *entry = &table->entries[index];
    json_begin(line);
    json_string(line, "table", table->id.text);
    if (table->rules.text[0] != '\0') {
        json_string(line, "rules", table->rules.text);
    }
    json_integer(line, "rank", index + 1);
    json_string(line, "name", entry->name.text);
    json_string(line, "profile", entry->scorers[0].name);
    if (entry_has_partner(entry)) {
        json_string(line, "partner", entry->scorers[1].name);
    }
    json_integer(line, "score", entry->score);
    json_string(line, "date", entry_date_text(entry).text);
    json_string(line, "hour", hour_shown(entry->list_changes).text);
    json_integer(line, "best_combo", entry->best_combo);
    json_integer(line, "accuracy", accuracy_percent(entry->right_calls, entry->calls));
    if (entry_has_office(entry)) {
        json_integer(line, "night", entry->night);
        json_boolean(line, "won", entry->won);
        json_begin_array(line, "staff");
        for (int i = 0; i < STAFF_SLOTS && entry->staff[i].text[0] != '\0'; i++) {
            json_string(line, NULL, entry->staff[i].text);
        }
        json_close(line);
    }
    return json_end(line);
}
