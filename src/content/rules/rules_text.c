#include "content/rules_text.h"

#include "base/words.h"
#include "content/field_text.h"

#include <string.h>

typedef struct {
    const char *name;
    int line;
} Origin;

bool rules_text_read(const Document *documents, int count, Rules *rules, Error *error) {
    const FieldTable table = rules_all_fields();
    Origin origins[FIELDS_MAX] = {0};
    *rules = rules_neutral();
    for (int d = 0; d < count; d++) {
        FieldReader reader = {.table = table, .values = rules};
        if (!ini_text_read(documents[d], field_reader_visit, &reader, error)) {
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
            return error_set(error, "%s: '%s' in [%s] is not set here or in %s",
                             documents[count - 1].name, table.fields[i].key,
                             table.fields[i].section, documents[0].name);
        }
    }
    const Field *conflict = rules_find_conflict(rules, error);
    if (conflict) {
        const Origin origin = origins[conflict - table.fields];
        return error_locate(error, origin.name ? origin.name : documents[count - 1].name,
                            origin.line);
    }
    return true;
}

typedef struct {
    BotRoster *roster;
    FieldReader reader; // for the latest bot
} RosterReading;

static bool begin_bot(RosterReading *reading, const char *name, Error *error) {
    BotRoster *roster = reading->roster;
    if (bot_roster_find(roster, name)) {
        return error_set(error, "[%s] is given twice", name);
    }
    if (roster->count == BOTS_MAX) {
        return error_set(error, "there can be at most %d bots", BOTS_MAX);
    }
    BotStyle *style = &roster->styles[roster->count++];
    reading->reader = (FieldReader){.table = bot_style_fields(), .values = style};
    fields_set_neutral(bot_style_fields(), style);
    return (name[0] != '\0' && word_copy(word_of(name), style->name, sizeof style->name)) ||
           error_set(error, "a bot needs a [name] of 1 to %d bytes", BOT_NAME_SIZE - 1);
}

static bool visit_bot(void *context, const IniEntry *entry, Error *error) {
    RosterReading *reading = context;
    const BotStyle *latest = reading->reader.values;
    if ((!latest || strcmp(latest->name, entry->section) != 0) &&
        !begin_bot(reading, entry->section, error)) {
        return false;
    }
    return field_reader_visit(&reading->reader, entry, error);
}

bool bots_text_read(Document document, BotRoster *roster, Error *error) {
    *roster = (BotRoster){0};
    RosterReading reading = {.roster = roster};
    return ini_text_read(document, visit_bot, &reading, error) &&
           (roster->count > 0 || error_set(error, "%s: there are no bots", document.name));
}
