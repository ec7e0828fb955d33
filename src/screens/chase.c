#include "chase.h"

#include "store/kept_replays.h"
#include "store/replay_file.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/night_view.h"
#include "view/notices.h"

static bool is_retry(const Booking *booking) {
    return booking->record.daily && booking_counts(booking) && booking->daily.best_run_id != 0;
}

// Without its replay, the day's best is chased as a plain score.
static void start_retry(Chase *chase, const Booking *booking) {
    Path path;
    Problem problem;
    Replay *replay = kept_replay_path(&path, booking->app->ledger->folder.text,
                                      booking->daily.best_run_id, &problem)
                         ? replay_file_read(path.text, &problem)
                         : NULL;
    chase->standings = (Standings){1, {{.score = booking->daily.best_score, .rank = 1}}};
    if (replay) {
        ghost_start(&chase->best_today, replay, (Listener){0});
    }
}

void chase_start(Chase *chase, const Booking *booking) {
    const RunSetup *setup = &booking->setup;
    *chase = (Chase){.booking = booking, .score = setup->opening_score, .passed_age = LONG_AGO};
    if (is_retry(booking)) {
        start_retry(chase, booking);
    } else if (mode_is_ranked(booking->plan.mode)) {
        const ScoreTable table =
            booking_counts(booking)
                ? ledger_table(booking->app->ledger,
                               table_id_for_run(setup, booking_is_assisted(booking)))
                : (ScoreTable){0};
        chase->standings =
            standings_make(&table, setup->house_rules ? NULL : &booking->app->data->rivals,
                           booking->plan.mode, setup->difficulty);
    }
}

void chase_free(Chase *chase) {
    replay_free(chase->best_today.replay);
    chase->best_today.replay = NULL;
}

void chase_revise(Chase *chase) {
    const int64_t score = chase->score;
    chase_free(chase);
    chase_start(chase, chase->booking);
    chase->score = score;
}

void chase_update(Chase *chase, const RunState *state, float seconds) {
    App *app = chase->booking->app;
    chase->passed_age += seconds;
    ghost_catch_up(&chase->best_today, state->tick);
    for (int i = 0; i < chase->standings.count; i++) {
        const Standing *row = &chase->standings.rows[i];
        const bool is_a_moment =
            row->rival || (row->rank == 1 && !booking_is_assisted(chase->booking));
        if (is_a_moment && row->score >= chase->score && row->score < state->score) {
            chase->passed = *row;
            chase->passed_age = 0;
            sound_play(app->sound, row->rival ? CUE_RIVAL_PASSED : CUE_NEW_BEST, 0);
            scene_celebrate(&app->scene);
            if (row->rival && booking_counts(chase->booking)) {
                app_note(app, MEASURE_RIVAL, 1);
            }
            break;
        }
    }
    chase->score = state->score;
}

static Phrase race_caption(int64_t lead) {
    if (lead == 0) {
        return phrase("Level with today's best");
    }
    return lead > 0 ? phrase("↑ %s ahead of today's best", points_brief(lead).text)
                    : phrase("↓ %s behind today's best", points_brief(-lead).text);
}

Phrase chase_caption(const Chase *chase, const RunState *state) {
    if (chase->best_today.replay) {
        return race_caption(state->score - chase->best_today.runner.run.state.score);
    }
    if (mode_has_nights(chase->booking->plan.mode)) {
        return phrase("Night %d · %s", chase->booking->plan.night + 1,
                      minutes_text(state->tick).text);
    }
    if (!mode_is_ranked(chase->booking->plan.mode)) {
        return phrase("%d of %d right", state->right_calls, state->calls);
    }
    const Standing *next = standings_next(&chase->standings, state->score);
    if (!next) {
        return chase->standings.count > 0 ? phrase("Top cat!") : phrase("Nobody to beat yet");
    }
    const Phrase points = points_brief(next->score);
    if (next->rival) {
        return phrase("Beat %s: %s", next->rival->name, points.text);
    }
    return next->rank == 1
               ? phrase("Beat your best: %s", points.text)
               : phrase("Beat no. %d, %s: %s", next->rank, next->entry.name.text, points.text);
}

void chase_draw(const Chase *chase, Canvas *canvas) {
    const Rival *rival = chase->passed.rival;
    const Phrase best =
        is_retry(chase->booking) ? phrase("Your best today!") : phrase("A new best!");
    notice_draw_passed(canvas, rival ? rival->cat : 0,
                       rival ? phrase("Passed %s!", rival->name) : best, chase->passed_age);
}
