// Follows a Route: makes its screen from what the app has, and decides what stays beneath it.
#include "screens/app.h"

#include "players.h"
#include "save/replay_file.h"
#include "screens.h"
#include "view/figures.h"

#include <string.h>

enum {
    SEED_MAX = 999999999,             // short enough to pass on
    LONG_GAME_TICKS = 60 * TICK_RATE, // one that is not displaced without asking
};

static void push(App *app, Screen *screen) {
    stack_push(&app->ui.stack, screen);
}

// The screens go first, as they may still be using the game.
static void leave_all(App *app) {
    stack_clear(&app->ui.stack, &app->ui);
    live_game_close(&app->game);
}

static void show_title(App *app) {
    leave_all(app);
    app->ui.sides = (Sides){0};
    push(app, title_screen(&app->ui, app->data, app->saves));
    stack_settle(&app->ui.stack, &app->ui);
}

// Whoever the plan does not name is the profile whose turn it is, and then a guest.
static void fill_seats(const App *app, Plan *plan) {
    for (int side = 0; side < mode_player_count(plan->mode); side++) {
        Player *player = &plan->players[side];
        if (!plan->mode->has_two_players) {
            *player = player_alone(app->saves);
        } else if (player_is_person(player) && player->name[0] == '\0') {
            *player = player_of_profile(app->data, app->saves,
                                        side == 0 ? app->saves->profile : NO_PROFILE, side);
        }
    }
}

// Two people who have not taken sides share the keyboard, unless a pad is in hand.
static void hand_out_sides(App *app) {
    Ui *ui = &app->ui;
    if (setup_people(&live_game_playthrough(&app->game)->setup) < PLAYERS_MAX) {
        ui->sides = (Sides){0};
    } else if (!grip_is_held(ui->sides.of[0]) && !grip_is_held(ui->sides.of[1])) {
        ui->sides = ui->canvas->device == DEVICE_KEYBOARD ? SIDES_ON_KEYBOARD : SIDES_WANTED;
    }
}

static bool set_up(App *app, Plan plan, PlaythroughSetup *setup, Error *error) {
    fill_seats(app, &plan);
    plan.seed = plan.seeded ? plan.seed : (uint64_t)rng_below(&app->ui.rng, SEED_MAX + 1);
    plan.day = daily_day(app->ui.unix_time);
    if (plan.challenge.has_ghost
            ? !challenge_race(app->game.ghost, &app->data->catalogue, setup, error)
            : !playthrough_set_up(setup, &plan, &app->data->rulebook, error)) {
        ui_tell(&app->ui, phrase("That cannot be played: %s", phrase_of_message(error->text).text));
        return false;
    }
    setup->players[0] = plan.challenge.has_ghost ? plan.players[0] : setup->players[0];
    setup->retry =
        setup->mode->has_days && save_queue_has_played(app->saves, setup->mode->series, setup->day);
    return true;
}

static void answer_displacing(Ui *ui, void *displacing, bool yes) {
    Route route = *(Route *)displacing;
    route.to = yes ? TO_PLAY : TO_CONTINUE;
    ui_go(ui, route);
}

// Returns whether there was a long game to ask about.
static bool ask_before_displacing(App *app, Plan plan, const PlaythroughSetup *setup) {
    const UnfinishedGame *game = unfinished_in_place(
        &app->saves->games, unfinished_place(setup, settings_assist(app->settings)));
    if (!game || !game->ranked || game->totals.ticks < LONG_GAME_TICKS ||
        game->id == app->game.id) {
        return false;
    }
    app->displacing = (Route){.plan = plan, .id = game->id};
    push(app, question_screen((Question){
                  phrase("You have a game under way"),
                  phrase("%s. A new game ends it there, and it keeps its score.",
                         unfinished_text(game).text),
                  phrase("Continue it"), phrase("New game"), answer_displacing, &app->displacing}));
    return true;
}

