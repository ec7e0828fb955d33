// What a set of rules changes, in plain English.
#pragma once

#include "core/rules.h"

enum {
    SUMMARY_SENTENCES_MOST = 64, // more than there are things to say
    SUMMARY_SENTENCE_LENGTH_MOST = 80,
};

typedef struct {
    char text[SUMMARY_SENTENCE_LENGTH_MOST + 16]; // ASCII
} SummarySentence;

typedef struct {
    int count;
    SummarySentence sentences[SUMMARY_SENTENCES_MOST];
} RulesSummary;

// Those about one part stand together, and scoring comes first. There is always at least one.
void rules_summarise(const Rules *base, const Rules *rules, RulesSummary *summary);
