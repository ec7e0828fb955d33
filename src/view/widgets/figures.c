#include "view/figures.h"

#include "base/words.h"
#include "playthrough/ranking.h"

enum { MILLION = 1000000, BILLION = 1000000000 };

Phrase points_brief(int64_t points) {
    static const char *const units[] = {"B", "T", "Qa", "Qi"};
    if (points < BILLION) {
        return phrase("%s", points_shown(points).text);
    }
    int unit = 0;
    int64_t thousandths = points / MILLION;
    for (; thousandths >= MILLION; thousandths /= THOUSAND) {
        unit++;
    }
    int64_t last_digit = 10;
    while (thousandths / last_digit >= THOUSAND) {
        last_digit *= 10;
    }
    return phrase("%s %s", decimal_shown(thousandths - thousandths % last_digit).text,
                  unit == 0 ? translated_as("billions", "B") : units[unit]);
}

Phrase multiplier_brief(Multiplier multiplier) {
    return multiplier.whole < THOUSAND
               ? phrase("%s", decimal_shown(multiplier.whole * THOUSAND + multiplier.milli).text)
               : points_brief(multiplier.whole);
}

int64_t points_rolled(int64_t shown, int64_t target, float seconds) {
    const int64_t behind = target > shown ? target - shown : 0;
    const int64_t step = (int64_t)((double)behind * fmin(12.0 * seconds, 0.9)) + 1;
    return shown + (step < behind ? step : behind);
}

Phrase minutes_text(int ticks) {
    const int seconds = ticks / TICK_RATE;
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

// One clock is enough.
Phrase list_name(const Run *run) {
    return run->setup.rules.clock_seconds > 0 || rules_are_a_night(&run->setup.rules)
               ? phrase("List %d", run->state.list_changes + 1)
               : phrase("%s", hour_shown(run->state.list_changes).text);
}
