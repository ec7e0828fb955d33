// Double Door: two doors on one queue, until one player has emptied the other's meter twice.
#include "base/language.h"
#include "playthrough/playthrough.h"

static const Release released[] = {{.fingerprints = {0, 0xc17150aaed99b4a4, 0}}};

// Each round is a fresh start, on a queue of its own.
static void dress_round(const Playthrough *playthrough, RunSetup *run) {
    const int steps = playthrough->setup.players[run->player - 1].handicap;
    const int rings_from = run->rules.handicap.rings_from;
    Rng rng = rng_numbered(run->seed, STREAM_NIGHTS, playthrough->round);
    run->seed = playthrough->round == 0 ? run->seed : rng_next(&rng) >> 33; // exact in any JSON
    run->rules = rules_handicapped(&run->rules, steps);
    run->ringed = rings_from > 0 && steps >= rings_from;
    run->opening_score = 0;
}

static void after_step(Playthrough *playthrough, Events *events) {
    match_follow_step(&playthrough->match, playthrough->doors, events);
}

static bool close_round(Playthrough *playthrough, Events *events) {
    (void)events;
    return match_close_round(&playthrough->match, playthrough->doors);
}

const Mode versus_mode = {
    .id = "versus",
    .name = MARKED("Double Door"),
    .rules_files = {"classic", "classic-", "versus"},
    .released = released,
    .released_count = COUNT_OF(released),
    .lobby = LOBBY_COUCH,
    .one_difficulty = true,
    .has_rounds = true,
    .has_two_players = true,
    .has_two_doors = true,
    .dress_round = dress_round,
    .after_step = after_step,
    .close_round = close_round,
};
