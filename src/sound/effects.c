#include "effects.h"

enum { STREAK_EVERY = 5, DODGE_MIN = 5, DODGE_MAX = 20 };
enum { SPRIGS_MAX = 5, SPRIG_STEPS = 2, CATCHES_MAX = 6, ENTOURAGE_CATS = 4 };
enum { CLOCK_SECONDS = 10, CLOCK_URGENT_SECONDS = 3 };
enum { STARS_MAX = 3, STAR_RUNGS = 2 };

// How a figure is to be played this time.
typedef struct {
    int first_rung;
    float weight; // 0 as written; up to 1 is louder, with lower drums
    int steps;    // played before it is cut short; 0 for all
    float wait;   // seconds before it starts
} Manner;

void effects_start(Effects *effects, const Figures *figures, const Pitches *scale) {
    *effects = (Effects){.figures = figures, .scale = *scale, .rng = rng_seeded(1, STREAM_SOUND)};
}

static int next_take(Effects *effects, FigureId id) {
    const int takes = figure_takes(&effects->figures->items[id]);
    const int skipped = rng_below(&effects->rng, int_max(takes - 1, 1));
    effects->last_takes[id] = (effects->last_takes[id] + 1 + skipped) % takes;
    return effects->last_takes[id];
}

static void play_note(Effects *effects, Note note, Manner manner) {
    note.velocity *= 1 + 0.3f * manner.weight + 0.08f * dsp_random(&effects->rng);
    // Drums can wander in pitch, but notes have to stay in tune with the music.
    if (note.instrument->hertz > 0) {
        note.detune = 0.8f * dsp_random(&effects->rng) - 4 * manner.weight;
    }
    voices_play(&effects->voices, note, &effects->rng);
}

static void play_figure(Effects *effects, FigureId id, Manner manner) {
    const Figure *figure = &effects->figures->items[id];
    const Setting setting = {&effects->scale, manner.first_rung, dsp_milli(figure->step_ms)};
    const int start = next_take(effects, id) * BAR_STEPS;
    const int steps = manner.steps > 0 ? manner.steps : BAR_STEPS;
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < figure->tracks.count; i++) {
            Note notes[PITCHES_MAX];
            const int count = track_notes(&figure->tracks.items[i], start + step, setting, notes);
            for (int j = 0; j < count; j++) {
                notes[j].wait = manner.wait + (float)step * setting.step_seconds;
                play_note(effects, notes[j], manner);
            }
        }
    }
    effects->hush_seconds = fmaxf(effects->hush_seconds, dsp_milli(figure->hush_ms));
}

// Two octaves up, then round and round the second, since a third would be shrill.
static Manner climbing(const Effects *effects, int climbed) {
    const int octave = effects->scale.count;
    return (Manner){.first_rung = climbed < octave ? climbed : octave + climbed % octave};
}

static void play_admit(Effects *effects, int combo) {
    const int climbed = int_max(combo, 1) - 1;
    play_figure(effects, FIGURE_ADMIT, climbing(effects, climbed));
    if (climbed % STREAK_EVERY == STREAK_EVERY - 1) {
        play_figure(effects, FIGURE_STREAK, (Manner){0});
    }
}

static void play_refuse(Effects *effects, int dodged) {
    const int beyond_least = int_clamp(dodged, DODGE_MIN, DODGE_MAX) - DODGE_MIN;
    const Manner manner = {.weight = (float)beyond_least / (DODGE_MAX - DODGE_MIN)};
    play_figure(effects, FIGURE_REFUSE, manner);
}

static void play_zone(Effects *effects, FigureId id, int zone) {
    play_figure(effects, id, (Manner){.first_rung = int_clamp(zone, ZONE_DANGER, ZONE_4X)});
}

// A chain starts at 1, so the first multiplier that it reaches is 2.
static void play_chain_up(Effects *effects, int multiplier) {
    play_figure(effects, FIGURE_CHAIN_UP, climbing(effects, int_max(multiplier, 2) - 2));
}

static void play_catnip(Effects *effects, int sprigs) {
    const Manner manner = {.steps = SPRIG_STEPS * (1 + int_clamp(sprigs, 1, SPRIGS_MAX))};
    play_figure(effects, FIGURE_CATNIP, manner);
}

static void play_tip_caught(Effects *effects, int catches) {
    const Manner manner = {.first_rung = int_clamp(catches, 1, CATCHES_MAX) - 1};
    play_figure(effects, FIGURE_TIP_CAUGHT, manner);
}

static void play_entourage(Effects *effects, int cat) {
    if (cat >= ENTOURAGE_CATS) {
        play_figure(effects, FIGURE_ENTOURAGE_WHOLE, (Manner){0});
    } else {
        play_figure(effects, FIGURE_ENTOURAGE, (Manner){.first_rung = 2 * (int_max(cat, 1) - 1)});
    }
}

static void play_clock(Effects *effects, int seconds_left) {
    const int gone = CLOCK_SECONDS - int_clamp(seconds_left, 1, CLOCK_SECONDS);
    const FigureId id = seconds_left <= CLOCK_URGENT_SECONDS ? FIGURE_CLOCK_URGENT : FIGURE_CLOCK;
    play_figure(effects, id, (Manner){.first_rung = (gone + 1) / 2});
}

