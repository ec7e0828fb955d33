// Classic: play until the meter is empty.
#include "base/language.h"
#include "playthrough/ranking.h"

static const Release released[] = {
    {.fingerprints = {0x72f314eca9ed866c, 0xa20c2aa11205c7f0, 0xf317b3b255334c5}}};

static int rival_score(const Rival *rival, Difficulty difficulty) {
    return rival->scores[difficulty];
}

const Mode classic_mode = {
    .id = "classic",
    .name = MARKED("Classic"),
    .names_by_difficulty = {MARKED("Easy"), MARKED("Normal"), MARKED("Hard")},
    .rules_files = {"classic", "classic-"},
    .released = released,
    .released_count = COUNT_OF(released),
    .challenge_kind = 1,
    .course = COURSE_BASICS,
    .has_table = true,
    .rival_score = rival_score,
};
