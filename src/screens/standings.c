#include "standings.h"

static void insert(Standings *standings, Standing row) {
    int place = standings->count++;
    for (; place > 0 && standings->rows[place - 1].score < row.score; place--) {
        standings->rows[place] = standings->rows[place - 1];
    }
    standings->rows[place] = row;
}

Standings standings_make(const ScoreTable *table, const Rivals *rivals, Mode mode,
                         Difficulty difficulty) {
    Standings standings = {0};
    for (int i = 0; rivals && mode != MODE_MARATHON && i < rivals->count; i++) {
        const Rival *rival = &rivals->items[i];
        const int score = mode == MODE_AFTER_HOURS ? rival->after_hours : rival->scores[difficulty];
        if (score > 0) {
            insert(&standings, (Standing){.score = score, .rival = rival});
        }
    }
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        insert(&standings, (Standing){.score = entry->score, .rank = i + 1, .entry = *entry});
    }
    return standings;
}

const Standing *standings_next(const Standings *standings, int64_t score) {
    for (int i = standings->count - 1; i >= 0; i--) {
        if (standings->rows[i].score >= score) {
            return &standings->rows[i];
        }
    }
    return NULL;
}
