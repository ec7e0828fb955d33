// A Daily's result, as a line to pass on.
#pragma once

#include "playthrough/daily.h"
#include "screens/ui.h"

static inline DailyResult daily_result_of(const DailyRecord *day) {
    return daily_result_text(day->day, &day->first, day->first_assisted, day->streak_days);
}

// Puts it on the system's clipboard.
static inline void copy_daily_result(Ui *ui, DailyRecord day) {
    const DailyResult result = daily_result_of(&day);
    ui_tell(ui, SDL_SetClipboardText(result.text) == 0
                    ? phrase("Copied: %s", result.text)
                    : phrase("It could not be copied: %s", SDL_GetError()));
}
