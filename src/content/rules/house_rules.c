#include "content/house_rules.h"

#include "base/words.h"

#include <string.h>

static bool find_mode(const char *typed, const Mode **mode, Error *error) {
    char ids[MODES_MAX * MODE_LABEL_SIZE] = "";
    for (int i = 0; i < mode_count(); i++) {
        *mode = mode_at(i);
        if (!mode_takes_house_rules(*mode, error)) {
            continue;
        }
        if (word_spells(word_of(typed), (*mode)->id)) {
            return true;
        }
        const size_t length = strlen(ids);
        snprintf(ids + length, sizeof ids - length, "%s%s", length > 0 ? ", " : "", (*mode)->id);
    }
    return error_set(error, "based_on is one of %s, not '%s'", ids, typed);
}

static bool settle_base(const HouseText *text, HouseBase *base, HouseFault *fault) {
    Error cause;
    base->mode = text->cards.count > 0 ? &residency_mode : base->mode;
    if (text->based_on_line != 0 && !find_mode(text->based_on, &base->mode, &cause)) {
        return house_fault_set(fault, text->based_on_line, &cause);
    }
    if (!mode_takes_house_rules(base->mode, &cause)) {
        return house_fault_set(fault, 0, &cause);
    }
    const bool chosen = text->difficulty_line != 0;
    base->difficulty = mode_difficulty(base->mode, chosen ? text->difficulty : base->difficulty);
    if (chosen && base->difficulty != text->difficulty) {
        error_set(&cause, "%s is always played on %s", base->mode->id,
                  difficulty_id(base->difficulty));
        return house_fault_set(fault, text->difficulty_line, &cause);
    }
    return true;
}

// Before the conflicts, most of which would only follow from this.
static bool check_seats(const HouseText *text, const Mode *base, HouseFault *fault) {
    const int line =
        text->lines[rules_field_at(offsetof(Rules, room.seats)) - rules_fields().fields];
    Error cause;
    if (text->cards.count > 0 && !base->has_office) {
        error_set(&cause, "cards need 'based_on = %s', not %s", residency_mode.id, base->id);
        return house_fault_set(fault, text->cards_line, &cause);
    }
    if (base->has_office) {
        error_set(&cause, "the club needs at least one seat");
    } else {
        error_set(&cause, "seats need 'based_on = %s' in [rules]", residency_mode.id);
    }
    return line == 0 || rules_have_seats(&text->values) == base->has_office ||
           house_fault_set(fault, line, &cause);
}

static const Rules *rules_of(const GameData *data, HouseBase base) {
    return game_data_rules(data, base.mode, base.difficulty);
}

bool house_rules_read(Document document, const GameData *data, HouseBase fallback,
                      HouseRules *house, HouseFault *fault) {
    *house = (HouseRules){.title.name = house_name_from_path(document.name)};
    HouseText text;
    HouseBase base = fallback;
    Rules rules;
    if (!house_text_read(document, &data->rulebook, &text, fault) ||
        !settle_base(&text, &base, fault) || !check_seats(&text, base.mode, fault) ||
        !house_text_apply(&text, rules_of(data, base), &rules, fault)) {
        return false;
    }
    *house = (HouseRules){text.title, base, rules, text.cards};
    return true;
}

bool house_rules_read_file(const char *path, const GameData *data, HouseBase fallback,
                           HouseRules *house, HouseFault *fault) {
    *house = (HouseRules){.title.name = house_name_from_path(path)};
    File file;
    Error cause;
    const bool read = file_fetch(&file, path, INI_BYTES_MAX, &cause)
                          ? house_rules_read(file_document(&file), data, fallback, house, fault)
                          : house_fault_set(fault, 0, &cause);
    file_free(&file);
    return read;
}

bool house_rules_load(const char *path, const GameData *data, HouseBase fallback, HouseRules *house,
                      Error *error) {
    HouseFault fault;
    if (house_rules_read_file(path, data, fallback, house, &fault)) {
        return true;
    }
    char shown[sizeof error->text / 2];
    safe_text_copy(path, shown, sizeof shown);
    error_set(error, "%s", fault.cause);
    return error_locate(error, shown, fault.line);
}

Plan house_rules_plan(const HouseRules *house) {
    return (Plan){house->base.mode, house->base.difficulty,
                  .house = {house->title.name, house->rules, house->cards}};
}

TableId house_rules_table(const HouseRules *house, bool assisted) {
    return table_id_for_house(&house->rules, &house->cards, 1, assisted);
}

void house_rules_summarise(const HouseRules *house, const GameData *data, RulesSummary *summary) {
    rules_summarise(rules_of(data, house->base), &house->rules, &house->cards, summary);
}
