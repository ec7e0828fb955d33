// The Daily: Classic on Normal, with the date as its seed.
#include "playthrough/daily.h"
#include "base/language.h"
#include "days.h"
#include "playthrough/playthrough.h"

#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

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

Date daily_date(int day) {
    const struct tm date = date_of(day);
    return (Date){date.tm_year + 1900, date.tm_mon, date.tm_mday, (date.tm_wday + 6) % 7};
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

int daily_streak_with_today(const DailyDays *daily, int today) {
    return daily_on(daily, today - 1).streak_days + 1;
}

static const Release released[] = {{.fingerprints = {0, 0xa20c2aa11205c7f0, 0}}};

// -1 if it is no date's.
static int day_of_seed(uint64_t seed) {
    int low = 0;
    for (int high = DAY_MAX; low < high;) {
        const int middle = (low + high) / 2;
        if (daily_seed(middle) < seed) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return daily_seed(low) == seed ? low : -1;
}

void day_set_up(PlaythroughSetup *setup, const Plan *plan) {
    const int chosen_day = plan->seeded ? day_of_seed(plan->seed) : -1;
    setup->day = chosen_day >= 0 ? chosen_day : plan->day;
    setup->rounds[0].seed = plan->seeded ? plan->seed : daily_seed(plan->day);
}

static bool set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                   Error *error) {
    (void)rulebook, (void)error;
    day_set_up(setup, plan);
    return true;
}

static void hear(Playthrough *playthrough, const Event *event) {
    Hours *hours = &playthrough->hours;
    if (event->kind == EVENT_LIST) {
        hours->now++;
    } else if (event->kind == EVENT_CALL && hours->now < SQUARES_MAX) {
        hours->count = hours->now + 1;
        hours->wrong_calls[hours->now] += !event->call.right;
    }
}

static int rival_score(const Rival *rival, Difficulty difficulty) {
    return classic_mode.rival_score(rival, difficulty);
}

const Mode daily_mode = {
    .id = "daily",
    .name = MARKED("Daily"),
    .rules_files = {"classic", "classic-"},
    .released = released,
    .released_count = COUNT_OF(released),
    .challenge_kind = 7,
    .lobby = LOBBY_CALENDAR,
    .one_difficulty = true,
    .one_queue = true,
    .has_table = true,
    .has_days = true,
    .set_up = set_up,
    .hear = hear,
    .rival_score = rival_score,
};
