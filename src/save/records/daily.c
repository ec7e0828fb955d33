#include "save/daily.h"

#include <stdio.h>
#include <time.h>

enum {
    DAY_SECONDS = 24 * 60 * 60,
    DAY_MAX = 2932896, // 9999-12-31, the last date that makes a seed of eight digits
};

int daily_day(int64_t unix_seconds) {
    const int64_t day = unix_seconds / DAY_SECONDS;
    if (day < 0) {
        return 0;
    }
    return day > DAY_MAX ? DAY_MAX : (int)day;
}

static struct tm date_of(int day) {
    const time_t midnight = (time_t)day * DAY_SECONDS;
    struct tm date = {0};
    gmtime_r(&midnight, &date);
    return date;
}

uint64_t daily_seed(int day) {
    const struct tm date = date_of(day);
    const int64_t year = (int64_t)date.tm_year + 1900;
    return (uint64_t)((year * 100 + date.tm_mon + 1) * 100 + date.tm_mday);
}

ShortText daily_date_text(int day) {
    const struct tm date = date_of(day);
    ShortText text = {0};
    strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    return text;
}

DailyRecord daily_on(const DailyDays *daily, int day) {
    int index = daily->count - 1;
    while (index >= 0 && daily->days[index].day > day) {
        index--;
    }
    return index >= 0 && daily->days[index].day == day ? daily->days[index]
                                                       : (DailyRecord){.day = day};
}

int daily_streak(const DailyDays *daily, int today) {
    const DailyRecord record = daily_on(daily, today);
    return record.attempts > 0 || today <= 0 ? record.streak_days
                                             : daily_on(daily, today - 1).streak_days;
}

DailyResult daily_result_text(int day, const ScoreEntry *entry, bool assisted, int streak) {
    DailyResult result;
    snprintf(result.text, sizeof result.text,
             "Velvet Paws Daily %.16s: %s points%s, reached %.16s, %d%% right, %d-day streak",
             daily_date_text(day).text, points_text(entry->score).text,
             assisted ? " (assisted)" : "", hour_text(entry->list_changes).text,
             accuracy_percent(entry->right_calls, entry->calls), streak);
    return result;
}
