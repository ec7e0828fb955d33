#include "pranks.h"
#include "trials.h"

#include <string.h>

enum {
    SCREENS_MOST = 40,
    EVENTS_A_MOOD = 250,
    MOODS_A_LAUNCH = 12,
    PRESSES_TO_GET_HOME = 3000, // the longest way takes a few dozen
    CALLS_MOST = 200,
};

static const WindowSize small_window = {WINDOW_WIDTH_LEAST, WINDOW_HEIGHT_LEAST};

typedef struct {
    Hands hands;
    int events;
    int launches;
    int screen_count;
    const char *screens[SCREENS_MOST];
    int events_on[SCREENS_MOST];
} Monkey;

static bool shows(const Monkey *monkey, const char *screen) {
    return strcmp(visit_screen(monkey->hands.visit), screen) == 0;
}

static void count_event(Monkey *monkey) {
    int index = 0;
    while (index < monkey->screen_count && !shows(monkey, monkey->screens[index])) {
        index++;
    }
    monkey->screen_count = int_max(monkey->screen_count, index + 1);
    monkey->screens[index] = visit_screen(monkey->hands.visit);
    monkey->events_on[index]++;
    monkey->events++;
}

// The far screens lie behind a night well played, and the attract mode behind a long wait.
static void play_or_idle(Monkey *monkey) {
    Visit *visit = monkey->hands.visit;
    for (int i = 0; i < CALLS_MOST && (shows(monkey, "play") || shows(monkey, "title")); i++) {
        if (shows(monkey, "play")) {
            visit_call(visit, true);
        }
        canvas_wait_for_art(&visit->game.canvas);
        visit_frame(visit, 250);
    }
}

static void have_a_mood(Monkey *monkey) {
    static void (*const pranks[])(Hands *) = {prank_menu_key, prank_menu_key, prank_key, prank_pad,
                                              prank_mouse};
    Visit *visit = monkey->hands.visit;
    const int favourite = rng_below(&visit->rng, COUNT_OF(pranks));
    const int haste = 1 + rng_below(&visit->rng, 6); // events a frame
    for (int i = 0; i < EVENTS_A_MOOD && !shows(monkey, "none"); i++) {
        const int any = rng_below(&visit->rng, COUNT_OF(pranks));
        count_event(monkey);
        if (rng_percent(&visit->rng, 3)) {
            prank_desk(&monkey->hands);
        } else {
            pranks[rng_percent(&visit->rng, 70) ? favourite : any](&monkey->hands);
        }
        if (rng_below(&visit->rng, haste) == 0) {
            visit_frame(visit, rng_percent(&visit->rng, 1) ? 3000 : rng_below(&visit->rng, 200));
        }
    }
}

static bool finds_the_way_home(Monkey *monkey) {
    Visit *visit = monkey->hands.visit;
    hands_unplug(&monkey->hands);
    for (int i = 0; i < PRESSES_TO_GET_HOME; i++) {
        if (shows(monkey, "title") || shows(monkey, "none")) {
            return true;
        }
        prank_menu_key(&monkey->hands);
        canvas_wait_for_art(&visit->game.canvas);
        visit_frame(visit, 800); // slower than hammering, which is ignored after a run
    }
    fprintf(stderr, "velvet-monkey: a dead end on \"%s\" after %d events\n", visit_screen(visit),
            monkey->events);
    return false;
}

static bool launch_and_meddle(Monkey *monkey, int count) {
    Visit *visit = monkey->hands.visit;
    Plan plan = {DIFFICULTY_NORMAL, .mode = (Mode)rng_below(&visit->rng, MODE_COUNT)};
    plan.night = plan.mode == MODE_TOUR ? VENUES * NIGHTS_A_VENUE - 1 : 0;
    visit_launch(visit, rng_percent(&visit->rng, 50) ? &plan : NULL, small_window);
    monkey->launches++;
    bool fine = true;
    for (int mood = 0; fine && mood < MOODS_A_LAUNCH && monkey->events < count; mood++) {
        if (rng_percent(&visit->rng, mood == 0 ? 60 : 5)) {
            play_or_idle(monkey);
        }
        have_a_mood(monkey);
        fine = mood % 4 < 3 || finds_the_way_home(monkey);
    }
    hands_unplug(&monkey->hands);
    visit_quit(visit);
    return fine;
}

bool trial_events(Visit *visit, int count) {
    Monkey monkey = {.hands = {visit}};
    while (monkey.events < count) {
        if (!launch_and_meddle(&monkey, count)) {
            return false;
        }
    }
    for (int i = 0; i < monkey.screen_count; i++) {
        printf("%8d  %s\n", monkey.events_on[i], monkey.screens[i]);
    }
    printf("%8d  events on %d screens, in %d launches\n", monkey.events, monkey.screen_count,
           monkey.launches);
    return true;
}
