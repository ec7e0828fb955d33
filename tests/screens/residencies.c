#include "residencies.h"

void ease_the_rent(int nights) {
    rig->data.rules[mode_index(&residency_mode)][DIFFICULTY_NORMAL].rent =
        (RentRules){1, THOUSAND, nights, 0};
}

void play_a_night(void) {
    LiveGame *game = &rig->app.game;
    Runner *runner = &game->display.runner;
    runner_use_bot(runner, 0, bot_roster_find(&rig->data.bots, "expert"), 1);
    live_game_begin(game);
    while (runner_playing(runner)) {
        runner_step(runner);
    }
    live_game_advance(game, 0, 0);
    save_queue_settle(&rig->saves);
}

void shop_and_go_on(void) {
    LiveGame *game = &rig->app.game;
    Choice choice = runner_bot_choice(&game->display.runner);
    for (; choice.kind != CHOICE_NEXT_ROUND && choice.kind != CHOICE_RETIRE;
         choice = runner_bot_choice(&game->display.runner)) {
        assert_true(live_game_choose(game, choice));
    }
    assert_true(live_game_choose(game, (Choice){CHOICE_NEXT_ROUND, POSTER_PLAIN}));
    rig_go(rig, (Route){TO_CONTINUE, .id = game->id});
}

void play_residency(Plan plan, int nights) {
    plan.mode = &residency_mode;
    rig_play(rig, plan);
    play_a_night();
    for (int night = 2; night <= nights; night++) {
        shop_and_go_on();
        play_a_night();
    }
}

void retire(void) {
    assert_true(live_game_choose(&rig->app.game, (Choice){CHOICE_RETIRE, 0}));
    rig_go(rig, (Route){.to = TO_TITLE});
    save_queue_settle(&rig->saves);
}
