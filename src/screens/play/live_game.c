#include "screens/live_game.h"

#include "names.h"
#include "players.h"

// With the write itself, a crash then costs under a second.
static const float autosave_seconds = 0.35f;

static int64_t new_id(LiveGame *game) {
    return (int64_t)(rng_next(&game->ui->rng) >> 1 | 1);
}

static void hear(void *context, const Run *run, const Event *event) {
    LiveGame *game = context;
    if (event->kind == EVENT_START) {
        game->report = (Report){0};
    }
    report_hear(&game->report, run, event);
    if (live_game_playthrough(game)->setup.player_count == 1) {
        drill_hear(&game->tally, run->setup.catalogue, event);
    }
    award_notices_hear(game->awards, live_game_playthrough(game), run, event);
    save_queue_log(game->saves, run, event);
}

static void listen(LiveGame *game, int64_t id) {
    game->id = id;
    game->awards->earned.count = 0;
    game->display.runner.recording = &game->moves;
    runner_listen(&game->display.runner, (Listener){hear, game});
}

// A bot that the assets no longer have is stood in for by the first that they do.
static void seat_the_rival(LiveGame *game) {
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const BotStyle *style = bot_roster_find(&game->data->bots, setup->players[1].bot);
    if (!player_is_person(&setup->players[1])) {
        runner_use_bot(&game->display.runner, 1, style ? style : game->data->bots.styles,
                       setup->rounds[0].seed);
    }
}

static void show(LiveGame *game) {
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    run_display_attach(&game->display, game->ui, &game->data->tour, setup_short_name(setup),
                       setup_people(setup) > 0);
}

void live_game_start(LiveGame *game, const PlaythroughSetup *setup, const BotStyle *bot) {
    Runner *runner = &game->display.runner;
    runner_start(runner, setup);
    listen(game, new_id(game));
    game->bot = bot;
    if (bot) {
        runner_use_bot(runner, 0, bot, setup->rounds[0].seed);
    }
    seat_the_rival(game);
    show(game);
}

static void encode(LiveGame *game) {
    const Replay replay = runner_replay(&game->display.runner);
    Error error;
    bytes_free(&game->replay);
    if (!replay_encode(&replay, &game->replay, &error)) {
        ui_tell(game->ui, phrase("This run has no replay: %s", phrase_of_message(error.text).text));
    }
}

static void write_file(LiveGame *game) {
    encode(game);
    autosave_write(&game->saves->autosave, &game->replay);
    game->unsaved_seconds = 0;
}

bool live_game_continue(LiveGame *game, int64_t id, Error *error) {
    Runner *runner = &game->display.runner;
    Replay *replay = autosave_claim(&game->saves->autosave, id, error);
    if (!replay) {
        save_queue_refresh(game->saves);
        return false;
    }
    replay->setup.catalogue = &game->data->catalogue; // only games that deal alike are listed
    if (replay->setup.deck) {
        game->deck = *replay->setup.deck;
        replay->setup.deck = &game->deck;
    }
    runner_start_replay(runner, replay);
    listen(game, id);
    runner_catch_up(runner);
    seat_the_rival(game);
    game->tally = (DrillTally){0}; // those calls belong to earlier sittings
    game->has_file = true;
    game->round_saved = !runner_playing(runner);
    show(game);
    live_game_pause(game);
    replay_free(replay);
    return true;
}

void live_game_deal(LiveGame *game) {
    if (run_display_next_round(&game->display)) {
        game->round_saved = false;
    }
}

// The day is claimed at once, so that a game which is never finished has still used it up.
static void begin_new_game(LiveGame *game) {
    PlaythroughSetup *setup = &game->display.runner.playthrough.setup;
    SaveQueue *saves = game->saves;
    if (setup->player_count == 1) { // the records may have arrived during the count-in
        setup->players[0] = player_alone(saves);
    }
    if (setup->mode->has_days && setup_counts(setup)) {
        setup->retry = save_queue_has_played(saves, setup->mode->series, setup->day);
        save_queue_change(saves,
                          (RecordChange){CHANGE_CLAIM_ATTEMPT,
                                         .attempt = {game->id, setup->day, setup->mode->series},
                                         .profile = saves->profile});
        award_notices_note(
            game->awards, MEASURE_DAILY_STREAK,
            daily_streak_with_today(&saves->records.daily[setup->mode->series], setup->day));
    }
    save_queue_begin_game(
        saves, (Newcomer){game->id, unfinished_place(setup, settings_assist(game->ui->settings)),
                          saves->games.seen_until, unfinished_owner(setup)});
    game->has_file = true;
}

