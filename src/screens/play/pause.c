// Drawn over a run, which hides its cats and its list meanwhile.
#include "base/language.h"
#include "card_pages.h"
#include "menu.h"
#include "screens.h"
#include "view/couch.h"
#include "view/layout.h"
#include "view/pictures.h"
#include "view/side_colours.h"

typedef struct {
    Screen screen;
    Menu menu;
    PauseCause cause;
    const Runner *runner;
    bool one_try; // a first Daily, a Marathon or a Residency that has begun
    PauseAnswer *answer;
    CardPages cards;
} Pause;

enum { ITEM_OPTIONS = PAUSE_END + 1, ITEM_LEAVE, ITEM_SIDES }; // the others are answers

// With cards to read, the pause takes the street as well as the alcove.
static const Box wide_card = {10, 92, 740, 622};
static const Box card_list = {26, 206, 708, 498};

static void leave_if_agreed(Ui *ui, void *context, bool yes) {
    (void)context;
    if (yes) {
        stack_pop(&ui->stack);
    }
}

static Question question_for(const PlaythroughSetup *setup, PauseAnswer answer) {
    if (setup_has_office(setup)) {
        return (Question){
            phrase("End this Residency?"),
            setup_is_ranked(setup)
                ? phrase("Its takings so far stay on the table, but your staff and fish are lost.")
                : phrase("Your staff and fish are lost, and the next one begins at night 1."),
            phrase("Carry on"), answer == PAUSE_RESTART ? phrase("Start again") : phrase("End it"),
            .answer = leave_if_agreed};
    }
    const Mode *mode = setup->mode;
    return (Question){
        mode->has_rounds ? phrase("End this %s?", translated(mode->name))
                         : phrase("End today's ranked try?"),
        mode->has_rounds
            ? phrase("Its score so far stays on the table, but the next one begins at night 1.")
            : phrase("Its score so far stays on the table, and later tries today are not ranked."),
        phrase("Carry on"), answer == PAUSE_RESTART ? phrase("Start again") : phrase("End it"),
        .answer = leave_if_agreed};
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Pause *pause = (Pause *)screen;
    const PlaythroughSetup *setup = &pause->runner->playthrough.setup;
    if (sides_take(&ui->sides, &ui->settings->controls.halves, input) != NOBODY) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        return;
    }
    const int choice = input_pressed(input, BUTTON_PAUSE | BUTTON_BACK)
                           ? PAUSE_RESUME
                           : menu_take(&pause->menu, ui, input);
    card_pages_take(&pause->cards, ui, input, card_list);
    if (choice == ITEM_OPTIONS) {
        ui_go(ui, (Route){.to = TO_OPTIONS});
    } else if (choice == ITEM_SIDES) {
        ui->sides = SIDES_WANTED;
        pause->menu.selected = 0;
    } else if (choice == PAUSE_RESUME && sides_vacancy(&ui->sides) != NOBODY) {
        sound_play(ui->sound, CUE_DENIED, 0);
    } else if (choice == ITEM_LEAVE) {
        ui_go(ui, (Route){.to = TO_TITLE}); // which saves the game, to be continued
    } else if (choice != NO_CHOICE) {
        *pause->answer = (PauseAnswer)choice;
        if (pause->one_try &&
            (choice == PAUSE_RESTART || (choice == PAUSE_END && setup_has_rounds(setup)))) {
            stack_push(&ui->stack, question_screen(question_for(setup, *pause->answer)));
        } else {
            stack_pop(&ui->stack);
        }
    }
}

static Phrase cause_text(const Pause *pause) {
    switch (pause->cause) {
    case PAUSE_PAD_LOST:
        return phrase("Your gamepad was disconnected. Plug it in, or use the keyboard.");
    case PAUSE_FOCUS_LOST:
        return phrase("You looked away, so the cats did too.");
    default:
        return pause->one_try && !setup_has_office(&pause->runner->playthrough.setup)
                   ? phrase("This is your one ranked try. Starting again ends it.")
                   : phrase("The queue is having a catnap.");
    }
}

static Phrase warning_text(const Pause *pause, const Settings *settings) {
    const int left = pauses_left(&pause->runner->playthrough.pauses);
    if (!setup_is_ranked(&pause->runner->playthrough.setup)) {
        return phrase("Pause as often as you like.");
    }
    if (settings_assist(settings) ||
        (pause->runner->playthrough.assisted && !pause->runner->playthrough.pauses.overdrawn)) {
        return phrase("This run is assisted, and goes on the assisted table.");
    }
    if (pause->runner->playthrough.pauses.overdrawn) {
        return phrase("With this many pauses, the run goes on the assisted table.");
    }
    if (left == 0) {
        return phrase("Pause again before the list changes, and the run is assisted.");
    }
    return phrase(plural("%d pause in hand. Each new list gives one back.",
                         "%d pauses in hand. Each new list gives one back.", left),
                  left);
}

static void draw_with_cards(Pause *pause, Canvas *canvas, Block cause, Block warning) {
    Box rest = card_draw(canvas, wide_card, CYAN);
    Box heading = cut_top(&rest, card_list.y - rest.y - 6);
    label_draw(canvas, cut_left(&heading, 170), text_centred(TEXT_TITLE, WHITE), phrase("Paused"));
    column_draw(canvas, heading, (Block[]){cause, warning}, 2);
    card_pages_draw(&pause->cards, canvas, &pause->runner->playthrough, card_list);
}

