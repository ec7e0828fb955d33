#include "playing.h"

Rig *rig;

int game_launch(void **cmocka_state) {
    const int failed = scratch_make(cmocka_state);
    rig_launch(rig, scratch_folder());
    return failed;
}

int game_quit(void **cmocka_state) {
    rig_quit(rig);
    return scratch_remove(cmocka_state);
}

void open_mode(const Mode *mode) {
    rig_open_lobby(rig, mode);
    rig_draw(rig);
}

void drop(const char *path) {
    rig_give(rig, (Input){INPUT_DROP, .path = path});
    rig_draw(rig);
}

void start_run(Plan plan) {
    rig_play(rig, plan);
    rig_cat_is_vip(rig);
    assert_true(rig->cat_waiting);
}

void score_at_least(int64_t score) {
    while (rig->run.state.score < score) {
        assert_true(rig_call(rig, true));
    }
}

void wait_for_the_end(void) {
    while (strcmp(rig_screen(rig), "play") == 0) {
        rig_wait(rig, 0.05);
    }
    rig_draw(rig);
    rig_wait(rig, 1.3);
    rig_draw(rig);
}

ScoreTable table_of(const char *id) {
    TableId table;
    snprintf(table.text, sizeof table.text, "%s", id);
    return records_table(&rig->saves.records, table);
}

void lose_round(int side) {
    const Playthrough *playthrough = live_game_playthrough(&rig->app.game);
    while (rig_answer(rig, side, false)) {
        if (!playthrough->setup.mode->has_two_doors &&
            player_is_person(&playthrough->setup.players[1 - side])) {
            rig_answer(rig, 1 - side, true);
        }
    }
    rig_wait(rig, 4);
}

void type_text(const char *text) {
    Input input = {.kind = INPUT_TEXT};
    SDL_strlcpy(input.text, text, sizeof input.text);
    rig_give(rig, input);
}
