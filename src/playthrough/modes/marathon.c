// The Marathon: the Tour's nights in turn for one score, until one is not cleared.
#include "base/language.h"
#include "nights.h"
#include "playthrough/playthrough.h"

static bool set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                   Error *error) {
    Error fault;
    setup->round_count = 0;
    for (int night = plan->night; night < NIGHTS; night++) {
        if (!night_set_up(&setup->rounds[setup->round_count++], night, plan, rulebook, &fault)) {
            return error_set(error, "a Marathon needs every night: %s", fault.text);
        }
    }
    return true;
}

static bool close_round(Playthrough *playthrough, Events *events) {
    (void)events;
    return playthrough->doors[0].state.ending == ENDING_CLEARED &&
           playthrough->round + 1 < playthrough->setup.round_count;
}

const Mode marathon_mode = {
    .id = "marathon",
    .name = MARKED("Marathon"),
    .names_by_difficulty = {MARKED("Easy Marathon"), MARKED("Normal Marathon"),
                            MARKED("Hard Marathon")},
    .rules_files = {"classic", "classic-", "tour", "tour-"},
    .released = night_releases,
    .released_count = NIGHT_RELEASES,
    .challenge_kind = 9,
    .lobby = LOBBY_BRIEFING,
    .one_queue = true,
    .has_table = true,
    .has_nights = true,
    .has_rounds = true,
    .set_up = set_up,
    .close_round = close_round,
};