static bool play(App *app, Plan plan, bool asks, Error *error) {
    PlaythroughSetup setup;
    if (!set_up(app, plan, &setup, error)) {
        return false;
    }
    if (!asks || !ask_before_displacing(app, plan, &setup)) {
        leave_all(app);
        live_game_start(&app->game, &setup, plan.bot);
        hand_out_sides(app);
        push(app, play_screen(&app->game));
    }
    return true;
}

static void show_tutorial(App *app, Plan plan, bool then_play) {
    leave_all(app);
    push(app, tutorial_screen(&app->ui, app->data, app->saves, &app->awards, plan, then_play));
}

static bool start(App *app, Plan plan, Error *error) {
    Habits *habits = &app->saves->habits;
    PlaythroughSetup setup;
    if (!set_up(app, plan, &setup, error)) {
        return false;
    }
    // The title plays a mode that has no lobby on the difficulty that it last had.
    if (setup.mode->lobby == LOBBY_NONE && !setup.mode->one_difficulty &&
        habits->difficulty != plan.difficulty) {
        habits->difficulty = plan.difficulty;
        save_queue_habits(app->saves);
    }
    if (mode_has_levels(setup.mode) &&
        (habits->level != setup.level || habits->manager != setup.manager)) {
        habits->level = setup.level;
        habits->manager = setup.manager;
        save_queue_habits(app->saves);
    }
    if (setup.mode->course != COURSE_NONE && !*habits_have_seen(habits, setup.mode->course)) {
        show_tutorial(app, plan, true);
        return true;
    }
    return play(app, plan, true, error);
}

static bool is_in_the_office(const App *app) {
    const Playthrough *playthrough = live_game_playthrough(&app->game);
    return setup_has_office(&playthrough->setup) && playthrough->phase == PHASE_CHOOSING;
}

static bool go_on(App *app, int64_t id, Error *error) {
    LiveGame *game = &app->game;
    stack_clear(&app->ui.stack, &app->ui);
    if (game->id != id) {
        live_game_close(game);
        if (!live_game_continue(game, id, error)) {
            show_title(app);
            ui_tell(&app->ui, phrase("That game cannot be continued: %s",
                                     phrase_of_message(error->text).text));
            return false;
        }
    }
    hand_out_sides(app);
    if (is_in_the_office(app)) {
        push(app, office_screen(game));
        return true;
    }
    live_game_deal(game);
    push(app, play_screen(game));
    return true;
}

static void show_briefing(App *app, Plan plan, int64_t id) {
    const UnfinishedGames *games = &app->saves->games;
    UnfinishedGame game = {.id = id};
    stack_clear(&app->ui.stack, &app->ui);
    if (id != 0 && id == app->game.id) {
        game.totals = playthrough_totals(live_game_playthrough(&app->game));
    } else {
        live_game_close(&app->game);
        for (int i = 0; i < games->count; i++) {
            game = games->items[i].id == id ? games->items[i] : game;
        }
    }
    push(app, briefing_screen(&app->ui, &app->data->tour, &app->saves->progress.tour, plan, game));
}

static bool show_first_briefing(App *app, Plan plan, Error *error) {
    const UnfinishedGame *game = unfinished_of_mode(&app->saves->games, plan.mode, plan.difficulty);
    PlaythroughSetup setup;
    plan.night = game ? game->night : 0;
    if (!game && !set_up(app, plan, &setup, error)) {
        return false;
    }
    show_briefing(app, plan, game ? game->id : 0);
    return true;
}

// A sheet, over the title.
static Screen *lobby_screen(App *app, const Route *route) {
    const SaveQueue *saves = app->saves;
    switch (route->plan.mode->lobby) {
    case LOBBY_MAP:
        return tour_map_screen(&app->data->tour, &saves->progress.tour, route->plan);
    case LOBBY_EXTRAS:
        return extras_screen(app->data, saves, route->plan);
    case LOBBY_COUCH:
        return couch_screen(&app->ui, app->data, app->saves, route->plan);
    case LOBBY_CALENDAR:
        return daily_screen(&app->ui, app->data, saves, route->plan);
    case LOBBY_DRILL:
        return practice_screen(app->data, &saves->records.drill, route->plan);
    case LOBBY_MANAGERS:
        return managers_screen(&app->ui, app->data, saves, route->plan);
    default:
        return house_rules_screen(app->data, saves, route->path.text);
    }
}

