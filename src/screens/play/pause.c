// Drawn over a run, which hides its cats and its list meanwhile.
#include "menu.h"
#include "routes.h"
#include "view/layout.h"
#include "view/pictures.h"

typedef struct {
    Screen screen;
    Menu menu;
    PauseCause cause;
    bool one_try; // a first Daily, or a Marathon, that has begun
    bool marathon;
    bool ranked;
    bool assists_used;
    Pauses pauses;
    PauseAnswer asked; // what the question on top is about
    bool agreed;
    PauseAnswer *answer;
} Pause;

enum { ITEM_RESUME, ITEM_RESTART, ITEM_END, ITEM_OPTIONS, ITEM_COUNT };

static void answer(const Pause *pause, App *app) {
    *pause->answer = pause->asked;
    stack_pop(&app->stack);
}

static bool needs_asking(const Pause *pause) {
    return pause->one_try &&
           (pause->asked == PAUSE_RESTART || (pause->asked == PAUSE_END && pause->marathon));
}

static Question question_for(Pause *pause) {
    const bool again = pause->asked == PAUSE_RESTART;
    return (Question){
        pause->marathon ? phrase("End this Marathon?") : phrase("End today's ranked try?"),
        pause->marathon
            ? phrase("Its score so far stays on the table, but the next one begins at night 1.")
            : phrase("Its score so far stays on the table, and later tries today are not ranked."),
        phrase("Carry on"), again ? phrase("Start again") : phrase("End it"),
        .agreed = &pause->agreed};
}

static void take(Screen *screen, App *app, const Input *input) {
    Pause *pause = (Pause *)screen;
    const int choice = input_pressed(input, BUTTON_PAUSE | BUTTON_BACK)
                           ? ITEM_RESUME
                           : menu_take(&pause->menu, app, input);
    static const PauseAnswer answers[ITEM_COUNT] = {
        [ITEM_RESUME] = PAUSE_RESUME, [ITEM_RESTART] = PAUSE_RESTART, [ITEM_END] = PAUSE_END};
    if (choice == ITEM_OPTIONS) {
        stack_push(&app->stack, options_screen());
    } else if (choice != NO_CHOICE) {
        pause->asked = answers[choice];
        if (needs_asking(pause)) {
            stack_push(&app->stack, question_screen(question_for(pause)));
        } else {
            answer(pause, app);
        }
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    (void)elapsed;
    if (((Pause *)screen)->agreed) {
        answer((Pause *)screen, app);
    }
}

static Phrase cause_text(const Pause *pause) {
    switch (pause->cause) {
    case PAUSE_PAD_LOST:
        return phrase("Your gamepad was disconnected. Plug it in, or use the keyboard.");
    case PAUSE_FOCUS_LOST:
        return phrase("You looked away, so the cats did too.");
    default:
        return pause->one_try ? phrase("This is your one ranked try. Starting again ends it.")
                              : phrase("The queue is having a catnap.");
    }
}

static Phrase warning_text(const Pause *pause, const Settings *settings) {
    const int left = pauses_left(&pause->pauses);
    if (!pause->ranked) {
        return phrase("Pause as often as you like.");
    }
    if (pause->assists_used || settings_assist(settings)) {
        return phrase("With assists, the run goes on the assisted table.");
    }
    if (pause->pauses.overdrawn) {
        return phrase("With this many pauses, the run goes on the assisted table.");
    }
    if (left == 0) {
        return phrase("Pause again before the list changes, and the run is assisted.");
    }
    return left == 1 ? phrase("1 pause in hand. Each new list gives one back.")
                     : phrase("%d pauses in hand. Each new list gives one back.", left);
}

static void draw(Screen *screen, App *app) {
    const Pause *pause = (Pause *)screen;
    Canvas *canvas = app->canvas;
    const Box card = box_around(box_centre(ALCOVE), 350, 340);
    const float middle = box_centre(card).x;
    if (screen->on_top) {
        menu_draw(&pause->menu, canvas, phrase("TAKE FIVE"), screen->age);
    }
    slide_in(app, screen);
    card_draw(canvas, card, CYAN);
    picture_draw(canvas, PICTURE_PAW, (Point){middle, card.y + 44});
    text_draw(canvas, (Point){middle, card.y + 98},
              (TextStyle){TEXT_TITLE, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, phrase("Paused"));
    text_draw_wrapped(canvas, (Point){middle, card.y + 134}, card.w - 48,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                      cause_text(pause));
    text_draw_wrapped(canvas, (Point){middle, card.y + 238}, card.w - 48,
                      (TextStyle){TEXT_BODY,
                                  pause->ranked && pauses_left(&pause->pauses) == 0 ? GOLD : LILAC,
                                  ALIGN_CENTRE, LETTERS_PLAIN},
                      warning_text(pause, app->settings));
}

Screen *pause_screen(PauseCause cause, const Booking *booking, PauseAnswer *answer) {
    static const ScreenKind kind = {"pause", .take = take, .update = update, .draw = draw};
    Pause *pause = screen_new(&kind, sizeof *pause);
    pause->marathon = booking->plan.mode == MODE_MARATHON;
    pause->menu = (Menu){.count = ITEM_COUNT,
                         .labels = {[ITEM_RESUME] = phrase("Resume"),
                                    [ITEM_RESTART] = phrase("Start again"),
                                    [ITEM_END] = pause->marathon ? phrase("End the Marathon")
                                                                 : phrase("End the night"),
                                    [ITEM_OPTIONS] = phrase("Options")}};
    pause->cause = cause;
    pause->assists_used = booking->assists_used;
    pause->ranked = booking_is_ranked(booking);
    pause->one_try = pause->ranked && booking->begun && (booking->record.daily || pause->marathon);
    pause->pauses = booking->pauses;
    pause->answer = answer;
    return &pause->screen;
}