static void follow_assists(LiveGame *game) {
    if (game->display.by_hand && settings_assist(game->ui->settings)) {
        runner_assist(&game->display.runner);
    }
}

void live_game_begin(LiveGame *game) {
    if (!game->has_file && !game->bot) {
        begin_new_game(game);
    }
    runner_begin(&game->display.runner);
    follow_assists(game);
    write_file(game);
}

static void save(LiveGame *game) {
    const Playthrough *playthrough = live_game_playthrough(game);
    RecordChange changes[GAME_CHANGES_MAX];
    game->round_saved = true;
    write_file(game);
    if (game->bot) {
        return;
    }
    const int count = game_changes(playthrough, game->id, game->ui->unix_time,
                                   (ReplayBytes){game->replay.data, game->replay.size}, changes);
    for (int i = 0; i < count; i++) {
        save_queue_change(game->saves, changes[i]);
    }
    if (game->tally.count > 0) {
        save_queue_change(game->saves,
                          (RecordChange){CHANGE_TALLY_RUN, .tallied = {new_id(game), game->tally},
                                         .profile = game->saves->profile});
        game->tally = (DrillTally){0};
    }
    award_notices_note(game->awards, MEASURE_TOUR_STARS,
                       tour_most_stars(&game->saves->progress.tour));
    if (playthrough->phase == PHASE_OVER) {
        save_queue_release_game(game->saves);
    }
}

static void save_if_round_is_over(LiveGame *game) {
    if (!runner_playing(&game->display.runner) && !game->round_saved) {
        save(game);
    }
}

bool live_game_choose(LiveGame *game, Choice choice) {
    if (!run_display_choose(&game->display, choice)) {
        return false;
    }
    if (live_game_playthrough(game)->phase == PHASE_OVER) {
        save(game);
    } else {
        game->round_saved = !runner_playing(&game->display.runner);
        write_file(game);
    }
    return true;
}

void live_game_advance(LiveGame *game, int64_t game_nanoseconds, float seconds) {
    follow_assists(game);
    runner_advance(&game->display.runner, game_nanoseconds);
    save_if_round_is_over(game);
    game->unsaved_seconds += seconds;
    if (game->has_file && game->unsaved_seconds >= autosave_seconds &&
        autosave_is_ready(&game->saves->autosave)) {
        write_file(game);
    }
}

void live_game_pause(LiveGame *game) {
    runner_pause(&game->display.runner);
    if (game->display.runner.begun) {
        write_file(game);
    }
}

void live_game_leave(LiveGame *game) {
    runner_leave(&game->display.runner);
    save_if_round_is_over(game);
}

void live_game_sign(LiveGame *game, Initials initials) {
    SaveQueue *saves = game->saves;
    PlaythroughSetup *setup = &game->display.runner.playthrough.setup;
    setup->players[0].initials = initials;
    encode(game);
    save_queue_change(
        saves,
        (RecordChange){CHANGE_NAME_RUN, .run = {.entry = {.run_id = game->id, .name = initials},
                                                .replay = {game->replay.data, game->replay.size}}});
    if (setup->player_count == 1) {
        saves->habits.initials = initials;
        save_queue_habits(saves);
    }
}

void live_game_close(LiveGame *game) {
    Runner *runner = &game->display.runner;
    if (game->id == 0) {
        return;
    }
    if (runner->begun && !game->round_saved) {
        save(game);
        runner_break_off(runner);
    }
    save_queue_release_game(game->saves);
    moves_free(&game->moves);
    bytes_free(&game->replay);
    *game = (LiveGame){game->ui, game->data, game->saves, game->awards, .ghost = game->ghost};
}

ChallengeCode live_game_code(const LiveGame *game) {
    const Replay replay = runner_replay(&game->display.runner);
    ChallengeCode code = {""};
    if (live_game_playthrough(game)->phase == PHASE_OVER) {
        challenge_code(&replay, &game->data->rulebook, &code, &(Error){0});
    }
    return code;
}

Plan live_game_again(const LiveGame *game) {
    Plan plan = plan_again(&live_game_playthrough(game)->setup);
    plan.bot = game->bot;
    return plan;
}

TableId live_game_table(const LiveGame *game) {
    const Playthrough *playthrough = live_game_playthrough(game);
    return table_id_for_setup(&playthrough->setup, playthrough->assisted);
}
