// A run from a table or from the shared folder: its report, and what can be done with it.
#include "keepsake.h"
#include "menu.h"
#include "results/results_card.h"
#include "view/figures.h"
#include "view/pictures.h"

enum { ITEM_WATCH, ITEM_RACE, ITEM_SHARE, ITEM_BACK };

typedef struct {
    Screen screen;
    Keepsake keepsake;
    ShortText date; // empty if it is not known
    Menu menu;
} RunReport;

static void take(Screen *screen, Ui *ui, const Input *input) {
    static const Destination destinations[] = {
        [ITEM_WATCH] = TO_REPLAY, [ITEM_RACE] = TO_RACE, [ITEM_SHARE] = TO_SHARE};
    RunReport *report = (RunReport *)screen;
    const int item =
        input_pressed(input, BUTTON_BACK) ? ITEM_BACK : menu_take(&report->menu, ui, input);
    results_take_code(ui, input, &report->keepsake.code);
    if (item == ITEM_BACK) {
        stack_pop(&ui->stack);
    } else if (item != NO_CHOICE) {
        ui_go(ui, (Route){destinations[item], .replay = report->keepsake.replay});
    }
}

static void draw(Screen *screen, Ui *ui) {
    const RunReport *report = (RunReport *)screen;
    const Keepsake *keepsake = &report->keepsake;
    const Phrase game = setup_full_name(&keepsake->final.setup);
    const bool dated = report->date.text[0] != '\0' && !keepsake->final.setup.mode->has_days;
    Canvas *canvas = ui->canvas;
    scene_draw_bare(&ui->scene, canvas);
    picture_place(canvas, PICTURE_CLIPBOARD);
    bouncer_draw(&ui->scene.bouncer, canvas, ui->scene.club.zone); // his paw holds it
    menu_draw(&report->menu, canvas, phrase("THIS RUN"), screen->age);
    Box rest = results_begin_card(canvas, CYAN, screen->age);
    label_put(canvas, &rest, text_centred(TEXT_BODY, LILAC), keepsake_players(keepsake));
    label_draw(canvas, cut_top(&rest, 70), text_centred(TEXT_HUGE, GOLD),
               phrase("%s", points_shown(keepsake->replay->claim.score).text));
    label_draw(canvas, cut_top(&rest, 48), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               dated ? phrase("%s, %s", game.text, report->date.text) : game);
    results_draw_code(canvas, &rest, &keepsake->code, true);
    results_draw_report(canvas, &keepsake->final, &keepsake->report, rest, screen->age);
}

static void leave(Screen *screen, Ui *ui) {
    (void)ui;
    keepsake_close(&((RunReport *)screen)->keepsake);
}

// The table knows what its player is called now, and release 1.0's replays name nobody.
static void name_player(Player *player, const ScoreEntry *entry) {
    player->initials = entry->name;
    if (!name_is_the_first(entry->scorers[0].name)) {
        memcpy(player->name, entry->scorers[0].name, sizeof player->name);
    }
}

Screen *run_report_screen(const GameData *data, Replay *replay, const ScoreEntry *entry,
                          Error *error) {
    static const ScreenKind kind = {"run report", .take = take, .draw = draw, .close = leave,
                                    .is_sheet = true};
    RunReport *report = screen_new(&kind, sizeof *report);
    if (entry->run_id != 0) {
        name_player(&replay->setup.players[0], entry);
        report->date = date_shown(entry_date_text(entry));
    }
    if (!keepsake_open(&report->keepsake, data, replay, error)) {
        free(report);
        return NULL;
    }
    menu_add(&report->menu, ITEM_WATCH, phrase("Watch"));
    if (replay->setup.player_count == 1) {
        menu_add(&report->menu, ITEM_RACE, phrase("Race it"));
    }
    menu_add(&report->menu, ITEM_SHARE, phrase("Share"));
    menu_add(&report->menu, ITEM_BACK, phrase("Back"));
    return &report->screen;
}
