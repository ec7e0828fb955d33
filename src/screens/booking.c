#include "booking.h"

enum { SEED_MOST = 999999999 }; // short enough to pass on

void booking_open(Booking *booking, App *app, Plan plan) {
    const bool daily = plan.mode == MODE_DAILY;
    const int today = daily_day(app->unix_time);
    uint64_t seed = plan.seed;
    if (!plan.seeded) {
        seed = daily ? daily_seed(today) : (uint64_t)rng_below(&app->rng, SEED_MOST + 1);
    }
    ledger_settle(app->ledger); // the run before may be today's first attempt, or a new best
    *booking = (Booking){
        .app = app,
        .plan = plan,
        .setup = plan.house ? house_rules_setup(plan.house, app->data, seed)
                            : game_data_setup(app->data, plan.mode, plan.difficulty, seed),
        .daily = daily_today(&app->ledger->report.records.daily, today),
        .record = {.entry.run_id = (int64_t)(rng_next(&app->rng) >> 1),
                   .seed = seed,
                   .daily = daily,
                   .day = today},
    };
    booking->setup.drill = plan.drill;
    if (plan.house) {
        booking->record.rules = plan.house->title.name;
    }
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
    Problem problem;
    if (!recorder_finish(&booking->recorder, bot ? bot->name : NULL, assisted, &booking->replay,
                         &problem)) {
        app_tell(booking->app, phrase("This run has no replay: %s", problem.text));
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

static void save(const Booking *booking) {
    Ledger *ledger = booking->app->ledger;
    const FinishedRun *record = &booking->record;
    // A Daily is added whatever it scored, as it has used up an attempt.
    const bool added = booking_counts(booking) && mode_is_ranked(booking->plan.mode) &&
                       (record->entry.score > 0 || record->daily);
    ledger_change(ledger,
                  (RecordChange){added ? CHANGE_ADD_RUN : CHANGE_LAST_REPLAY, .run = *record});
    if (booking->tally.count > 0) {
        ledger_change(ledger, (RecordChange){CHANGE_TALLY_RUN,
                                             .tallied = {record->entry.run_id, booking->tally}});
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    Booking *booking = context;
    Ledger *ledger = booking->app->ledger;
    const Listener recorder = recorder_listener(&booking->recorder);
    recorder.hear(recorder.context, run, event);
    report_hear(&booking->report, run, event);
    drill_hear(&booking->tally, run->setup.catalogue, event);
    if (event->kind == EVENT_START && booking->record.daily && booking_counts(booking)) {
        const DailyAttempt attempt = {booking->record.entry.run_id, booking->record.day};
        ledger_change(ledger, (RecordChange){CHANGE_CLAIM_ATTEMPT, .attempt = attempt});
    }
    if (event->kind == EVENT_END) {
        write_up(booking, run);
        if (!booking->plan.bot) {
            save(booking);
        }
    }
    ledger_log(ledger, run, event);
}

Listener booking_listener(Booking *booking) {
    return (Listener){hear, booking};
}
