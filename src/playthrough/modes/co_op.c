// Both Paws: one door, and a clipboard torn in half between two players.
#include "base/language.h"
#include "playthrough/mode.h"

static const Release released[] = {{.fingerprints = {0, 0xcc7f81f0e6db25e7, 0}}};

const Mode co_op_mode = {
    .id = "co-op",
    .name = MARKED("Both Paws"),
    .rules_files = {"classic", "classic-", "co-op"},
    .released = released,
    .released_count = COUNT_OF(released),
    .lobby = LOBBY_COUCH,
    .one_difficulty = true,
    .has_table = true,
    .has_two_players = true,
};
