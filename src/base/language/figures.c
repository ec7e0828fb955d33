// Numbers, dates and hours as the language writes them.
#include "base/language.h"
#include "directive.h"

#include <string.h>

static ShortText separated(const char *english) {
    // Translators: only the sign that goes between thousands, as in 12,345.
    const char *comma = translated_as("thousands", ",");
    // Translators: only the sign that goes before a fraction, as in 1.5.
    const char *point = translated_as("decimals", ".");
    ShortText shown = {""};
    for (; *english; english++) {
        const char *sign = *english == ',' ? comma : *english == '.' ? point : NULL;
        text_append(shown.text, sizeof shown.text,
                    sign ? (Word){sign, strlen(sign)} : (Word){english, 1});
    }
    return shown;
}

ShortText points_shown(int64_t points) {
    return separated(points_text(points).text);
}

ShortText points_shown_tiny(int64_t points) {
    ShortText shown = separated(points_tiny(points).text);
    char *billions = strchr(shown.text, 'B');
    if (billions) {
        // Translators: a thousand million, in up to three letters, as in 1.5B.
        const char *letters = translated_as("billions", "B");
        text_format(billions, sizeof shown.text - (size_t)(billions - shown.text), "%s", letters);
    }
    return shown;
}

ShortText decimal_shown(int64_t thousandths) {
    return separated(decimal_text(thousandths).text);
}

ShortText date_shown(ShortText iso_date) {
    ShortText shown = iso_date;
    char *parts = iso_date.text;
    if (strlen(parts) == strlen("2026-12-25")) {
        parts[4] = parts[7] = '\0';
        // Translators: a date, as its year, month and day: 2026-12-25.
        text_format(shown.text, sizeof shown.text, "%s-%s-%s", parts, parts + 5, parts + 8);
    }
    return shown;
}

ShortText hour_shown(int list_changes) {
    enum { OPENING_HOUR = 22 };
    ShortText shown;
    const int hour = (OPENING_HOUR + list_changes % 24) % 24;
    // Translators: 12 or 24. With 24, the hours in "%d AM" and "%d PM" run from 0 to 23.
    const char *clock_hours = translated_as("clock", "12");
    const int number = strcmp(clock_hours, "24") == 0 ? hour : (hour + 11) % 12 + 1;
    text_format(shown.text, sizeof shown.text, hour < 12 ? MARKED("%d AM") : MARKED("%d PM"),
                number);
    if (list_changes >= 24) {
        const ShortText clock = shown;
        text_format(shown.text, sizeof shown.text, "%s +%d", clock.text, list_changes / 24);
    }
    return shown;
}
