#include "print_scores.h"

#include "base/language.h"
#include "save/event_text.h"
#include "save/unfinished.h"

#include <stdio.h>
#include <string.h>

// Both end a line. Nobody who has always played alone is named.
static void print_scorers_heading(bool shared) {
    puts(shared ? "        profile" : "");
}

static void print_scorers(const ScoreEntry *entry, bool shared) {
    if (shared) {
        printf(entry_has_partner(entry) ? "  %s & %s" : "  %s%s", entry->scorers[0].name,
               entry->scorers[1].name);
    }
    putchar('\n');
}

static void print_rows(const ScoreTable *table, int width, bool shared) {
    printf("%4s  %-4s %*s  %-7s %5s  %5s  %s", "rank", "name", width, "score", "reached", "combo",
           "right", "date");
    print_scorers_heading(shared);
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        printf("%4d  %-4s %*s  %-7s %5d  %4d%%  %s", i + 1, entry->name.text, width,
               points_text(entry->score).text, hour_shown(entry->list_changes).text,
               entry->best_combo, accuracy_percent(entry->right_calls, entry->calls),
               entry_date_text(entry).text);
        print_scorers(entry, shared);
    }
}

static void print_rows_with_staff(const ScoreTable *table, int width, bool shared) {
    printf("%4s  %-4s %*s  %5s  %-3s  %5s  %-10s  %s%s\n", "rank", "name", width, "score", "night",
           "won", "right", "date", "staff", shared ? " (profile)" : "");
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        const StaffText staff = entry_staff_text(entry);
        printf("%4d  %-4s %*s  %5d  %-3s  %4d%%  %s  %s", i + 1, entry->name.text, width,
               points_text(entry->score).text, entry->night, entry->won ? "yes" : "no",
               accuracy_percent(entry->right_calls, entry->calls), entry_date_text(entry).text,
               staff.text[0] != '\0' ? staff.text : "none");
        printf(shared ? " (%s)\n" : "\n", entry->scorers[0].name);
    }
}

static void print_table(const ScoreTable *table, bool shared) {
    const int width = int_max(11, (int)strlen(points_text(table->entries[0].score).text));
    if (table->rules.text[0] != '\0') {
        printf("%s (%s)\n", table->rules.text, table->id.text);
    } else {
        puts(table->id.text);
    }
    (entry_has_office(&table->entries[0]) ? print_rows_with_staff : print_rows)(
        table, width, shared || entry_has_partner(&table->entries[0]));
}

static void print_table_as_json(const ScoreTable *table) {
    for (int i = 0; i < table->count; i++) {
        JsonLine line;
        fputs(score_entry_json(table, i, &line), stdout);
    }
}

// If a repair fails, a sound copy may still be there to read.
static void bring_up_to_date(const char *data_folder) {
    Upkeep upkeep = {0};
    Error sentence;
    static UnfinishedGames games;
    if (records_need_repair(data_folder) && !records_repair(data_folder, &upkeep, &sentence)) {
        fprintf(stderr, "velvet-paws: the records could not be mended: %s\n", sentence.text);
    }
    unfinished_gather(data_folder, NULL, (Newcomer){0}, &games, &upkeep);
    while (messages_take(&upkeep.messages, &sentence)) {
        fprintf(stderr, "velvet-paws: %s\n", sentence.text);
    }
}

bool print_scores(const char *data_folder, bool json, Error *error) {
    bring_up_to_date(data_folder);
    Records records;
    if (!records_read(data_folder, FIRST_PROFILE, 0, &records, error)) {
        return false;
    }
    for (int i = 0; i < records.table_count; i++) {
        if (json) {
            print_table_as_json(&records.tables[i]);
        } else {
            fputs(i > 0 ? "\n" : "", stdout);
            print_table(&records.tables[i], records.household.count > 1);
        }
    }
    if (records.table_count == 0 && !json) {
        puts("No scores yet.");
    }
    records_free(&records);
    return true;
}
