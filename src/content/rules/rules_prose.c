#include "rules_prose.h"

#include "base/words.h"

#include <stdarg.h>
#include <stdio.h>

void prose_say(RulesSummary *prose, const char *format, ...) {
    if (prose->count == SUMMARY_SENTENCES_MAX) {
        return;
    }
    SummarySentence *sentence = &prose->sentences[prose->count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
}

Wording prose_count(int count, const char *noun) {
    Wording wording;
    snprintf(wording.text, sizeof wording.text, "%s %s%s", points_text(count).text, noun,
             count == 1 ? "" : "s");
    return wording;
}

Wording prose_seconds(int milliseconds) {
    Wording wording;
    snprintf(wording.text, sizeof wording.text, "%s second%s", decimal_text(milliseconds).text,
             milliseconds == THOUSAND ? "" : "s");
    return wording;
}

Wording prose_share(int every, const char *noun) {
    Wording wording;
    if (every == 1) {
        snprintf(wording.text, sizeof wording.text, "Every %s", noun);
    } else {
        snprintf(wording.text, sizeof wording.text, "About one %s in %d", noun, every);
    }
    return wording;
}
