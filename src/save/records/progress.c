#include "save/records.h"

#include <stdio.h>
#include <string.h>

NightRecord progress_night(const Progress *progress, Difficulty difficulty, int night_index) {
    return night_is_on_tour(night_index) ? progress->nights[difficulty][night_index]
                                         : (NightRecord){0};
}

int night_record_stars(const NightRecord *record) {
    return __builtin_popcount(record->stars);
}

int progress_stars(const Progress *progress, Difficulty difficulty) {
    int stars = 0;
    for (int i = 0; i < NIGHTS; i++) {
        stars += night_record_stars(&progress->nights[difficulty][i]);
    }
    return stars;
}

int progress_most_stars(const Progress *progress) {
    int most = 0;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        most = int_max(most, progress_stars(progress, difficulty));
    }
    return most;
}

void night_record_merge(NightRecord *record, const NightResult *result) {
    record->stars |= result->stars;
    if (!result->cleared) {
        return;
    }
    if (result->score > record->best_score) {
        record->best_score = result->score;
    }
    if (!record->cleared || result->ticks < record->best_ticks) {
        record->best_ticks = result->ticks;
    }
    if (result->overall > record->best_rank) {
        record->best_rank = result->overall;
    }
    record->cleared = true;
}

// The count if there is none.
static int find_best(const AwardBests *bests, const char *id) {
    int index = 0;
    while (index < bests->count && strcmp(bests->items[index].id, id) != 0) {
        index++;
    }
    return index;
}

int64_t award_bests_get(const AwardBests *bests, const char *id) {
    const int index = find_best(bests, id);
    return index < bests->count ? bests->items[index].best : 0;
}

void award_bests_raise(AwardBests *bests, const char *id, int64_t value) {
    const int index = find_best(bests, id);
    if (index == AWARD_BESTS_MAX || strlen(id) >= AWARD_ID_SIZE ||
        value <= award_bests_get(bests, id)) {
        return;
    }
    bests->count = int_max(bests->count, index + 1);
    snprintf(bests->items[index].id, AWARD_ID_SIZE, "%s", id);
    bests->items[index].best = value;
}

void progress_apply(Progress *progress, const RecordChange *change) {
    const PlayedNight *played = &change->played;
    const Marathon *marathon = &change->marathon;
    switch (change->kind) {
    case CHANGE_NIGHT:
        if (night_is_on_tour(played->night_index)) {
            night_record_merge(&progress->nights[played->difficulty][played->night_index],
                               &played->result);
        }
        break;
    case CHANGE_MARATHON_BEGIN:
        progress->marathons[marathon->difficulty] = (Marathon){0};
        break;
    case CHANGE_MARATHON_NIGHT:
        progress->marathons[marathon->difficulty] = marathon->under_way ? *marathon : (Marathon){0};
        break;
    case CHANGE_AWARDS:
        for (int i = 0; i < change->awards.count; i++) {
            const AwardBest *item = &change->awards.items[i];
            award_bests_raise(&progress->awards, item->id, item->best);
        }
        break;
    default:
        break;
    }
}
