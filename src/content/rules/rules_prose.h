// Describes each section of the rules in whole sentences. Every value that bears on play must show
// in one of them, and a value that does not must show in none.
#pragma once

#include "content/rules_summary.h"

void prose_say(RulesSummary *prose, const char *format, ...) PRINTF_LIKE(2);

// In residency_prose.c. Each says nothing of rules that have no seats.
void prose_room(const Rules *rules, RulesSummary *prose);
void prose_rent(const Rules *rules, RulesSummary *prose);
void prose_office(const Rules *rules, RulesSummary *prose);

typedef struct {
    const char *section;
    void (*describe)(const Rules *rules, RulesSummary *prose);
    const char *subject;
    const char *finer; // for a change to its Pairs that the description is too coarse to show
} RulesPart;

enum { RULES_PARTS = 19 };

// In the order of a summary.
extern const RulesPart rules_parts[RULES_PARTS];
