#include "formats/rules_text.h"

#include "formats/field_text.h"
#include "formats/words.h"

#include <string.h>

typedef struct {
    const char *name;
    int line;
} Origin;

bool rules_text_read(const Document *documents, int count, Rules *rules, Problem *problem) {
    const FieldTable table = rules_fields();
    Origin origins[FIELDS_MOST] = {0};
    *rules = rules_neutral();
    for (int d = 0; d < count; d++) {
        FieldReader reader = {.table = table, .values = rules};
        if (!ini_text_read(documents[d], field_reader_visit, &reader, problem)) {
            return false;
        }
        for (int i = 0; i < table.count; i++) {
            if (reader.lines[i] != 0) {
                origins[i] = (Origin){documents[d].name, reader.lines[i]};
            }
        }
    }
    for (int i = 0; i < table.count; i++) {
        if (!origins[i].name && rules_field_is_basic(&table.fields[i])) {
            return problem_set(problem, "%s: '%s' in [%s] is not set here or in %s",
                               documents[count - 1].name, table.fields[i].key,
                               table.fields[i].section, documents[0].name);
        }
    }
    const Field *conflict = rules_find_conflict(rules, problem);
    if (conflict) {
        const Origin origin = origins[conflict - table.fields];
        return problem_locate(problem, origin.name ? origin.name : documents[count - 1].name,
                              origin.line);
    }
    return true;
}

typedef struct {
    BotRoster *roster;
    FieldReader reader; // for the latest bot
} RosterReading;

static bool begin_bot(RosterReading *reading, const char *name, Problem *problem) {
    BotRoster *roster = reading->roster;
    if (bot_roster_find(roster, name)) {
        return problem_set(problem, "[%s] is given twice", name);
    }
    if (roster->count == BOTS_MOST) {
        return problem_set(problem, "there can be at most %d bots", BOTS_MOST);
    }
    BotStyle *style = &roster->styles[roster->count++];
    reading->reader = (FieldReader){.table = bot_style_fields(), .values = style};
    fields_set_neutral(bot_style_fields(), style);
    return (name[0] != '\0' && word_copy(word_of(name), style->name, sizeof style->name)) ||
           problem_set(problem, "a bot needs a [name] of 1 to %d bytes", BOT_NAME_SIZE - 1);
}

static bool visit_bot(void *context, const IniEntry *entry, Problem *problem) {
    RosterReading *reading = context;
    const BotStyle *latest = reading->reader.values;
    if ((!latest || strcmp(latest->name, entry->section) != 0) &&
        !begin_bot(reading, entry->section, problem)) {
        return false;
    }
    return field_reader_visit(&reading->reader, entry, problem);
}

bool bots_text_read(Document document, BotRoster *roster, Problem *problem) {
    *roster = (BotRoster){0};
    RosterReading reading = {.roster = roster};
    return ini_text_read(document, visit_bot, &reading, problem) &&
           (roster->count > 0 || problem_set(problem, "%s: there are no bots", document.name));
}
