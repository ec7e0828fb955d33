// The end of a run: a moment to take it in, then its report. The run is already being saved.
#include "days.h"
#include "menu.h"
#include "residency_story.h"
#include "results_card.h"
#include "suggestion.h"
#include "view/cat.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/notices.h"
#include "view/pictures.h"

typedef enum {
    ITEM_AGAIN,
    ITEM_SUGGESTED,
    ITEM_COPY,
    ITEM_REPLAY,
    ITEM_SHARE,
    ITEM_SCORES,
    ITEM_PLAYERS,
    ITEM_TITLE
} Item;

typedef struct {
    Screen screen;
    LiveGame *game;
    Menu menu;
    ChallengeCode code;
    MedalScores medals; // in a mode that has them
    int64_t days_best;  // before this run
    float menu_age;

    // Once the records have answered.
    bool settled;
    int place; // on the ladder, or 0 for none
    bool on_ladder;
    Placing placing;
    Phrase next; // what would climb it
    Suggestion suggestion;
} GameOver;

static int64_t score_of(const GameOver *over) {
    return run_display_run(&over->game->display)->state.score;
}

static DailyRecord its_day(const LiveGame *game) {
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    return daily_on(&game->saves->records.daily[setup->mode->series], setup->day);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    GameOver *over = (GameOver *)screen;
    const LiveGame *game = over->game;
    const DailyRecord day = its_day(game);
    results_take_code(ui, input, &over->code);
    switch (input_pressed(input, BUTTON_BACK) ? ITEM_TITLE : menu_take(&over->menu, ui, input)) {
    case ITEM_AGAIN:
        ui_go(ui, (Route){TO_PLAY, .plan = live_game_again(game)});
        break;
    case ITEM_SUGGESTED:
        ui_go(ui, over->suggestion.route);
        break;
    case ITEM_COPY:
        copy_daily_result(ui, live_game_playthrough(game)->setup.mode, &day);
        break;
    case ITEM_REPLAY:
        ui_go(ui, (Route){.to = TO_REPLAY});
        break;
    case ITEM_SHARE:
        ui_go(ui, (Route){.to = TO_SHARE});
        break;
    case ITEM_SCORES:
        ui_go(ui, (Route){TO_SCORES, .id = game->id, .table = live_game_table(game)});
        break;
    case ITEM_PLAYERS:
        ui_go(ui, (Route){TO_LOBBY, .plan = live_game_again(game)});
        break;
    case ITEM_TITLE:
        ui_go(ui, (Route){.to = TO_TITLE});
        break;
    default:
        break;
    }
}

static void make_menu(GameOver *over) {
    const DailyRecord day = its_day(over->game);
    menu_add(&over->menu, ITEM_AGAIN, phrase("Play again"));
    if (day.first_finished && day.first.run_id == over->game->id) {
        menu_add(&over->menu, ITEM_COPY, phrase("Copy result"));
    }
    menu_add(&over->menu, ITEM_REPLAY, phrase("Watch replay"));
    menu_add(&over->menu, ITEM_SCORES, phrase("High scores"));
    if (live_game_playthrough(over->game)->setup.player_count > 1) {
        menu_add(&over->menu, ITEM_PLAYERS, phrase("Change players"));
    }
    menu_add(&over->menu, ITEM_SHARE, phrase("Share"));
    menu_add(&over->menu, ITEM_SUGGESTED, over->suggestion.label);
    menu_add(&over->menu, ITEM_TITLE, phrase("Title screen"));
}

static bool beat_challenge(const GameOver *over) {
    const Challenge *challenge = &live_game_playthrough(over->game)->setup.challenge;
    return challenge->on && score_of(over) > challenge->score;
}

static bool is_a_triumph(const GameOver *over) {
    return over->placing.feat == FEAT_TOP || live_game_playthrough(over->game)->residency.won;
}

static bool is_good_news(const GameOver *over) {
    return over->placing.feat != FEAT_NONE || is_a_triumph(over) || beat_challenge(over);
}

static void set_the_scene(Screen *screen, Ui *ui) {
    const GameOver *over = (GameOver *)screen;
    ui->scene.blackout = false;
    ui->scene.quiet = true; // the bouncer has the suggestion to give
    ui->scene.wanted_zone = is_a_triumph(over) ? ZONE_4X : is_good_news(over) ? ZONE_3X : ZONE_1X;
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, TUNE_TITLE);
}

// The table has the best of all but a player who is far down it.
static int64_t earlier_best(const LiveGame *game, const ScoreTable *table) {
    const ScoreHistory history = records_history(&game->saves->records, table->id);
    int64_t best = history.best.run_id == game->id ? 0 : history.best.score;
    for (int i = 0; i < table->count + history.count; i++) {
        const ScoreEntry *entry =
            i < table->count ? &table->entries[i] : &history.recent[i - table->count];
        if (entry->run_id != game->id && entry->score > best &&
            (i >= table->count || entry->scorers[0].profile == game->saves->profile)) {
            best = entry->score;
        }
    }
    return best;
}

