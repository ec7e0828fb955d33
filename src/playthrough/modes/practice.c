// Practice: Classic with no drain and no table.
#include "base/language.h"
#include "playthrough/mode.h"

static const Release released[] = {
    {.fingerprints = {0x5cdfa7aeccae990c, 0x7f7b7b354685ee6b, 0xfbc60257c91088ee}}};

const Mode practice_mode = {
    .id = "practice",
    .name = MARKED("Practice"),
    .rules_files = {"classic", "classic-", "practice"},
    .released = released,
    .released_count = COUNT_OF(released),
    .challenge_kind = 4,
    .lobby = LOBBY_DRILL,
    .coaches = true,
};