static bool show_lobby(App *app, const Route *route, Error *error) {
    const Screen *top = stack_top(&app->ui.stack);
    if (route->plan.mode->lobby == LOBBY_NONE) {
        return start(app, route->plan, error);
    }
    if (route->plan.mode->lobby == LOBBY_BRIEFING) {
        return show_first_briefing(app, route->plan, error);
    }
    if (!top || strcmp(top->kind->name, "title") != 0) {
        const Sides sides = app->ui.sides;
        show_title(app);
        app->ui.sides = route->plan.mode->has_two_players ? sides : app->ui.sides;
    }
    push(app, lobby_screen(app, route));
    return true;
}

static void show_results(App *app) {
    const Playthrough *playthrough = live_game_playthrough(&app->game);
    const bool more_nights =
        playthrough->setup.mode->has_stars || playthrough->phase == PHASE_CHOOSING;
    stack_clear(&app->ui.stack, &app->ui);
    ui_ignore_leftover_presses(&app->ui);
    app->game.display.view.announces_zones = false;
    if (setup_has_office(&playthrough->setup) &&
        playthrough->doors[0].state.ending != ENDING_LEFT) {
        push(app, rent_day_screen(&app->game));
    } else if (playthrough->setup.mode->has_two_doors) {
        push(app, match_report_screen(&app->game));
    } else {
        push(app,
             more_nights ? night_report_screen(&app->game) : game_over_screen(&app->game, true));
    }
    const Headliner *star = &app->game.display.view.hud.billing.headliner;
    if (star->name && star->trick != TRICK_NONE &&
        playthrough->doors[0].state.ending == ENDING_CLEARED && !app->game.bot) {
        stack_settle(&app->ui.stack, &app->ui);
        push(app, performance_screen(&app->ui, star));
    }
}

// For the caller to free.
static Replay *replay_of(const App *app, const Route *route, Error *error) {
    if (route->path.text[0] != '\0') {
        return replay_file_read(route->path.text, error);
    }
    return route->replay ? replay_copy(route->replay, error)
                         : replay_decode(bytes_document(&app->game.replay, "this run"), error);
}

static bool race(App *app, Replay *replay, Error *error) {
    PlaythroughSetup setup;
    if (!replay || !challenge_race(replay, &app->data->catalogue, &setup, error)) {
        ui_tell(&app->ui, phrase("That cannot be raced: %s", phrase_of_message(error->text).text));
        replay_free(replay);
        return false;
    }
    leave_all(app);
    replay_free(app->game.ghost);
    app->game.ghost = replay;
    return play(app, plan_again(&setup), false, error);
}

static bool open_run(App *app, const Route *route, Error *error) {
    Replay *replay = replay_of(app, route, error);
    Screen *screen = NULL;
    if (replay && route->to == TO_SHARE) {
        screen = share_screen(&app->ui, app->data, app->saves, replay, error);
    } else if (replay) {
        const ScoreEntry entry = records_entry(&app->saves->records, route->table, route->id);
        screen = run_report_screen(app->data, replay, &entry, error);
    }
    if (screen) {
        push(app, screen);
    } else {
        replay_free(replay);
        ui_tell(&app->ui, phrase("That cannot be opened: %s", phrase_of_message(error->text).text));
    }
    return screen != NULL;
}

// `replay` is NULL if it could not be read.
static bool watch(App *app, Replay *replay, SaveQueue *log, Error *error) {
    Stack *stack = &app->ui.stack;
    if (replay && stack_top(stack)->kind->takes_scene && stack->count == 1) {
        show_title(app);
        stack_settle(stack, &app->ui);
    } else if (replay && stack_top(stack)->kind->takes_scene) {
        stack_pop(stack);
        stack_settle(stack, &app->ui);
    }
    Screen *screen = replay ? replay_screen(&app->ui, app->data, replay, log, error) : NULL;
    if (screen) {
        push(app, screen);
    } else {
        ui_tell(&app->ui,
                phrase("That cannot be watched: %s", phrase_of_message(error->text).text));
    }
    return screen != NULL;
}

