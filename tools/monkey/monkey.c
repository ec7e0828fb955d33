#include "pranks.h"
#include "trials.h"

#include <string.h>

enum {
    SCREENS_MAX = 64,
    FRAMES_A_MOOD = 24,
    MOODS_A_LAUNCH = 36,
    PRESSES_TO_GET_HOME = 3000, // the longest way takes a few dozen
    CALLS_MAX = 200,
};

static const WindowSize small_window = {WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN};

typedef struct {
    Hands hands;
    int events;
    int launches;
    int screen_count;
    const char *screens[SCREENS_MAX];
    int events_on[SCREENS_MAX];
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
    for (int i = 0; i < CALLS_MAX && (shows(monkey, "play") || shows(monkey, "title")); i++) {
        if (shows(monkey, "play")) {
            visit_call(visit, true);
        }
        visit_wait_for_art(visit);
        visit_frame(visit, 250);
    }
}

static void have_a_mood(Monkey *monkey) {
    static void (*const pranks[])(Hands *) = {prank_menu_key, prank_menu_key, prank_key, prank_pad,
                                              prank_mouse};
    Visit *visit = monkey->hands.visit;
    const int favourite = rng_below(&visit->rng, COUNT_OF(pranks));
    const int haste = 1 << rng_below(&visit->rng, 8); // events a frame
    for (int i = 0; i < FRAMES_A_MOOD * haste; i++) {
        if (shows(monkey, "none")) {
            visit_go(visit, (Route){.to = TO_TITLE}); // quicker than a launch
        }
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
        visit_wait_for_art(visit);
        visit_frame(visit, 800); // slower than hammering, which is ignored after a run
    }
    fprintf(stderr, "velvet-monkey: a dead end on \"%s\" after %d events\n", visit_screen(visit),
            monkey->events);
    return false;
}

// A night, a headliner or a match, as far as what follows it.
static void finish_a_game(Monkey *monkey) {
    static const Plan plans[] = {{&residency_mode, .difficulty = DIFFICULTY_NORMAL},
                                 {&tour_mode, .night = NIGHTS_A_VENUE - 1},
                                 {&versus_mode, .difficulty = DIFFICULTY_NORMAL},
                                 {&classic_mode, .difficulty = DIFFICULTY_HARD}};
    Visit *visit = monkey->hands.visit;
    const Plan plan = plans[rng_below(&visit->rng, COUNT_OF(plans))];
    const bool lasts = plan.mode == &classic_mode || plan.mode == &versus_mode;
    visit_go(visit, (Route){TO_PLAY, .plan = plan});
    for (int i = 0; i < 3 * CALLS_MAX && shows(monkey, "play"); i++) {
        visit_call(visit, !lasts || i < 30);
        visit_wait_for_art(visit);
        visit_frame(visit, 250);
    }
}

// Or most of the events would fall on a run and its pause.
static void wander(Monkey *monkey) {
    static const Destination far[] = {TO_ENDING,        TO_MIXER,      TO_AWARDS, TO_SCRAPBOOK,
                                      TO_DRESSING_ROOM, TO_GUEST_BOOK, TO_REPLAY, TO_SHARE};
    static const SDL_Scancode arrows[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP};
    Visit *visit = monkey->hands.visit;
    const Route route = {.to = far[rng_below(&visit->rng, COUNT_OF(far))],
                         .path = {FIXTURE_FOLDER "/replays/2-residency-won.replay"}};
    visit_go(visit, (Route){.to = TO_TITLE});
    if (rng_percent(&visit->rng, 25)) {
        visit_go(visit, route);
    } else if (rng_percent(&visit->rng, 25)) {
        finish_a_game(monkey);
    } else {
        for (int depth = rng_below(&visit->rng, 3); depth >= 0; depth--) {
            for (int steps = rng_below(&visit->rng, 8); steps > 0; steps--) {
                visit_tap(arrows[rng_below(&visit->rng, COUNT_OF(arrows))]);
            }
            visit_tap(SDL_SCANCODE_RETURN);
        }
    }
    visit_frame(visit, 100);
}

// Art for a large one takes long to make.
static void shrink_window(DisplaySettings *display) {
    display->fullscreen = false;
    if (display->window.width >= 2 * small_window.width) {
        display->window = small_window;
    }
}

static bool launch_and_meddle(Monkey *monkey, int count) {
    Visit *visit = monkey->hands.visit;
    Plan plan = {.difficulty = DIFFICULTY_NORMAL,
                 .mode = mode_at(rng_below(&visit->rng, mode_count()))};
    plan.mode = mode_has_own_rules(plan.mode) ? plan.mode : &classic_mode;
    plan.night = plan.mode->has_stars ? NIGHTS - 1 : 0;
    visit_launch(visit, rng_percent(&visit->rng, 70) ? &plan : NULL, small_window);
    monkey->launches++;
    bool fine = true;
    for (int mood = 0; fine && mood < MOODS_A_LAUNCH && monkey->events < count; mood++) {
        if (rng_percent(&visit->rng, mood == 0 ? 70 : 3)) {
            play_or_idle(monkey);
        }
        if (mood % 12 == 2) {
            count_event(monkey);
            prank_window(&monkey->hands);
        }
        have_a_mood(monkey);
        shrink_window(&visit->game.preferences.settings.display);
        if (mood % 3 == 2) {
            fine = finds_the_way_home(monkey);
        }
        if (fine && mood % 3 != 0) {
            wander(monkey);
        }
    }
    hands_unplug(&monkey->hands);
    visit_quit(visit);
    return fine;
}

bool trial_events(Visit *visit, int count) {
    Monkey monkey = {.hands.visit = visit};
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
