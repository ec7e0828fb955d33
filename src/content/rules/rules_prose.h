// Describes each section of the rules in whole sentences. Every value that bears on play must show
// in one of them, and a value that does not must show in none.
#pragma once

#include "content/rules_summary.h"

void prose_say(RulesSummary *prose, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    char text[48];
} Wording;

Wording prose_count(int count, const char *noun); // "1 cat", "2,000 cats"
Wording prose_seconds(int milliseconds);          // "1 second", "0.25 seconds"
Wording prose_share(int every, const char *noun); // "Every VIP", "About one VIP in 6"

// rules_prose_club.c
void prose_clock(const Rules *rules, RulesSummary *prose);
void prose_meter(const Rules *rules, RulesSummary *prose);
void prose_worth(const Rules *rules, RulesSummary *prose);
void prose_door(const Rules *rules, RulesSummary *prose);
void prose_dealing(const Rules *rules, RulesSummary *prose);
void prose_list(const Rules *rules, RulesSummary *prose);
void prose_twist(const Rules *rules, RulesSummary *prose);

// rules_prose_scoring.c
void prose_night(const Rules *rules, RulesSummary *prose);
void prose_pay(const Rules *rules, RulesSummary *prose);
void prose_combo(const Rules *rules, RulesSummary *prose);
void prose_chain(const Rules *rules, RulesSummary *prose);
void prose_catnip(const Rules *rules, RulesSummary *prose);
void prose_gifts(const Rules *rules, RulesSummary *prose);
void prose_tips(const Rules *rules, RulesSummary *prose);
void prose_entourage(const Rules *rules, RulesSummary *prose);
void prose_happy_hour(const Rules *rules, RulesSummary *prose);
