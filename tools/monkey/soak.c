#include "trials.h"

#include <malloc.h>
#include <string.h>

enum {
    FRAME_MS = 250,
    FRAMES_AN_HOUR = 60 * 60 * THOUSAND / FRAME_MS,
    KILOBYTE = 1024,
    GROWTH_ALLOWED_KB = 1024, // the caches hold what was drawn last, which varies
};

static long heap_kilobytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (long)((heap.uordblks + heap.hblkhd) / KILOBYTE);
}

// An hour has a turn of each mode, and one on the title after it.
static int frames_a_turn(void) {
    return FRAMES_AN_HOUR / (2 * mode_count());
}

static void idle(Visit *visit) {
    visit_go(visit, (Route){.to = TO_TITLE});
    for (int frame = 0; frame < frames_a_turn(); frame++) {
        visit_wait_for_art(visit);
        visit_frame(visit, FRAME_MS);
    }
}

// Confirm signs the initials, plays again and goes on to the next night.
static void play(Visit *visit, const Mode *mode) {
    visit_go(visit, (Route){TO_PLAY, .plan = {mode, .difficulty = DIFFICULTY_HARD}});
    for (int frame = 0; frame < frames_a_turn(); frame++) {
        if (frame % 4 == 0 && strcmp(visit_screen(visit), "play") == 0) {
            visit_call(visit, rng_percent(&visit->rng, 92));
        } else if (frame % 4 == 0 && strcmp(visit_screen(visit), "office") == 0) {
            visit_shop(visit);
        } else if (frame % 4 == 0) {
            visit_tap(SDL_SCANCODE_RETURN);
        }
        visit_wait_for_art(visit);
        visit_frame(visit, FRAME_MS);
    }
}

bool trial_hours(Visit *visit, int hours) {
    long first = 0;
    long most = 0;
    visit_launch(visit, NULL, (WindowSize){STAGE_WIDTH / 4, STAGE_HEIGHT / 4});
    for (int hour = 1; hour <= hours; hour++) {
        for (int turn = 0; turn < mode_count(); turn++) {
            play(visit, mode_has_own_rules(mode_at(turn)) ? mode_at(turn) : &classic_mode);
            idle(visit);
        }
        const long used = heap_kilobytes();
        printf("hour %d: %ld KB in use\n", hour, used);
        fflush(stdout);
        first = hour == 1 ? used : first;
        most = used > most ? used : most;
    }
    visit_quit(visit);
    if (first == 0) {
        puts("the heap cannot be measured under the sanitizers");
    }
    return first > 0 && most - first <= GROWTH_ALLOWED_KB;
}
