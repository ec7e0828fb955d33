#include "content/night_text.h"

#include "base/words.h"
#include "story_text.h"

#include <string.h>

enum { SECONDS_MAX = RUN_TICKS_MAX / TICK_RATE };

enum { CARD_TITLE, CARD_RULE, CARD_SEED, CARD_CONDITION, CARD_COUNT };

static const Field card_fields[CARD_COUNT] = {
    [CARD_TITLE] = {.section = "card", .key = "title"},
    [CARD_RULE] = {.section = "card", .key = "rule"},
    [CARD_SEED] = {.section = "card", .key = "seed"},
    [CARD_CONDITION] = {.section = "card", .key = "condition"},
};

#define GOAL(section, difficulty, member, most)                                                    \
    {                                                                                              \
        section, #member, FIELD_WHOLE,                                                             \
            (difficulty) * sizeof(GoalFigures) + offsetof(GoalFigures, member), 1, most, 0         \
    }
#define GOALS(section, difficulty)                                                                 \
    GOAL(section, difficulty, par, SECONDS_MAX),                                                   \
        GOAL(section, difficulty, second_star, GOAL_POINTS_MAX),                                   \
        GOAL(section, difficulty, third_star, GOAL_POINTS_MAX)

static const Field goal_fields[] = {
    GOALS("easy", DIFFICULTY_EASY),
    GOALS("normal", DIFFICULTY_NORMAL),
    GOALS("hard", DIFFICULTY_HARD),
};

typedef struct {
    const TourOutline *outline;
    Night *night;
    Story after;
    Condition condition;
    int card_lines[CARD_COUNT];
    GoalFigures figures[DIFFICULTY_COUNT];
    FieldReader goals;
    HouseText changes; // a night lies over the Tour's rules as a house file does over its mode
    FieldReader rules;
} NightReading;

FieldTable night_goal_fields(void) {
    return (FieldTable){goal_fields, COUNT_OF(goal_fields)};
}

const char *condition_id(Condition condition) {
    static const char *const ids[] = {[CONDITION_SCORE] = "points",
                                      [CONDITION_TIME] = "time",
                                      [CONDITION_NO_CRASHERS] = "no_crashers",
                                      [CONDITION_MOUSE] = "mouse"};
    return ids[condition];
}

static bool read_condition(const char *text, Condition *condition, Error *error) {
    for (*condition = 0; *condition <= CONDITION_MOUSE; (*condition)++) {
        if (word_spells(word_of(text), condition_id(*condition))) {
            return true;
        }
    }
    return error_set(error, "condition is one of points, time, no_crashers, mouse, not '%s'", text);
}

static bool read_card(NightReading *reading, int key, const IniEntry *entry, Error *error) {
    Night *night = reading->night;
    switch (key) {
    case CARD_TITLE:
        return ini_entry_copy(entry, night->title, sizeof night->title, error);
    case CARD_RULE:
        return ini_entry_copy(entry, night->rule, sizeof night->rule, error);
    case CARD_SEED:
        return word_to_unsigned(word_of(entry->value), &night->seed) ||
               error_set(error, "seed needs a whole number from 0 to 2^64 - 1, not '%s'",
                         entry->value);
    default:
        return read_condition(entry->value, &reading->condition, error);
    }
}

static bool visit_night(void *context, const IniEntry *entry, Error *error) {
    NightReading *reading = context;
    if (strcmp(entry->section, "before") == 0) {
        return story_add_line(&reading->night->story, OPENING_LINES_MAX, reading->outline, entry,
                              error);
    }
    if (strcmp(entry->section, "after") == 0) {
        return story_add_line(&reading->after, 1, reading->outline, entry, error);
    }
    const int key = field_table_find(reading->rules.others, entry);
    if (key >= 0) {
        return key_claim(&reading->card_lines[key], entry, error) &&
               read_card(reading, key, entry, error);
    }
    Difficulty difficulty;
    const bool is_goal = difficulty_find(entry->section, &difficulty);
    return field_reader_visit(is_goal ? &reading->goals : &reading->rules, entry, error);
}

static bool check_whole(const NightReading *reading, Error *error) {
    if (!keys_require(reading->rules.others, reading->card_lines, error)) {
        return false;
    }
    if (reading->night->story.count == 0 || reading->after.count == 0) {
        return error_set(error, "[before] and [after] each need a line");
    }
    const bool has_figure =
        reading->condition == CONDITION_SCORE || reading->condition == CONDITION_TIME;
    for (int i = 0; i < COUNT_OF(goal_fields); i++) {
        const bool needed = has_figure || strcmp(goal_fields[i].key, "third_star") != 0;
        if (needed && !key_require(&goal_fields[i], reading->goals.lines[i], error)) {
            return false;
        }
    }
    return reading->changes.values.night.quota > 0 ||
           error_set(error, "a night needs a quota in [night]");
}

static bool settle_rules(const NightReading *reading, const Rules *base, Rules *rules, int *line,
                         Error *error) {
    HouseFault fault;
    if (!house_text_apply(&reading->changes, base, rules, &fault)) {
        *line = fault.line;
        return error_set(error, "%s", fault.cause);
    }
    *line = reading->card_lines[CARD_CONDITION];
    return reading->condition != CONDITION_MOUSE || rules->night.mouse_at > 0 ||
           error_set(error, "there is no mouse to find without mouse_at in [night]");
}

static Goals goals_from(GoalFigures figures, Condition condition) {
    const int seconds = condition == CONDITION_TIME ? int_min(figures.third_star, SECONDS_MAX) : 0;
    return (Goals){
        .par_ticks = figures.par * TICK_RATE,
        .score = figures.second_star,
        .condition = condition,
        .top_score = condition == CONDITION_SCORE ? figures.third_star : 0,
        .time_ticks = seconds * TICK_RATE,
    };
}

bool night_text_read(Document document, const TourOutline *outline, const Rules *bases,
                     Night *night, Error *error) {
    *night = (Night){0};
    NightReading reading = {.outline = outline, .night = night};
    reading.goals = (FieldReader){.table = night_goal_fields(), .values = reading.figures};
    reading.rules = (FieldReader){.table = rules_fields(),
                                  .values = &reading.changes.values,
                                  .others = {card_fields, CARD_COUNT}};
    if (!ini_text_read(document, visit_night, &reading, error)) {
        return false;
    }
    if (!check_whole(&reading, error)) {
        return error_locate(error, document.name, 0);
    }
    memcpy(reading.changes.lines, reading.rules.lines, sizeof reading.changes.lines);
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        int line = 0;
        if (!settle_rules(&reading, &bases[each], &night->rules[each], &line, error)) {
            return error_locate(error, document.name, line);
        }
        night->goals[each] = goals_from(reading.figures[each], reading.condition);
    }
    night->closing = reading.after.lines[0];
    return true;
}