static void play_star(Effects *effects, int star) {
    const Manner manner = {.first_rung = STAR_RUNGS * (int_clamp(star, 1, STARS_MAX) - 1)};
    play_figure(effects, FIGURE_STAR, manner);
}

// The fanfare comes in as the roll's last step ends.
static void play_headliner(Effects *effects) {
    const float roll = BAR_STEPS * dsp_milli(effects->figures->items[FIGURE_DRUM_ROLL].step_ms);
    play_figure(effects, FIGURE_DRUM_ROLL, (Manner){0});
    play_figure(effects, FIGURE_HEADLINER, (Manner){.wait = roll});
}

static void play_meow(Effects *effects, Mood mood, int cat) {
    Meow *nearest_done = &effects->meows[0];
    for (int i = 1; i < MEOWS_MAX; i++) {
        if (meow_left(&effects->meows[i]) < meow_left(nearest_done)) {
            nearest_done = &effects->meows[i];
        }
    }
    *nearest_done = meow_start(meow_throat(cat), mood, &effects->rng);
}

void effects_play(Effects *effects, Cue cue, int detail) {
    static const FigureId as_written[CUE_TOTAL] = {
        [CUE_MENU_MOVE] = FIGURE_MENU_MOVE,
        [CUE_MENU_CONFIRM] = FIGURE_MENU_CONFIRM,
        [CUE_MENU_BACK] = FIGURE_MENU_BACK,
        [CUE_COUNT] = FIGURE_COUNT,
        [CUE_GO] = FIGURE_GO,
        [CUE_WRONG] = FIGURE_WRONG,
        [CUE_LIST_CHANGE] = FIGURE_LIST_CHANGE,
        [CUE_RIVAL_PASSED] = FIGURE_RIVAL_PASSED,
        [CUE_GAME_OVER] = FIGURE_GAME_OVER,
        [CUE_NEW_BEST] = FIGURE_NEW_BEST,
        [CUE_CHAIN_BROKEN] = FIGURE_CHAIN_BROKEN,
        [CUE_GIFT] = FIGURE_GIFT,
        [CUE_TIP_THROWN] = FIGURE_TIP_THROWN,
        [CUE_TIP_DROPPED] = FIGURE_TIP_DROPPED,
        [CUE_SWIPE] = FIGURE_SWIPE,
        [CUE_TICKET] = FIGURE_TICKET,
        [CUE_ENTOURAGE_LOST] = FIGURE_ENTOURAGE_LOST,
        [CUE_HAPPY_HOUR] = FIGURE_HAPPY_HOUR,
        [CUE_NIGHT_CLEARED] = FIGURE_NIGHT_CLEARED,
        [CUE_QUICK_CHANGE] = FIGURE_QUICK_CHANGE,
        [CUE_MOUSE] = FIGURE_MOUSE,
        [CUE_MOUSE_FOUND] = FIGURE_MOUSE_FOUND,
        [CUE_FLIP] = FIGURE_FLIP,
        [CUE_AWARD] = FIGURE_AWARD,
    };
    switch (cue) {
    case CUE_ADMIT:
        play_admit(effects, detail);
        break;
    case CUE_REFUSE:
        play_refuse(effects, detail);
        break;
    case CUE_MEOW_GLAD:
        play_meow(effects, MOOD_GLAD, detail);
        break;
    case CUE_MEOW_CROSS:
        play_meow(effects, MOOD_CROSS, detail);
        break;
    case CUE_MEOW_SAD:
        play_meow(effects, MOOD_SAD, detail);
        break;
    case CUE_ZONE_UP:
        play_zone(effects, FIGURE_ZONE_UP, detail);
        break;
    case CUE_ZONE_DOWN:
        play_zone(effects, FIGURE_ZONE_DOWN, detail);
        break;
    case CUE_CHAIN_UP:
        play_chain_up(effects, detail);
        break;
    case CUE_CATNIP:
        play_catnip(effects, detail);
        break;
    case CUE_TIP_CAUGHT:
        play_tip_caught(effects, detail);
        break;
    case CUE_ENTOURAGE:
        play_entourage(effects, detail);
        break;
    case CUE_CLOCK:
        play_clock(effects, detail);
        break;
    case CUE_STAR:
        play_star(effects, detail);
        break;
    case CUE_HEADLINER:
        play_headliner(effects);
        break;
    default:
        if ((unsigned)cue < CUE_TOTAL) {
            play_figure(effects, as_written[cue], (Manner){0});
        }
    }
}

void effects_play_heartbeat(Effects *effects) {
    play_figure(effects, FIGURE_HEARTBEAT, (Manner){0});
}

void effects_render(Effects *effects, Bus *bus) {
    effects->hush_seconds = fmaxf(0, effects->hush_seconds - BLOCK_SECONDS);
    voices_render(&effects->voices, bus);
    for (int i = 0; i < MEOWS_MAX; i++) {
        meow_render(&effects->meows[i], bus);
    }
}
