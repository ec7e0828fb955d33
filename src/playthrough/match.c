#include "playthrough/match.h"

// What players of each grade score in Classic. Measured with the bots, a step of handicap makes up
// for about one grade.
static const int64_t grades[] = {1000, 1700, 2900, 4800, 7500, 11000, 15500, 21000, 30000};

static void count_event(MatchSide *side, const Event *event) {
    if (event->kind == EVENT_CALL) {
        side->calls++;
        side->right_calls += event->call.right;
        side->best_combo = int_max(side->best_combo, event->call.combo);
        side->meter_saved += event->call.trouble_cut;
    } else if (event->kind == EVENT_WHISTLE && event->whistle.use == WHISTLES_BLOWN) {
        side->blown += event->whistle.count;
        side->triples += event->whistle.count == WHISTLES_MAX;
    } else if (event->kind == EVENT_WHISTLE) {
        side->spent += event->whistle.count;
    } else if (event->kind == EVENT_TROUBLE && event->trouble.turn == TROUBLE_LANDED) {
        side->meter_lost += event->trouble.trouble.meter;
    }
}

// Both doors have taken their step by now, so neither is favoured for going first.
void match_follow_step(Match *match, Run *doors, Events *events) {
    for (int door = 0; door < PLAYERS_MAX; door++) {
        Run *other = &doors[1 - door];
        for (int i = 0; i < events[door].count; i++) {
            const Event *event = &events[door].items[i];
            count_event(&match->sides[door], event);
            if (event->kind == EVENT_WHISTLE && event->whistle.use == WHISTLES_BLOWN &&
                other->state.ending == ENDING_NONE) {
                run_send_trouble(other, event->whistle.count, &events[1 - door]);
            }
        }
        other->state.duel.rival_meter = doors[door].state.meter;
        other->state.duel.rival_whistles = doors[door].state.duel.whistles;
    }
}

static int round_winner(const RunState *first, const RunState *second) {
    if (first->ending != second->ending) {
        return first->ending == ENDING_EMPTY;
    }
    return first->score == second->score ? NOBODY : second->score > first->score;
}

bool match_close_round(Match *match, const Run *doors) {
    const RunState *first = &doors[0].state;
    const RunState *second = &doors[1].state;
    const bool left = first->ending == ENDING_LEFT || second->ending == ENDING_LEFT;
    const int winner = left ? NOBODY : round_winner(first, second);
    match->rounds[match->round_count++] =
        (MatchRound){winner, first->tick, {first->meter, second->meter}};
    for (int player = 0; player < PLAYERS_MAX; player++) {
        MatchSide *side = &match->sides[player];
        side->rounds_won += winner == player;
        side->score = points_add(side->score, doors[player].state.score);
    }
    return !left && match_winner(match) == NOBODY && match->round_count < MATCH_ROUNDS_MAX;
}

int match_winner(const Match *match) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (match->sides[player].rounds_won == ROUNDS_TO_WIN) {
            return player;
        }
    }
    return NOBODY;
}

int handicap_suggested(int64_t own, int64_t other, int losses_in_a_row) {
    int steps = 0;
    for (int i = 0; own > 0 && i < COUNT_OF(grades); i++) {
        steps += own < grades[i] && grades[i] <= other;
    }
    return int_min(steps + losses_in_a_row / 2, HANDICAP_MAX);
}
