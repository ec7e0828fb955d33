// Each part of the game can be described in full. The summary is what the description of the new
// rules says and that of the old does not.
#include "content/rules_summary.h"

#include "base/language.h"
#include "core/field_value.h"
#include "rules_prose.h"

#include <string.h>

static void describe(const RulesPart *part, const Rules *rules, RulesSummary *prose) {
    prose->count = 0;
    part->describe(rules, prose);
}

static bool says(const RulesSummary *prose, const char *sentence) {
    for (int i = 0; i < prose->count; i++) {
        if (strcmp(prose->sentences[i].text, sentence) == 0) {
            return true;
        }
    }
    return false;
}

// Returns how many sentences there were to add.
static int add_news(const RulesPart *part, const Rules *before, const Rules *after,
                    RulesSummary *summary) {
    RulesSummary old;
    RulesSummary new;
    describe(part, before, &old);
    describe(part, after, &new);
    const int count = summary->count;
    for (int i = 0; i < new.count; i++) {
        if (!says(&old, new.sentences[i].text)) {
            prose_say(summary, "%s", new.sentences[i].text);
        }
    }
    return summary->count - count;
}

static bool is_described(const RulesPart *part, const Field *change, const Rules *base,
                         const Rules *rules) {
    Rules without = *rules;
    field_value_copy(change, base, &without);
    return add_news(part, &without, rules, &(RulesSummary){0}) > 0;
}

// A player who sets the flight of tips, but no tips, should hear that it does nothing.
static void add_undescribed(const RulesPart *part, const Rules *base, const Rules *rules,
                            RulesSummary *summary) {
    const FieldTable table = rules_fields();
    bool idle = false;
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (strcmp(field->section, part->section) != 0 ||
            !field_value_differs(field, base, rules) || is_described(part, field, base, rules)) {
            continue;
        }
        if (field->kind == FIELD_PAIRS) {
            prose_say(summary, "%s", translated(part->finer));
        } else {
            idle = true;
        }
    }
    if (idle && strcmp(part->section, "night") == 0 && !rules_limit_the_queue(rules)) {
        prose_say(summary, "The keys of [night] only count once it has a quota.");
    } else if (idle) {
        prose_say(summary, "A change to %s has no effect with these rules.",
                  translated(part->subject));
    }
}

void rules_summarise(const Rules *base, const Rules *rules, const OwnCards *cards,
                     RulesSummary *summary) {
    summary->count = 0;
    if (cards->count > 0) {
        prose_say(
            summary,
            plural("It adds %d card to the deck.", "It adds %d cards to the deck.", cards->count),
            cards->count);
    }
    for (int i = 0; i < RULES_PARTS; i++) {
        add_news(&rules_parts[i], base, rules, summary);
        add_undescribed(&rules_parts[i], base, rules, summary);
    }
    if (summary->count == 0) {
        prose_say(summary, "Nothing is changed.");
    }
}
