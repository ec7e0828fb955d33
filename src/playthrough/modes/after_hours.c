// After Hours: three minutes of score attack.
#include "base/language.h"
#include "playthrough/ranking.h"

static const Release released[] = {{.fingerprints = {0, 0xa71c6f6ff9a1b556, 0}}};

static int rival_score(const Rival *rival, Difficulty difficulty) {
    (void)difficulty;
    return rival->after_hours;
}

const Mode after_hours_mode = {
    .id = "after-hours",
    .name = MARKED("After Hours"),
    .rules_files = {"classic", "classic-", "after-hours"},
    .released = released,
    .released_count = COUNT_OF(released),
    .challenge_kind = 8,
    .lobby = LOBBY_EXTRAS,
    .course = COURSE_EXTRAS,
    .late_night = true,
    .one_difficulty = true,
    .has_table = true,
    .rival_score = rival_score,
};
