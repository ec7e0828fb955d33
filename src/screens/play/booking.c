#include "booking.h"

#include "save/marathon.h"

enum { SEED_MAX = 999999999 }; // short enough to pass on

static int64_t new_id(App *app) {
    return (int64_t)(rng_next(&app->rng) >> 1);
}

static RunSetup setup_for(const GameData *data, const Plan *plan, uint64_t seed) {
    if (plan->house) {
        return house_rules_setup(plan->house, data, seed);
    }
    if (!mode_has_nights(plan->mode)) {
        return game_data_setup(data, plan->mode, plan->difficulty, seed);
    }
    RunSetup setup = plan->mode == MODE_TOUR ? tour_setup(data, plan->night, plan->difficulty, NULL)
                                             : marathon_setup(data, plan->night, plan->difficulty,
                                                              plan->marathon.score);
    setup.seed = plan->seeded ? seed : setup.seed;
    return setup;
}

Plan plan_again(Plan plan) {
    plan.night = plan.mode == MODE_MARATHON ? 0 : plan.night;
    plan.marathon = (Marathon){0};
    return plan;
}

void booking_open(Booking *booking, App *app, Plan plan) {
    const bool daily = plan.mode == MODE_DAILY;
    const int today = daily_day(app->unix_time);
    uint64_t seed = plan.seed;
    if (!plan.seeded) {
        seed = daily ? daily_seed(today) : (uint64_t)rng_below(&app->rng, SEED_MAX + 1);
    }
    *booking = (Booking){
        .app = app,
        .plan = plan,
        .setup = setup_for(app->data, &plan, seed),
        .early = true,
        .blind = !app->ledger->report.ever_read,
        .assists_used = plan.marathon.assisted,
        .marathon =
            plan.marathon.under_way ? plan.marathon : marathon_start(plan.difficulty, new_id(app)),
        .daily = daily_on(&app->ledger->report.records.daily, today),
        .record = {.entry.run_id = new_id(app), .daily = daily, .day = today},
    };
    booking->setup.drill = plan.drill;
    booking->record.seed = booking->setup.seed;
    if (plan.house) {
        booking->record.rules = plan.house->title.name;
    }
}

BookingNews booking_catch_up(Booking *booking) {
    const Ledger *ledger = booking->app->ledger;
    const Plan *plan = &booking->plan;
    if (!booking->early || !ledger->up_to_date) {
        return BOOKING_UNCHANGED;
    }
    booking->early = false;
    booking->daily = daily_on(&ledger->report.records.daily, booking->record.day);
    return booking->blind && plan->mode == MODE_MARATHON && booking_counts(booking) &&
                   !plan->marathon.under_way &&
                   ledger->progress.marathons[plan->difficulty].under_way
               ? BOOKING_MISPLANNED
               : BOOKING_REVISED;
}

bool booking_may_begin(const Booking *booking) {
    const bool turns_on_records = booking->record.daily || booking->plan.mode == MODE_MARATHON;
    return !(booking->early && turns_on_records && booking_counts(booking));
}

bool booking_awaits_claim(const Booking *booking) {
    return booking->plan.mode == MODE_MARATHON && booking->app->ledger->holding;
}

void booking_free(Booking *booking) {
    recorder_free(&booking->recorder);
    bytes_free(&booking->replay);
}

bool booking_counts(const Booking *booking) {
    return !booking->plan.seeded && !booking->plan.bot;
}

bool booking_is_ranked(const Booking *booking) {
    return booking_counts(booking) && mode_is_ranked(booking->plan.mode) &&
           !(booking->record.daily && booking->daily.attempts > 0);
}

static void write_up(Booking *booking, const Run *run) {
    const RunState *state = &run->state;
    const BotStyle *bot = booking->plan.bot;
    const bool assisted = booking_is_assisted(booking);
    FinishedRun *record = &booking->record;
    Error error;
    if (!recorder_finish(&booking->recorder, bot ? bot->name : NULL, assisted, &booking->replay,
                         &error)) {
        app_tell(booking->app, phrase("This run has no replay: %s", error.text));
    }
    record->table = table_id_for_run(&run->setup, assisted);
    record->ticks = state->tick;
    record->replay = (ReplayBytes){booking->replay.data, booking->replay.size};
    record->entry = (ScoreEntry){
        .run_id = record->entry.run_id,
        .name = booking->app->ledger->profile.initials,
        .score = state->score,
        .finished_at = booking->app->unix_time,
        .list_changes = state->list_changes,
        .best_combo = state->best_combo,
        .calls = state->calls,
        .right_calls = state->right_calls,
    };
}

