// The Residency: nights against a rising rent, with the back office between them. Its
// daily version is the same for everybody.
#include "base/language.h"
#include "days.h"
#include "playthrough/office.h"
#include "playthrough/playthrough.h"

static const Release released[] = {{0, 0, {0, 0x48234f85274b599f, 0}}};

static void begin(Playthrough *playthrough) {
    residency_start(&playthrough->residency, &playthrough->setup);
}

static void dress_round(const Playthrough *playthrough, RunSetup *run) {
    const Residency *residency = &playthrough->residency;
    residency_dress_night(run, &playthrough->setup, &residency->holdings, residency->night);
}

static void hear(Playthrough *playthrough, const Event *event) {
    residency_hear(&playthrough->residency, &playthrough->setup, &playthrough->doors[0], event);
}

static OfficeNews *announce(const Playthrough *playthrough, Events *events, EventKind kind) {
    Event *event = &events->items[events->count++];
    *event = (Event){kind, playthrough->doors[0].state.tick,
                     .office = office_news(&playthrough->residency, &playthrough->setup)};
    return &event->office;
}

static bool close_round(Playthrough *playthrough, Events *events) {
    const bool goes_on =
        residency_close_night(&playthrough->residency, &playthrough->setup, &playthrough->doors[0]);
    if (goes_on) {
        office_open(&playthrough->residency, &playthrough->setup);
        announce(playthrough, events, EVENT_OFFICE);
    }
    return goes_on;
}

static bool choose(Playthrough *playthrough, Choice choice, Events *events) {
    if (office_refusal(&playthrough->residency, &playthrough->setup, choice) != REFUSAL_NONE) {
        return false;
    }
    const Card *card = office_choose(&playthrough->residency, &playthrough->setup, choice);
    OfficeNews *news = announce(playthrough, events, EVENT_CHOICE);
    news->choice = choice;
    news->card = card ? card->id : (CardId){""};
    return true;
}

// The managers take turns, whether or not the player has opened them.
static bool set_up_day(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                       Error *error) {
    uint64_t managers = 1;
    (void)error;
    while (deck_card_of_kind(rulebook->deck, CARD_MANAGER, (int)managers)) {
        managers++;
    }
    day_set_up(setup, plan);
    setup->level = 1;
    setup->manager = (int)(setup->rounds[0].seed % managers);
    return true;
}

#define RESIDENCY_PARTS                                                                            \
    .rules_files = {"classic", "classic-", "residency"}, .released = released,                     \
    .released_count = COUNT_OF(released), .course = COURSE_BASICS, .one_difficulty = true,         \
    .has_table = true, .has_rounds = true, .has_office = true, .begin = begin,                     \
    .dress_round = dress_round, .hear = hear, .close_round = close_round, .choose = choose

const Mode residency_mode = {
    .id = "residency",
    .name = MARKED("The Residency"),
    .challenge_kind = 16,
    .lobby = LOBBY_MANAGERS,
    RESIDENCY_PARTS,
};

const Mode daily_residency_mode = {
    .id = "daily-residency",
    .name = MARKED("Daily Residency"),
    .challenge_kind = 12,
    .series = SERIES_RESIDENCY,
    .lobby = LOBBY_CALENDAR,
    .one_queue = true,
    .has_days = true,
    .set_up = set_up_day,
    RESIDENCY_PARTS,
};
