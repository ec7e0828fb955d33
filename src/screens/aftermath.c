#include "aftermath.h"

#include "routes.h"
#include "view/comfort.h"
#include "view/motion.h"

void aftermath_start(Aftermath *after, Booking *booking, const Run *run, const RunView *view) {
    *after = (Aftermath){*booking, *run, .view = *view};
    *booking = (Booking){0};
    after->view.announces_zones = false;
    app_ignore_leftover_presses(after->booking.app);
}

void aftermath_offer(Aftermath *after, int item, Phrase label) {
    after->items[after->menu.count] = item;
    after->menu.labels[after->menu.count++] = label;
}

int aftermath_take(Aftermath *after, const Input *input) {
    const int choice =
        after->menu.count > 0 ? menu_take(&after->menu, after->booking.app, input) : NO_CHOICE;
    return choice == NO_CHOICE ? NO_CHOICE : after->items[choice];
}

void aftermath_watch_replay(const Aftermath *after) {
    Problem problem;
    Replay *replay = replay_decode(bytes_document(&after->booking.replay, "this run"), &problem);
    watch_replay(after->booking.app, replay, &problem);
}

void aftermath_begin_card(Canvas *canvas, Colour edge, float age) {
    const float hidden_x = canvas_window(canvas).x - AFTERMATH_CARD.x - AFTERMATH_CARD.w;
    canvas->shift.x = hidden_x * (1 - ease_out(comfort_progress(canvas, age, 0, 0.25f)));
    card_draw(canvas, AFTERMATH_CARD, edge);
}
