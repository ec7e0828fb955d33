#include "next_score.h"

#include "save/kept_replays.h"
#include "save/replay_file.h"
#include "view/figures.h"
#include "view/hud.h"
#include "view/motion.h"
#include "view/notices.h"

static bool is_retry(const Booking *booking) {
    return booking->record.daily && booking_counts(booking) && booking->daily.best_run_id != 0;
}

// Without its replay, the day's best is chased as a plain score.
static void start_retry(NextScore *next_score, const Booking *booking) {
    Path path;
    Error error;
    Replay *replay = kept_replay_path(&path, booking->app->ledger->folder.text,
                                      booking->daily.best_run_id, &error)
                         ? replay_file_read(path.text, &error)
                         : NULL;
    next_score->standings = (Standings){1, {{.score = booking->daily.best_score, .rank = 1}}};
    if (replay) {
        ghost_start(&next_score->best_today, replay, (Listener){0});
    }
}

void next_score_start(NextScore *next_score, const Booking *booking) {
    const RunSetup *setup = &booking->setup;
    *next_score =
        (NextScore){.booking = booking, .score = setup->opening_score, .passed_age = LONG_AGO};
    if (is_retry(booking)) {
        start_retry(next_score, booking);
    } else if (mode_is_ranked(booking->plan.mode)) {
        const ScoreTable table =
            booking_counts(booking)
                ? ledger_table(booking->app->ledger,
                               table_id_for_run(setup, booking_is_assisted(booking)))
                : (ScoreTable){0};
        next_score->standings =
            standings_make(&table, setup->house_rules ? NULL : &booking->app->data->rivals,
                           booking->plan.mode, setup->difficulty);
    }
}

void next_score_free(NextScore *next_score) {
    replay_free(next_score->best_today.replay);
    next_score->best_today.replay = NULL;
}

void next_score_revise(NextScore *next_score) {
    const int64_t score = next_score->score;
    next_score_free(next_score);
    next_score_start(next_score, next_score->booking);
    next_score->score = score;
}

void next_score_update(NextScore *next_score, const RunState *state, float seconds) {
    App *app = next_score->booking->app;
    next_score->passed_age += seconds;
    ghost_catch_up(&next_score->best_today, state->tick);
    for (int i = 0; i < next_score->standings.count; i++) {
        const Standing *row = &next_score->standings.rows[i];
        const bool is_a_moment =
            row->rival || (row->rank == 1 && !booking_is_assisted(next_score->booking));
        if (is_a_moment && row->score >= next_score->score && row->score < state->score) {
            next_score->passed = *row;
            next_score->passed_age = 0;
            sound_play(app->sound, row->rival ? CUE_RIVAL_PASSED : CUE_NEW_BEST, 0);
            scene_celebrate(&app->scene);
            if (row->rival && booking_counts(next_score->booking)) {
                app_note(app, MEASURE_RIVAL, 1);
            }
            break;
        }
    }
    next_score->score = state->score;
}

static Phrase race_caption(int64_t lead) {
    if (lead == 0) {
        return phrase("Level with today's best");
    }
    return lead > 0 ? phrase("↑ %s ahead of today's best", points_brief(lead).text)
                    : phrase("↓ %s behind today's best", points_brief(-lead).text);
}

Phrase next_score_caption(const NextScore *next_score, const RunState *state) {
    if (next_score->best_today.replay) {
        return race_caption(state->score - next_score->best_today.runner.run.state.score);
    }
    if (mode_has_nights(next_score->booking->plan.mode)) {
        return phrase("Night %d · %s", next_score->booking->plan.night + 1,
                      minutes_text(state->tick).text);
    }
    if (!mode_is_ranked(next_score->booking->plan.mode)) {
        return phrase("%d of %d right", state->right_calls, state->calls);
    }
    const Standing *next = standings_next(&next_score->standings, state->score);
    if (!next) {
        return next_score->standings.count > 0 ? phrase("Top cat!") : phrase("Nobody to beat yet");
    }
    const Phrase points = points_brief(next->score);
    if (next->rival) {
        return phrase("Beat %s: %s", next->rival->name, points.text);
    }
    return next->rank == 1
               ? phrase("Beat your best: %s", points.text)
               : phrase("Beat no. %d, %s: %s", next->rank, next->entry.name.text, points.text);
}

void next_score_draw(const NextScore *next_score, Canvas *canvas) {
    const Rival *rival = next_score->passed.rival;
    const Phrase best =
        is_retry(next_score->booking) ? phrase("Your best today!") : phrase("A new best!");
    notice_draw_passed(canvas, rival ? rival->cat : 0,
                       rival ? phrase("Passed %s!", rival->name) : best, next_score->passed_age);
}
