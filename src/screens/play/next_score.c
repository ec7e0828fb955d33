#include "next_score.h"

#include "names.h"
#include "save/kept_replays.h"
#include "save/replay_file.h"
#include "view/figures.h"
#include "view/hud.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/notices.h"
#include "view/pictures.h"

static const Playthrough *playthrough_of(const NextScore *next) {
    return live_game_playthrough(next->game);
}

// Without its replay, the day's best is chased as a plain score.
static void follow_days_best(NextScore *next, const DailyRecord *day) {
    Path path;
    Error error;
    next->standings = (Standings){1, {{.score = day->best_score, .place = 1}}};
    if (next->best_id != day->best_run_id) {
        next_score_free(next);
        next->best_id = day->best_run_id;
        next->best =
            kept_replay_path(&path, next->game->saves->folder.text, day->best_run_id, &error)
                ? replay_file_read(path.text, &error)
                : NULL;
        if (next->best) {
            runner_start_replay(&next->ghost, next->best);
        }
    }
}

// Each frame, since the records can arrive late and a game can change its table.
static void follow_records(NextScore *next) {
    const LiveGame *game = next->game;
    const PlaythroughSetup *setup = &playthrough_of(next)->setup;
    const DailyRecord day = daily_on(&game->saves->records.daily[setup->mode->series], setup->day);
    if (setup->challenge.on) {
        next->standings = (Standings){1, {{.score = setup->challenge.score, .place = 1}}};
    } else if (setup->retry && setup_counts(setup) && day.best_run_id != 0 &&
               day.best_run_id != game->id) {
        follow_days_best(next, &day);
    } else if (setup->mode->has_table) {
        const ScoreTable table = setup_counts(setup)
                                     ? records_table(&game->saves->records, live_game_table(game))
                                     : (ScoreTable){0};
        next->standings =
            standings_make(&table, &game->data->rivals, setup->mode, setup->difficulty, game->id);
    }
}

void next_score_start(NextScore *next, const LiveGame *game) {
    *next = (NextScore){game, .score = run_display_run(&game->display)->state.score,
                        .passed_age = LONG_AGO};
    if (live_game_playthrough(game)->setup.challenge.has_ghost) {
        runner_start_replay(&next->ghost, game->ghost);
    }
}

void next_score_free(NextScore *next) {
    replay_free(next->best);
    next->best = NULL;
    next->ghost.replay = NULL;
}

static const Standing *best_of_the_players(const Standings *standings) {
    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        if (!row->rival) {
            return row;
        }
    }
    return NULL;
}

void next_score_update(NextScore *next, float seconds) {
    const Playthrough *playthrough = playthrough_of(next);
    const int64_t score = playthrough->doors[0].state.score;
    Ui *ui = next->game->ui;
    next->passed_age += seconds;
    follow_records(next);
    if (next->ghost.replay) {
        runner_run_until(&next->ghost, playthrough_ticks(playthrough));
    }
    for (int i = 0; i < next->standings.count; i++) {
        const Standing *row = &next->standings.rows[i];
        const bool is_a_moment =
            row->rival || (row == best_of_the_players(&next->standings) && !playthrough->assisted);
        if (is_a_moment && row->score >= next->score && row->score < score) {
            next->passed = *row;
            next->passed_age = 0;
            sound_play(ui->sound, row->rival ? CUE_RIVAL_PASSED : CUE_NEW_BEST, 0);
            scene_celebrate(&ui->scene);
            if (row->rival && setup_counts(&playthrough->setup)) {
                award_notices_note(next->game->awards, MEASURE_RIVAL, 1);
            }
            break;
        }
    }
    next->score = score;
}

static Phrase race_caption(const Challenge *challenge, int64_t lead) {
    const Phrase points = points_brief(lead < 0 ? -lead : lead);
    const Phrase other = challenge->on ? setter_name(challenge) : phrase("today's best");
    if (lead == 0) {
        return phrase("Level with %s", other.text);
    }
    return lead > 0 ? phrase("↑ %s ahead of %s", points.text, other.text)
                    : phrase("↓ %s behind %s", points.text, other.text);
}

Phrase next_score_caption(const NextScore *next) {
    const Playthrough *playthrough = playthrough_of(next);
    const RunState *state = &playthrough->doors[0].state;
    const int night = playthrough_round(playthrough)->night;
    const Challenge *challenge = &playthrough->setup.challenge;
    if (next->ghost.replay) {
        return race_caption(challenge, state->score - runner_run(&next->ghost)->state.score);
    }
    if (challenge->on) {
        return state->score > challenge->score
                   ? phrase("Challenge beaten!")
                   : phrase("Challenge: beat %s", points_brief(challenge->score).text);
    }
    if (night != NO_NIGHT) {
        return phrase("Night %d · %s", night + 1, minutes_text(state->tick).text);
    }
    if (!playthrough->setup.mode->has_table) {
        return phrase("%d of %d right", state->right_calls, state->calls);
    }
    const Standing *row = standings_next(&next->standings, state->score);
    if (next->standings.count == 0 && setup_has_office(&playthrough->setup)) {
        return phrase("Takings, all nights");
    }
    if (!row) {
        return next->standings.count > 0 ? phrase("Top cat!") : phrase("Nobody to beat yet");
    }
    const Phrase points = points_brief(row->score);
    if (row->rival) {
        return phrase("Beat %s: %s", asset_text(row->rival->name), points.text);
    }
    return row == best_of_the_players(&next->standings) && !entry_has_partner(&row->entry) &&
                   row->entry.scorers[0].profile == next->game->saves->profile
               ? phrase("Beat your best: %s", points.text)
               : phrase("Beat no. %d, %s: %s", row->place, row->entry.name.text, points.text);
}

// It rides the bar, at its own meter's level.
static void draw_ghost(const NextScore *next, Canvas *canvas) {
    const Run *run = runner_run(&next->ghost);
    if (next->ghost.replay && !runner_over(&next->ghost)) {
        picture_draw(canvas, PICTURE_GHOST,
                     (Point){meter_bar_x(&run->setup.rules, meter_points(run->state.meter)),
                             box_centre(meter_bar_box()).y - 6 + 2 * wave(canvas->seconds)});
    }
}

void next_score_draw(const NextScore *next, Canvas *canvas) {
    const Rival *rival = next->passed.rival;
    const Phrase best = playthrough_of(next)->setup.challenge.on ? phrase("Challenge beaten!")
                        : next->best_id != 0                     ? phrase("Your best today!")
                                                                 : phrase("A new best!");
    draw_ghost(next, canvas);
    notice_draw_passed(canvas, rival ? rival->cat : 0,
                       rival ? phrase("Passed %s!", asset_text(rival->name)) : best,
                       next->passed_age);
}
