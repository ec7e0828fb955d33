#include "content/night_text.h"

#include "content/catalogue_text.h"
#include "content/ini_values.h"

#include <string.h>

static bool key_require(const Field *field, int line, Error *error) {
    return line != 0 || error_set(error, "'%s' in [%s] is not set", field->key, field->section);
}

static bool keys_require(FieldTable table, const int *lines, Error *error) {
    for (int i = 0; i < table.count; i++) {
        if (!key_require(&table.fields[i], lines[i], error)) {
            return false;
        }
    }
    return true;
}

static const Character *find_character(const TourOutline *outline, const char *word) {
    for (int i = 0; i < outline->cast_count; i++) {
        if (word_is(word_of(word), outline->cast[i].word)) {
            return &outline->cast[i];
        }
    }
    return NULL;
}

static bool add_story_line(Story *story, int most, const TourOutline *outline,
                           const IniEntry *entry, Error *error) {
    const Character *speaker = find_character(outline, entry->key);
    if (!speaker) {
        return error_set(error, "there is no '%s' in the Tour's [cast]", entry->key);
    }
    if (story->count == most) {
        return error_set(error, "[%s] holds at most %d line%s", entry->section, most,
                         most == 1 ? "" : "s");
    }
    StoryLine *line = &story->lines[story->count++];
    memcpy(line->speaker, speaker->name, sizeof line->speaker);
    line->look = speaker->look;
    return ini_entry_copy(entry, line->text, sizeof line->text, error);
}

enum { STARS_A_NIGHT = 3 };

#define NAME(in, name, member)                                                                     \
    { .section = (in), .key = (name), .offset = offsetof(TourOutline, member) }
#define OPENS(name, venue)                                                                         \
    {                                                                                              \
        "venues", name, FIELD_WHOLE, offsetof(TourOutline, venues[venue].stars_to_open), 0,        \
            (venue)*NIGHTS_A_VENUE *STARS_A_NIGHT, 0                                               \
    }

static const Field name_fields[] = {
    NAME("venues", "first", venues[0].name),
    NAME("venues", "second", venues[1].name),
    NAME("venues", "third", venues[2].name),
    NAME("headliners", "first", venues[0].headliner),
    NAME("headliners", "second", venues[1].headliner),
    NAME("headliners", "third", venues[2].headliner),
    NAME("regulars", "first", regulars[0]),
    NAME("regulars", "second", regulars[1]),
    NAME("regulars", "third", regulars[2]),
};

static const Field opening_fields[] = {OPENS("second_opens_at", 1), OPENS("third_opens_at", 2)};

typedef struct {
    const Catalogue *catalogue;
    TourOutline *outline;
    FieldReader numbers;
    int name_lines[COUNT_OF(name_fields)];
} OutlineReading;

static bool add_character(OutlineReading *reading, const IniEntry *entry, Error *error) {
    TourOutline *outline = reading->outline;
    if (find_character(outline, entry->key)) {
        return error_set(error, "%s is already in the cast", entry->key);
    }
    if (outline->cast_count == CAST_MAX) {
        return error_set(error, "the cast holds at most %d", CAST_MAX);
    }
    Character *added = &outline->cast[outline->cast_count++];
    Word look = word_of(entry->value);
    Word name;
    if (!word_split(&look, ":", &name) || name.length == 0 ||
        !word_copy(name, added->name, sizeof added->name) ||
        !word_copy(word_of(entry->key), added->word, sizeof added->word)) {
        return error_set(error, "a character needs a word and a name of 1 to %d bytes",
                         STORY_NAME_SIZE - 1);
    }
    return look.length == 0 || cat_text_read(look.start, reading->catalogue, &added->look, error);
}

static bool visit_outline(void *context, const IniEntry *entry, Error *error) {
    OutlineReading *reading = context;
    TourOutline *outline = reading->outline;
    if (strcmp(entry->section, "cast") == 0) {
        return add_character(reading, entry, error);
    }
    if (strcmp(entry->section, "ending") == 0) {
        return add_story_line(&outline->ending, STORY_LINES_MAX, outline, entry, error);
    }
    const int key = field_table_find(reading->numbers.others, entry);
    if (key < 0) {
        return field_reader_visit(&reading->numbers, entry, error);
    }
    return key_claim(&reading->name_lines[key], entry, error) &&
           ini_entry_copy(entry, field_place(&name_fields[key], outline), STORY_NAME_SIZE, error);
}

bool tour_outline_read(Document document, const Catalogue *catalogue, TourOutline *outline,
                       Error *error) {
    *outline = (TourOutline){0};
    OutlineReading reading = {
        .catalogue = catalogue,
        .outline = outline,
        .numbers = {.table = {opening_fields, COUNT_OF(opening_fields)},
                    .values = outline,
                    .others = {name_fields, COUNT_OF(name_fields)}},
    };
    if (!ini_text_read(document, visit_outline, &reading, error)) {
        return false;
    }
    const bool whole = keys_require(reading.numbers.others, reading.name_lines, error) &&
                       keys_require(reading.numbers.table, reading.numbers.lines, error) &&
                       (outline->ending.count > 0 || error_set(error, "[ending] needs a line"));
    return whole || error_locate(error, document.name, 0);
}

enum { SECONDS_MAX = RUN_TICKS_MAX / TICK_RATE };

enum { CARD_TITLE, CARD_RULE, CARD_SEED, CARD_CONDITION, CARD_COUNT };

static const Field briefing_fields[CARD_COUNT] = {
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

static const char *const conditions[] = {[CONDITION_SCORE] = "points",
                                         [CONDITION_TIME] = "time",
                                         [CONDITION_NO_CRASHERS] = "no_crashers",
                                         [CONDITION_MOUSE] = "mouse"};

static bool read_condition(const char *text, Condition *condition, Error *error) {
    const int choice = choice_read("condition", text, conditions, COUNT_OF(conditions), error);
    *condition = (Condition)choice;
    return choice >= 0;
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
        return add_story_line(&reading->night->story, OPENING_LINES_MAX, reading->outline, entry,
                              error);
    }
    if (strcmp(entry->section, "after") == 0) {
        return add_story_line(&reading->after, 1, reading->outline, entry, error);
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
                                  .others = {briefing_fields, CARD_COUNT}};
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
