#include "effects.h"

enum { STREAK_EVERY = 5, DODGE_LEAST = 5, DODGE_MOST = 20 };

// How a figure is to be played this time.
typedef struct {
    int first_rung;
    float weight; // 0 as written; up to 1 is louder, with lower drums
} Manner;

void effects_start(Effects *effects, const Figures *figures, const Pitches *scale) {
    *effects = (Effects){.figures = figures, .scale = scale, .rng = rng_seeded(1, STREAM_SOUND)};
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
    const Setting setting = {effects->scale, manner.first_rung, dsp_milli(figure->step_ms)};
    const int start = next_take(effects, id) * BAR_STEPS;
    for (int step = 0; step < BAR_STEPS; step++) {
        for (int i = 0; i < figure->tracks.count; i++) {
            Note notes[PITCHES_MOST];
            const int count = track_notes(&figure->tracks.items[i], start + step, setting, notes);
            for (int j = 0; j < count; j++) {
                notes[j].wait = (float)step * setting.step_seconds;
                play_note(effects, notes[j], manner);
            }
        }
    }
    effects->hush_seconds = fmaxf(effects->hush_seconds, dsp_milli(figure->hush_ms));
}

// Two octaves up, then round and round the second, since a third would be shrill.
static void play_admit(Effects *effects, int combo) {
    const int octave = effects->scale->count;
    const int climbed = int_max(combo, 1) - 1;
    const Manner manner = {.first_rung = climbed < octave ? climbed : octave + climbed % octave};
    play_figure(effects, FIGURE_ADMIT, manner);
    if (climbed % STREAK_EVERY == STREAK_EVERY - 1) {
        play_figure(effects, FIGURE_STREAK, (Manner){0});
    }
}

static void play_refuse(Effects *effects, int dodged) {
    const int beyond_least = int_clamp(dodged, DODGE_LEAST, DODGE_MOST) - DODGE_LEAST;
    const Manner manner = {.weight = (float)beyond_least / (DODGE_MOST - DODGE_LEAST)};
    play_figure(effects, FIGURE_REFUSE, manner);
}

static void play_zone(Effects *effects, FigureId id, int zone) {
    play_figure(effects, id, (Manner){.first_rung = int_clamp(zone, ZONE_DANGER, ZONE_4X)});
}

static void play_meow(Effects *effects, Mood mood, int cat) {
    Meow *nearest_done = &effects->meows[0];
    for (int i = 1; i < MEOWS_MOST; i++) {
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
    for (int i = 0; i < MEOWS_MOST; i++) {
        meow_render(&effects->meows[i], bus);
    }
}
