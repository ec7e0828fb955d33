#include "content/awards_text.h"

#include "content/ini_values.h"

#include <string.h>

enum { GOAL_MAX = 1000000000 };

static const char *const measure_words[MEASURE_COUNT] = {
    [MEASURE_SCORE] = "score",
    [MEASURE_COMBO] = "combo",
    [MEASURE_MULTIPLIER] = "multiplier",
    [MEASURE_COMEBACK] = "comeback",
    [MEASURE_HOURS] = "hours",
    [MEASURE_RIGHT_CALLS] = "right_calls",
    [MEASURE_RIGHT_IN_A_ROW] = "right_in_a_row",
    [MEASURE_CHAIN] = "chain",
    [MEASURE_TIPS_IN_A_ROW] = "tips_in_a_row",
    [MEASURE_ENTOURAGE] = "entourage",
    [MEASURE_MOUSE] = "mouse",
    [MEASURE_NIGHT] = "night",
    [MEASURE_RANK] = "rank",
    [MEASURE_HEADLINER] = "headliner",
    [MEASURE_RENTS] = "rents",
    [MEASURE_RENT_NIGHT] = "rent_night",
    [MEASURE_TIMES_RENT] = "times_rent",
    [MEASURE_BRIBES] = "bribes",
    [MEASURE_TAG] = "tag",
    [MEASURE_FAMILY] = "family",
    [MEASURE_LEVEL_WON] = "level_won",
    [MEASURE_MATCH_WON] = "match_won",
    [MEASURE_MATCH_COMEBACK] = "match_comeback",
    [MEASURE_LADDER] = "ladder",
    [MEASURE_WHISTLES] = "whistles",
    [MEASURE_TROUBLE_CUT] = "trouble_cut",
    [MEASURE_TOUR_STARS] = "tour_stars",
    [MEASURE_DAILY_STREAK] = "daily_streak",
    [MEASURE_CARDS_MET] = "cards_met",
    [MEASURE_RIVAL] = "rival",
    [MEASURE_TUTORIAL] = "tutorial",
};

typedef enum {
    KEY_NAME,
    KEY_ABOUT,
    KEY_MEASURE,
    KEY_GOAL,
    KEY_IN,
    KEY_DIFFICULTY,
    KEY_TUNE,
    KEY_COUNT
} Key;

static const char *const key_words[KEY_COUNT] = {"name", "about",      "measure", "goal",
                                                 "in",   "difficulty", "tune"};

typedef struct {
    Awards *awards;
    int lines[AWARDS_MAX]; // where each begins
    int key_lines[AWARDS_MAX][KEY_COUNT];
} Reading;

static bool begin_award(Reading *reading, const IniEntry *entry, Error *error) {
    Awards *awards = reading->awards;
    if (!room_check(awards->count, AWARDS_MAX, "awards", error)) {
        return false;
    }
    if (awards_find(awards, entry->value)) {
        return error_set(error, "there is already an award with the id %s", entry->value);
    }
    reading->lines[awards->count] = entry->line;
    return ini_entry_copy(entry, awards->items[awards->count++].id, AWARD_ID_SIZE, error);
}

static bool read_measure(const char *value, Award *award, Error *error) {
    const int found = choice_find(word_of(value), measure_words, MEASURE_COUNT);
    if (found < 0) {
        return error_set(error, "there is no measure called '%s'", value);
    }
    award->measure = (Measure)found;
    return true;
}

static bool read_goal(const char *value, Award *award, Error *error) {
    uint64_t goal = 0;
    if (!word_to_unsigned(word_of(value), &goal) || goal < 1 || goal > GOAL_MAX) {
        return error_set(error, "the goal is a whole number from 1 to %d", GOAL_MAX);
    }
    award->goal = (int)goal;
    return true;
}

static bool read_modes(const char *value, Award *award, Error *error) {
    Word rest = word_of(value);
    Word word;
    while (word_split(&rest, ",", &word)) {
        int found = mode_count() - 1;
        while (found >= 0 && !word_spells(word, mode_at(found)->id)) {
            found--;
        }
        if (found < 0) {
            return error_set(error, "there is no kind of run called '%.*s'", (int)word.length,
                             word.start);
        }
        award->modes |= 1U << found;
    }
    return true;
}

static bool read_value(Key key, const IniEntry *entry, Award *award, Error *error) {
    switch (key) {
    case KEY_NAME:
        return ini_entry_copy(entry, award->name, sizeof award->name, error);
    case KEY_ABOUT:
        return ini_entry_copy(entry, award->about, sizeof award->about, error);
    case KEY_MEASURE:
        return read_measure(entry->value, award, error);
    case KEY_GOAL:
        return read_goal(entry->value, award, error);
    case KEY_TUNE:
        return ini_entry_copy(entry, award->unlock.tune, sizeof award->unlock.tune, error);
    case KEY_IN:
        return read_modes(entry->value, award, error);
    default:
        return difficulty_find(entry->value, &award->difficulty) ||
               error_set(error, "the difficulty is easy, normal or hard");
    }
}

static bool read_unlock(DressKind kind, const IniEntry *entry, Award *award, Error *error) {
    if (award->unlock.name[0] != '\0') {
        return error_set(error, "%s already unlocks something", award->id);
    }
    award->unlock.kind = kind;
    return ini_entry_copy(entry, award->unlock.name, sizeof award->unlock.name, error);
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    if (strcmp(entry->key, "id") == 0) {
        return begin_award(reading, entry, error);
    }
    const int latest = reading->awards->count - 1;
    if (latest < 0) {
        return error_set(error, "an award begins with its id");
    }
    const int kind = choice_find(word_of(entry->key), dress_kind_ids, DRESS_KINDS);
    if (kind >= 0) {
        return read_unlock((DressKind)kind, entry, &reading->awards->items[latest], error);
    }
    const int key = key_read(entry, key_words, KEY_COUNT, reading->key_lines[latest], error);
    return key >= 0 && read_value((Key)key, entry, &reading->awards->items[latest], error);
}

static bool check_whole(const Award *award, const int *given, Error *error) {
    for (Key key = KEY_NAME; key <= KEY_GOAL; key++) {
        if (!given[key]) {
            return error_set(error, "%s needs '%s'", award->id, key_words[key]);
        }
    }
    if (award_unlocks(award, DRESS_RECORD) != (given[KEY_TUNE] != 0)) {
        return error_set(error, "%s needs both 'record' and 'tune', or neither", award->id);
    }
    if (award->measure < MEASURE_TOUR_STARS) {
        return award->modes != 0 || error_set(error, "%s needs 'in'", award->id);
    }
    return !(given[KEY_IN] || given[KEY_DIFFICULTY]) ||
           error_set(error, "%s measures no one run, so it takes no 'in' or 'difficulty'",
                     award->id);
}

bool awards_text_read(Document document, Awards *awards, Error *error) {
    *awards = (Awards){0};
    Reading reading = {.awards = awards};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    for (int i = 0; i < awards->count; i++) {
        if (!check_whole(&awards->items[i], reading.key_lines[i], error)) {
            return error_locate(error, document.name, reading.lines[i]);
        }
    }
    return awards->count > 0 || error_set(error, "%s: there are no awards", document.name);
}