bool app_watch_logged(App *app, Replay *replay, Error *error) {
    const bool watching = watch(app, replay, app->saves, error);
    stack_settle(&app->ui.stack, &app->ui);
    return watching;
}

// For those that simply go on top. NULL for any other.
static Screen *sheet_for(App *app, const Route *route) {
    switch (route->to) {
    case TO_INITIALS:
        return initials_screen(&app->game);
    case TO_DIFFICULTY:
        return difficulty_screen(app->data, app->saves);
    case TO_SCORES:
        return scores_screen(app->data, app->saves, route->table, route->id);
    case TO_HISTORY:
        return history_screen(app->data, app->saves, route->table);
    case TO_AWARDS:
        return awards_screen(app->data, &app->saves->progress.awards);
    case TO_DRESSING_ROOM:
        return dressing_room_screen(&app->data->awards, app->saves);
    case TO_GUEST_BOOK:
        return guest_book_screen(&app->data->guests, &app->saves->progress.awards);
    case TO_SCRAPBOOK:
        return scrapbook_screen(&app->data->deck, &app->saves->progress.scrapbook);
    case TO_PROFILES:
        return profiles_screen(app->data, app->saves);
    case TO_CHALLENGE:
        return challenge_screen(app->data, app->saves);
    case TO_MIXER:
        return mixer_screen(app->data, app->saves);
    case TO_CREDITS:
        return credits_screen(app->data);
    case TO_HELP:
        return help_screen(app->data);
    case TO_OPTIONS:
        return options_screen(app->settings, app->saves);
    case TO_ATTRACT:
        return attract_screen(&app->ui, app->data, app->saves);
    default:
        return NULL;
    }
}

static bool follow(App *app, const Route *route, Error *error) {
    switch (route->to) {
    case TO_NOWHERE:
        break;
    case TO_FULL_SCREEN:
        app->settings->display.fullscreen = !app->settings->display.fullscreen;
        break;
    case TO_QUIT:
        leave_all(app);
        break;
    case TO_TITLE:
        show_title(app);
        break;
    case TO_LOBBY:
        return show_lobby(app, route, error);
    case TO_START:
        return start(app, route->plan, error);
    case TO_PLAY:
        // Playing again is on another table than last time if the assists have changed.
        return play(app, route->plan, app->game.id != 0 && route->id == 0, error);
    case TO_CONTINUE:
        return go_on(app, route->id, error);
    case TO_BRIEFING:
        show_briefing(app, route->plan, route->id);
        break;
    case TO_TUTORIAL:
        show_tutorial(app, route->plan, route->then_play);
        break;
    case TO_RESULTS:
        show_results(app);
        break;
    case TO_LAST_WORD:
        stack_clear(&app->ui.stack, &app->ui);
        ui_ignore_leftover_presses(&app->ui);
        push(app, game_over_screen(&app->game, false));
        break;
    case TO_REPLAY:
        return watch(app, replay_of(app, route, error), NULL, error);
    case TO_RACE:
        return race(app, replay_of(app, route, error), error);
    case TO_RUN_REPORT:
    case TO_SHARE:
        return open_run(app, route, error);
    case TO_ENDING:
        leave_all(app);
        push(app, ending_screen(&app->ui, app->data));
        break;
    default:
        push(app, sheet_for(app, route));
    }
    return true;
}

bool app_go(App *app, Route route, Error *error) {
    const bool was_running = app_running(app);
    const bool arrived = follow(app, &route, error);
    stack_settle(&app->ui.stack, &app->ui);
    if (was_running && !app_running(app)) {
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "screen: none");
    }
    return arrived;
}
