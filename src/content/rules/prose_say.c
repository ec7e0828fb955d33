#include "base/language.h"
#include "rules_prose.h"

#include <stdarg.h>
#include <stdio.h>

void prose_say(RulesSummary *prose, const char *format, ...) {
    if (prose->count == SUMMARY_SENTENCES_MAX) {
        return;
    }
    SummarySentence *sentence = &prose->sentences[prose->count++];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
}