// What the records are to be told of the run. A Daily is added whatever it scored, as it has used
// up an attempt.
static RecordChange entry_change(Booking *booking, const Run *run) {
    FinishedRun *record = &booking->record;
    RecordChange change = {CHANGE_LAST_REPLAY, .run = *record};
    if (booking->plan.mode == MODE_MARATHON) {
        booking->marathon.assisted = booking_is_assisted(booking);
        record->entry.list_changes = booking->plan.night; // its clock gains an hour a night
        const RecordChange night = marathon_end_night(&booking->marathon, &run->state, *record);
        *record = night.run;
        change = booking_counts(booking) ? night : change;
    } else if (booking_counts(booking) && mode_is_ranked(booking->plan.mode) &&
               (record->entry.score > 0 || record->daily)) {
        change.kind = CHANGE_ADD_RUN;
    }
    return change;
}

static void save_night(const Booking *booking, const Run *run) {
    App *app = booking->app;
    const Plan *plan = &booking->plan;
    if (plan->mode == MODE_TOUR) {
        ledger_change(app->ledger,
                      (RecordChange){CHANGE_NIGHT,
                                     .played = {plan->difficulty, plan->night, booking->result}});
        app_note(app, MEASURE_TOUR_STARS, progress_most_stars(&app->ledger->progress));
    }
    app_award(app, award_tracker_night(&app->awards, run, plan->night, &booking->result));
}

static void close_run(Booking *booking, const Run *run) {
    const Plan *plan = &booking->plan;
    Ledger *ledger = booking->app->ledger;
    write_up(booking, run);
    const RunTally tallied = {booking->record.entry.run_id, booking->tally};
    const RecordChange entry = entry_change(booking, run);
    if (mode_has_nights(plan->mode)) {
        booking->result =
            night_judge(run, &booking->app->data->tour.nights[plan->night].goals[plan->difficulty]);
    }
    if (plan->bot) {
        return;
    }
    ledger_change(ledger, entry);
    if (tallied.tally.count > 0) {
        ledger_change(ledger, (RecordChange){CHANGE_TALLY_RUN, .tallied = tallied});
    }
    if (mode_has_nights(plan->mode) && booking_counts(booking)) {
        save_night(booking, run);
    }
}

// So that killing the game buys no second try.
static void claim_attempt(Booking *booking) {
    App *app = booking->app;
    const FinishedRun *record = &booking->record;
    if (record->daily) {
        const int streak = daily_streak(&app->ledger->report.records.daily, record->day);
        ledger_change(app->ledger, (RecordChange){CHANGE_CLAIM_ATTEMPT,
                                                  .attempt = {record->entry.run_id, record->day}});
        app_note(app, MEASURE_DAILY_STREAK, streak + (booking->daily.attempts == 0));
    } else if (booking->plan.mode == MODE_MARATHON) {
        ledger_change(app->ledger, marathon_begin_night(&booking->marathon, record->entry.run_id));
        ledger_hold_log(app->ledger);
    }
}

// The records may have been read or restored since the tracker started.
static void recall_awards(App *app) {
    const AwardBests *saved = &app->ledger->progress.awards;
    for (int i = 0; i < saved->count; i++) {
        award_bests_raise(&app->awards.bests, saved->items[i].id, saved->items[i].best);
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    Booking *booking = context;
    App *app = booking->app;
    const Listener recorder = recorder_listener(&booking->recorder);
    recorder.hear(recorder.context, run, event);
    pauses_hear(&booking->pauses, event);
    report_hear(&booking->report, run, event);
    drill_hear(&booking->tally, run->setup.catalogue, event);
    if (event->kind == EVENT_START) {
        booking->begun = true;
        recall_awards(app);
    }
    if (booking_counts(booking)) {
        app_award(app, award_tracker_hear(&app->awards, run, event));
    }
    if (event->kind == EVENT_START && booking_counts(booking)) {
        claim_attempt(booking);
    } else if (event->kind == EVENT_END) {
        close_run(booking, run);
    }
    ledger_log(app->ledger, run, event);
}

Listener booking_listener(Booking *booking) {
    return (Listener){hear, booking};
}