static void find_place(GameOver *over, int place_in_table) {
    const LiveGame *game = over->game;
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const ScoreTable table = records_table(&game->saves->records, live_game_table(game));
    const Standings others =
        standings_make(&table, &game->data->rivals, setup->mode, setup->difficulty, game->id);
    const Standing *next = standings_next(&others, score_of(over));
    over->place = standings_place(&others, score_of(over), place_in_table);
    over->on_ladder = place_in_table <= TABLE_PLACES;
    over->placing = standings_judge(&others, score_of(over), earlier_best(game, &table));
    if (next) {
        const Phrase more = points_brief(points_add(next->score - score_of(over), 1));
        over->next = !next->rival && next->entry.scorers[0].profile == game->saves->profile
                         ? phrase("%s more would be number %d.", more.text, next->place)
                         : phrase("%s more would pass %s.", more.text, standing_name(next).text);
    }
}

static void settle(GameOver *over, Ui *ui) {
    const SaveQueue *saves = over->game->saves;
    over->settled = true;
    if (!over->game->bot && saves->saving && saves->records.place > 0) {
        find_place(over, saves->records.place);
    }
    if (over->on_ladder) {
        ui_go(ui, (Route){.to = TO_INITIALS});
    }
    if (saves->saving && saves->replay_trouble.text[0] != '\0') {
        ui_tell(ui, phrase("The replay could not be saved: %s",
                           phrase_of_message(saves->replay_trouble.text).text));
    }
    over->suggestion = suggestion_after(over->game);
    make_menu(over);
    set_the_scene(&over->screen, ui);
    if (is_good_news(over)) {
        sound_play(ui->sound, over->placing.feat == FEAT_OWN_BEST ? CUE_RIVAL_PASSED : CUE_NEW_BEST,
                   0);
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    GameOver *over = (GameOver *)screen;
    run_view_update(&over->game->display.view, run_display_run(&over->game->display),
                    elapsed.seconds);
    if (over->settled) {
        over->menu_age += elapsed.seconds;
    } else if (screen->age >= CLOSING_BEAT_SECONDS && over->game->saves->up_to_date) {
        settle(over, ui);
    }
}

static Phrase why_unranked(const GameOver *over) {
    const LiveGame *game = over->game;
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const int64_t lead = score_of(over) - over->days_best;
    if (setup->challenge.on) {
        return challenge_verdict(live_game_playthrough(game));
    }
    if (game->bot) {
        return phrase("Played by the %s bot, so not ranked.", game->bot->name);
    }
    if (setup->seeded) {
        return setup->mode->has_days ? phrase("Only today's first attempt is ranked.")
                                     : phrase("A run on a chosen seed is not ranked.");
    }
    if (!setup->retry) {
        return phrase("%s is not ranked.", translated(setup->mode->name));
    }
    if (lead == 0) {
        return phrase("Level with your best today. Only the first attempt is ranked.");
    }
    return lead > 0 ? phrase("Your best today! Only the first attempt is ranked.")
                    : phrase("%s behind your best today. Only the first attempt is ranked.",
                             points_shown(-lead).text);
}

static Phrase placing_text(const GameOver *over) {
    const Playthrough *playthrough = live_game_playthrough(over->game);
    const SaveQueue *saves = over->game->saves;
    const Phrase table = setup_name(&playthrough->setup);
    if (!setup_is_ranked(&playthrough->setup)) {
        return why_unranked(over);
    }
    if (score_of(over) == 0) {
        return phrase("Let in cats from the VIP list to score.");
    }
    if (!over->settled) {
        return phrase("Saving...");
    }
    if (over->place == 0) {
        return saves->saving ? phrase("Saved, but not ranked.")
                             : phrase("Not saved: %s", phrase_of_message(saves->trouble.text).text);
    }
    return playthrough->assisted
               ? phrase("Number %d on the assisted table for %s.", over->place, table.text)
               : phrase("Number %d on %s.", over->place, table.text);
}

static Phrase heading_text(const GameOver *over) {
    const Playthrough *playthrough = live_game_playthrough(over->game);
    if (beat_challenge(over)) {
        return phrase("CHALLENGE BEATEN");
    }
    if (setup_has_office(&playthrough->setup) &&
        (playthrough->residency.won || over->placing.feat == FEAT_NONE)) {
        return residency_heading(playthrough);
    }
    switch (over->placing.feat) {
    case FEAT_TOP:
        return phrase("TOP CAT");
    case FEAT_RIVAL_PASSED:
        return phrase("You passed %s!", asset_text(over->placing.passed->name));
    case FEAT_OWN_BEST:
        return phrase("YOUR BEST YET");
    default:
        return ending_is_happy(playthrough->doors[0].state.ending) ? phrase("YOU MADE IT")
                                                                   : phrase("GAME OVER");
    }
}

// On either side of the score: trophies for the top, a passed rival, or a day's medal.
static void draw_honours(const GameOver *over, Canvas *canvas, Box left, Box right) {
    const Medal medal = mode_has_medals(live_game_playthrough(over->game)->setup.mode)
                            ? medal_for(&over->medals, score_of(over))
                            : MEDAL_NONE;
    const float hop = 4 - 8 * bounce(canvas->beats);
    if (is_a_triumph(over)) {
        picture_fit(canvas, PICTURE_TROPHY, box_moved(left, 0, hop));
    } else if (over->placing.passed) {
        cat_draw_portrait(canvas, over->placing.passed->cat, FACE_OUTRAGED, left);
    }
    if (medal != MEDAL_NONE || is_a_triumph(over)) {
        picture_fit(canvas, medal != MEDAL_NONE ? medal_picture(medal) : PICTURE_TROPHY,
                    box_moved(right, 0, hop));
    }
}

static void draw_card(const GameOver *over, Canvas *canvas, float age) {
    const Playthrough *playthrough = live_game_playthrough(over->game);
    const Mode *mode = playthrough->setup.mode;
    const Squares squares = playthrough_squares(playthrough);
    Box rest = results_begin_card(canvas, is_good_news(over) ? GOLD : PINK, age);
    Box head = cut_top(&rest, 98);
    const Box left = cut_left(&head, 110);
    draw_honours(over, canvas, left, cut_right(&head, 110));
    label_put(canvas, &head, text_centred(TEXT_BODY, is_good_news(over) ? WHITE : LILAC),
              heading_text(over));
    label_draw(canvas, head, text_centred(TEXT_HUGE, GOLD),
               phrase("%s", points_shown(score_of(over)).text));
    prose_draw(canvas, cut_top(&rest, 56), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               phrase("%s %s", placing_text(over).text,
                      mode_has_medals(mode) ? medal_text(&over->medals, score_of(over)).text
                                            : over->next.text));
    if (mode->has_days) {
        squares_draw(canvas, cut_top(&rest, 30), &squares);
    }
    results_draw_code(canvas, &rest, &over->code, over->screen.on_top);
    results_draw_report(canvas, playthrough, &over->game->report, rest, age - 0.2f);
    canvas->shift.x = 0;
}

static void draw(Screen *screen, Ui *ui) {
    const GameOver *over = (GameOver *)screen;
    const Run *run = run_display_run(&over->game->display);
    const float card_age = screen->age - CLOSING_BEAT_SECONDS;
    Canvas *canvas = ui->canvas;
    if (card_age <= 0) {
        run_view_draw(&over->game->display.view, canvas, canvas_window(canvas), &ui->scene, run,
                      (Showing){queue_of_run(run, 0), .list = true});
        notice_draw_closing(canvas, run->state.ending, screen->age);
        return;
    }
    results_draw_scene(ui);
    draw_card(over, canvas, card_age);
    results_draw_awards(canvas, over->game->awards, card_age);
    if (over->settled && screen->on_top) {
        menu_draw(&over->menu, canvas, phrase("ONE MORE?"), over->menu_age);
        bubble_draw(canvas, (Point){1144, 470}, TAIL_DOWN, 250, over->suggestion.reason,
                    over->menu_age - 0.3f);
    }
}

Screen *game_over_screen(LiveGame *game, bool door_just_closed) {
    static const ScreenKind kind = {"game over", .take = take, .update = update, .draw = draw,
                                    .return_to = set_the_scene};
    GameOver *over = screen_new(&kind, sizeof *over);
    Ui *ui = game->ui;
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const Run *run = run_display_run(&game->display);
    over->game = game;
    over->code = live_game_code(game);
    over->days_best = its_day(game).best_score;
    if (mode_has_medals(setup->mode)) {
        over->medals =
            medal_scores(&game->data->rulebook, &game->data->bots, setup->rounds[0].seed);
    }
    ui->scene.blackout = false;
    ui->scene.wanted_zone = ending_is_happy(run->state.ending) ? run_zone(run) : ZONE_DANGER;
    sound_play_tune(ui->sound, TUNE_NONE);
    if (door_just_closed) {
        sound_play(ui->sound, CUE_GAME_OVER, 0);
    } else {
        over->screen.age = CLOSING_BEAT_SECONDS + SLIDE_SECONDS;
        ui->curtain = 1;
    }
    return &over->screen;
}
