#include "two_player_text.h"

static void add_whistle(JsonLine *line, const WhistleNews *news) {
    json_string(line, "result", news->use == WHISTLES_BLOWN ? "blown" : "spent");
    json_integer(line, "count", news->count);
    json_integer(line, "cancelled", news->cancelled);
    json_integer(line, "gained", news->gained);
}

static void add_trouble(JsonLine *line, const TroubleNews *news) {
    static const char *const results[] = {
        [TROUBLE_COMING] = "coming", [TROUBLE_LANDED] = "landed", [TROUBLE_GONE] = "gone"};
    json_string(line, "result", results[news->turn]);
    json_integer(line, "whistles", news->trouble.whistles);
    json_integer(line, "takes", news->trouble.meter);
}

static void add_misreaders(JsonLine *line, const Call *call) {
    json_begin_array(line, "misread");
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (call->misread[player]) {
            json_integer(line, NULL, player + 1);
        }
    }
    json_close(line);
}

void two_player_text_add(JsonLine *line, const Run *run, const Event *event) {
    const Rules *rules = &run->setup.rules;
    if (event->kind == EVENT_WHISTLE) {
        add_whistle(line, &event->whistle);
    } else if (event->kind == EVENT_TROUBLE) {
        add_trouble(line, &event->trouble);
    } else if (event->kind == EVENT_VOTE) {
        json_integer(line, "player", event->vote.player + 1);
        json_boolean(line, "yes", event->vote.yes);
    } else if (event->kind == EVENT_CALL && rules_have_whistles(rules)) {
        json_integer(line, "whistles", run->state.duel.whistles);
        json_integer(line, "trouble_cut", event->call.trouble_cut);
    } else if (event->kind == EVENT_CALL && rules_tear_the_list(rules)) {
        add_misreaders(line, &event->call);
    } else if (event->kind == EVENT_LIST && rules_tear_the_list(rules)) {
        json_integer(line, "vip_holder", run_half_held(rules, &run->state, 0) == SIDE_VIP ? 1 : 2);
    }
}
