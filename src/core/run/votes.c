#include "votes.h"

#include "emit.h"

// A first answer stands. As with a call, one is kept for a cat that has all but arrived.
Action votes_take(Run *run, const Action *actions, Events *events) {
    RunState *state = &run->state;
    const bool open = state->shut_ticks <= ticks_from_ms(run->setup.rules.door.early_press_ms);
    int yeses = 0;
    int votes = 0;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        const bool yes = actions[player] == ACTION_ADMIT;
        if (open && state->votes[player] == VOTE_NONE &&
            (yes || actions[player] == ACTION_REFUSE)) {
            state->votes[player] = yes ? VOTE_YES : VOTE_NO;
            emit(run, events, EVENT_VOTE)->vote = (VoteNews){player, yes};
        }
        votes += state->votes[player] != VOTE_NONE;
        yeses += state->votes[player] == VOTE_YES;
    }
    if (votes < PLAYERS_MAX || state->shut_ticks > 0) {
        return ACTION_NONE;
    }
    return yeses == PLAYERS_MAX ? ACTION_ADMIT : ACTION_REFUSE;
}

void votes_close(Run *run, Call *call) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        call->misread[player] =
            run->state.votes[player] != run_right_vote(&run->setup.rules, &run->state, player);
        run->state.votes[player] = VOTE_NONE;
    }
}
