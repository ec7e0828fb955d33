#include "content/score_table.h"

#include "core/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

TableId table_id(const char *mode, Difficulty difficulty, bool assisted) {
    TableId id;
    snprintf(id.text, sizeof id.text, "%s-%s%s", mode, difficulty_id(difficulty),
             assisted ? "-assisted" : "");
    return id;
}

TableId table_id_for_house(const Rules *rules, bool assisted) {
    TableId id;
    snprintf(id.text, sizeof id.text, "house-%016" PRIx64 "%s", rules_fingerprint(rules),
             assisted ? "-assisted" : "");
    return id;
}

TableId table_id_for_run(const RunSetup *setup, bool assisted) {
    return setup->house_rules ? table_id_for_house(&setup->rules, assisted)
                              : table_id(setup->mode, setup->difficulty, assisted);
}

ShortText points_text(int64_t points) {
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, points);
    ShortText grouped = {0};
    char *out = grouped.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && digits[i - 1] != '-' && (count - i) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = digits[i];
    }
    return grouped;
}

ShortText hour_text(int list_changes) {
    enum { OPENING_HOUR = 22 };
    const int hour = (OPENING_HOUR + list_changes % 24) % 24;
    ShortText clock;
    const int length = snprintf(clock.text, sizeof clock.text, "%d %s", (hour + 11) % 12 + 1,
                                hour < 12 ? "AM" : "PM");
    if (list_changes >= 24) {
        snprintf(clock.text + length, sizeof clock.text - (size_t)length, " +%d",
                 list_changes / 24);
    }
    return clock;
}

ShortText entry_date_text(const ScoreEntry *entry) {
    const time_t midnight = (time_t)entry->daily_day * 24 * 60 * 60;
    const time_t moment = (time_t)entry->finished_at;
    struct tm parts;
    ShortText date;
    if (!(entry->daily_day ? gmtime_r(&midnight, &parts) : localtime_r(&moment, &parts)) ||
        !strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts)) {
        return (ShortText){"?"};
    }
    return date;
}

int accuracy_percent(int right_calls, int calls) {
    return calls > 0 ? (int)((int64_t)100 * right_calls / calls) : 0;
}

const char *score_entry_json(const ScoreTable *table, int index, JsonLine *line) {
    const ScoreEntry *entry = &table->entries[index];
    json_begin(line);
    json_string(line, "table", table->id.text);
    if (table->rules.text[0] != '\0') {
        json_string(line, "rules", table->rules.text);
    }
    json_integer(line, "rank", index + 1);
    json_string(line, "name", entry->name.text);
    json_integer(line, "score", entry->score);
    json_string(line, "date", entry_date_text(entry).text);
    json_string(line, "hour", hour_text(entry->list_changes).text);
    json_integer(line, "best_combo", entry->best_combo);
    json_integer(line, "accuracy", accuracy_percent(entry->right_calls, entry->calls));
    return json_end(line);
}
