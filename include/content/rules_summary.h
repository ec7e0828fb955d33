// What a set of rules changes, in plain words.
#pragma once

#include "core/card.h"

enum {
    SUMMARY_SENTENCES_MAX = 80,       // more than there are things to say
    SUMMARY_SENTENCE_LENGTH_MAX = 80, // in English
};

typedef struct {
    char text[4 * SUMMARY_SENTENCE_LENGTH_MAX];
} SummarySentence;

typedef struct {
    int count;
    SummarySentence sentences[SUMMARY_SENTENCES_MAX];
} RulesSummary;

// Those about one part stand together, after one about any cards, and scoring comes first. There is
// always at least one.
void rules_summarise(const Rules *base, const Rules *rules, const OwnCards *cards,
                     RulesSummary *summary);
