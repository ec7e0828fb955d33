#include "results.h"

#include "routes.h"
#include "view/comfort.h"
#include "view/motion.h"

void results_start(Results *after, Booking *booking, const Run *run, const RunView *view) {
    *after = (Results){*booking, *run, .view = *view};
    *booking = (Booking){0};
    after->view.announces_zones = false;
    app_ignore_leftover_presses(after->booking.app);
}

void results_offer(Results *after, int item, Phrase label) {
    after->items[after->menu.count] = item;
    after->menu.labels[after->menu.count++] = label;
}

int results_take(Results *after, const Input *input) {
    const int choice =
        after->menu.count > 0 ? menu_take(&after->menu, after->booking.app, input) : NO_CHOICE;
    return choice == NO_CHOICE ? NO_CHOICE : after->items[choice];
}

void results_watch_replay(const Results *after) {
    Error error;
    Replay *replay = replay_decode(bytes_document(&after->booking.replay, "this run"), &error);
    watch_replay(after->booking.app, replay, &error);
}

void results_begin_card(Canvas *canvas, Colour edge, float age) {
    const float hidden_x = canvas_window(canvas).x - RESULTS_CARD.x - RESULTS_CARD.w;
    canvas->shift.x = hidden_x * (1 - ease_out(comfort_progress(canvas, age, 0, 0.25f)));
    card_draw(canvas, RESULTS_CARD, edge);
}