static void draw_sides(const Pause *pause, Ui *ui) {
    Canvas *canvas = ui->canvas;
    const HalfKeys *halves = &ui->settings->controls.halves;
    Box rest = card_draw(canvas, (Box){200, 130, 530, 470}, CYAN);
    label_put(canvas, &rest, text_centred(TEXT_TITLE, WHITE), phrase("Paused"));
    const bool waiting = sides_vacancy(&ui->sides) != NOBODY;
    prose_draw(
        canvas, cut_bottom(&rest, 120), text_plain(TEXT_BODY, waiting ? GOLD : LILAC, ALIGN_CENTRE),
        waiting
            ? phrase(
                  "To take a free side, press any button on a gamepad, or %s or %s for a half of "
                  "the keyboard.",
                  control_name(DEVICE_KEYBOARD, half_button_key(halves, HALF_LEFT, BUTTON_CONFIRM))
                      .text,
                  control_name(DEVICE_KEYBOARD, half_button_key(halves, HALF_RIGHT, BUTTON_CONFIRM))
                      .text)
            : warning_text(pause, ui->settings));
    for (int side = 0; side < PLAYERS_MAX; side++) {
        const Player *player = &pause->runner->playthrough.setup.players[side];
        const bool held = grip_is_held(ui->sides.of[side]);
        Box row = tile_draw(canvas, box_row(box_inset(rest, 0, 6), side, PLAYERS_MAX, 12), !held);
        player_draw_face(canvas, player, held ? FACE_CALM : FACE_SAD, cut_left(&row, row.h));
        cut_left(&row, 12);
        label_draw(canvas, box_row(row, 0, 2, 0), text_left(TEXT_LARGE, side_colour(side)),
                   player_name(player, side));
        label_draw(canvas, box_row(row, 1, 2, 0),
                   text_plain(TEXT_BODY, held ? WHITE : GOLD, ALIGN_LEFT),
                   held ? grip_name(ui->sides.of[side]) : phrase("Needs a gamepad or keys"));
    }
}

static void draw(Screen *screen, Ui *ui) {
    Pause *pause = (Pause *)screen;
    Canvas *canvas = ui->canvas;
    const bool last = setup_is_ranked(&pause->runner->playthrough.setup) &&
                      pauses_left(&pause->runner->playthrough.pauses) == 0;
    Box paw;
    Block blocks[] = {
        block_room(36, &paw),
        block_text(text_centred(TEXT_TITLE, WHITE), phrase("Paused")),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), cause_text(pause)),
        block_text(text_plain(TEXT_BODY, last ? GOLD : LILAC, ALIGN_CENTRE),
                   warning_text(pause, ui->settings)),
    };
    const float height = column_height(canvas, ALCOVE.w - 34, blocks, COUNT_OF(blocks)) + 120;
    if (screen->on_top) {
        menu_draw(&pause->menu, canvas, phrase("TAKE FIVE"), screen->age);
    }
    slide_in(ui, screen);
    if (setup_has_office(&pause->runner->playthrough.setup)) {
        draw_with_cards(pause, canvas, blocks[2], blocks[3]);
        return;
    }
    if (sides_exist(&ui->sides)) {
        draw_sides(pause, ui);
        return;
    }
    const Box card = box_around(box_centre(ALCOVE), ALCOVE.w + 10, height);
    column_draw(canvas, card_draw(canvas, card, CYAN), blocks, COUNT_OF(blocks));
    picture_draw(canvas, PICTURE_PAW, box_centre(paw));
}

// A round that has not begun is left for later, and loses nothing.
static Phrase end_label(const Runner *runner) {
    const PlaythroughSetup *setup = &runner->playthrough.setup;
    if (setup_has_office(setup)) {
        return runner->begun ? phrase("End the Residency") : phrase("Leave for now");
    }
    if (setup->mode->has_two_doors) {
        return phrase("End the match");
    }
    return runner->begun && setup_has_rounds(setup)
               ? phrase("End the %s", translated(setup->mode->name))
               : phrase("End the night");
}

// Each frame, as the options can change the language.
static void fill_menu(Screen *screen, Ui *ui, Elapsed elapsed) {
    Pause *pause = (Pause *)screen;
    const Runner *runner = pause->runner;
    const PlaythroughSetup *setup = &runner->playthrough.setup;
    (void)ui;
    (void)elapsed;
    pause->menu.count = 0;
    menu_add(&pause->menu, PAUSE_RESUME, phrase("Resume"));
    menu_add(&pause->menu, PAUSE_RESTART, phrase("Start again"));
    menu_add(&pause->menu, PAUSE_END, end_label(runner));
    menu_add(&pause->menu, ITEM_OPTIONS, phrase("Options"));
    if (setup_people(setup) == PLAYERS_MAX) {
        menu_add(&pause->menu, ITEM_SIDES, phrase("Change controls"));
    }
    if ((setup_has_office(setup) || setup->player_count > 1) && runner->begun) {
        menu_add(&pause->menu, ITEM_LEAVE, phrase("Leave for now"));
    }
}

Screen *pause_screen(PauseCause cause, const Runner *runner, PauseAnswer *answer) {
    static const ScreenKind kind = {"pause", .take = take, .update = fill_menu, .draw = draw};
    Pause *pause = screen_new(&kind, sizeof *pause);
    const PlaythroughSetup *setup = &runner->playthrough.setup;
    const Mode *mode = setup->mode;
    pause->cause = cause;
    pause->one_try =
        runner->begun && (setup_has_office(setup) ||
                          (setup_is_ranked(setup) && (mode->has_days || mode->has_rounds)));
    pause->answer = answer;
    pause->runner = runner;
    fill_menu(&pause->screen, NULL, (Elapsed){0});
    return &pause->screen;
}
