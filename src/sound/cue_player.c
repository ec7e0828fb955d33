#include "cue_player.h"

enum { STREAK_EVERY = 5, DODGE_MIN = 5, DODGE_MAX = 20 };
enum { SPRIGS_MAX = 5, SPRIG_STEPS = 2, CATCHES_MAX = 6, ENTOURAGE_CATS = 4 };
enum { CLOCK_SECONDS = 10, CLOCK_URGENT_SECONDS = 3 };
enum { BLASTS_MAX = 3, BLAST_STEPS = 3, YES_DEGREES = 4 };
enum { STARS_MAX = 3, STAR_DEGREES = 2 };
enum { CARD_TURNS_MAX = 8, TILL_SIZES = 4, TILL_SIZE_STEPS = BAR_STEPS / TILL_SIZES };

_Static_assert(CUE_MEOW_SAD - CUE_MEOW_GLAD == MEOW_SAD,
               "the meows are in the order of their moods");

// How a jingle is to be played this time.
typedef struct {
    int first_degree;
    float weight; // 0 as written; up to 1 is louder, with lower drums
    int steps;    // played before it is cut short; 0 for all
    float wait;   // seconds before it starts
    float pan;
} Variation;

void cue_player_start(CuePlayer *player, const Jingles *jingles, const Pitches *scale) {
    *player = (CuePlayer){.jingles = jingles, .scale = *scale, .rng = rng_seeded(1, STREAM_SOUND)};
}

static int next_take(CuePlayer *player, int id) {
    const int takes = jingle_takes(&player->jingles->items[id]);
    const int skipped = rng_below(&player->rng, int_max(takes - 1, 1));
    player->last_takes[id] = (player->last_takes[id] + 1 + skipped) % takes;
    return player->last_takes[id];
}

static void play_note(CuePlayer *player, Note note, Variation variation) {
    note.pan = variation.pan;
    note.velocity *= 1 + 0.3f * variation.weight + 0.08f * dsp_random(&player->rng);
    // Drums can wander in pitch, but notes have to stay in tune with the music.
    if (note.instrument->hertz > 0) {
        note.detune = 0.8f * dsp_random(&player->rng) - 4 * variation.weight;
    }
    voices_play(&player->voices, note, &player->rng);
}

static void play_jingle(CuePlayer *player, int id, Variation variation) {
    const Jingle *jingle = &player->jingles->items[id];
    const StepContext context = {&player->scale, variation.first_degree,
                                 dsp_milli(jingle->step_ms)};
    const int start = next_take(player, id) * BAR_STEPS;
    const int steps = variation.steps > 0 ? variation.steps : BAR_STEPS;
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < jingle->tracks.count; i++) {
            Note notes[PITCHES_MAX];
            const int count = track_notes(&jingle->tracks.items[i], start + step, context, notes);
            for (int j = 0; j < count; j++) {
                notes[j].wait = variation.wait + (float)step * context.step_seconds;
                play_note(player, notes[j], variation);
            }
        }
    }
    player->hush_seconds = fmaxf(player->hush_seconds, dsp_milli(jingle->hush_ms));
}

// Two octaves up, then round and round the second, since a third would be shrill.
static Variation climbing(const CuePlayer *player, int climbed) {
    const int octave = player->scale.count;
    return (Variation){.first_degree = climbed < octave ? climbed : octave + climbed % octave};
}

static void play_meow(CuePlayer *player, MeowMood mood, int cat, float pan) {
    Meow *nearest_done = &player->meows[0];
    for (int i = 1; i < MEOWS_MAX; i++) {
        if (meow_left(&player->meows[i]) < meow_left(nearest_done)) {
            nearest_done = &player->meows[i];
        }
    }
    *nearest_done = meow_start(cat, mood, pan, &player->rng);
}

static Variation from_degree(int degree) {
    return (Variation){.first_degree = degree};
}

// What a cue's detail does to its jingle. sound.h says what each detail is.
static Variation variation_for(const CuePlayer *player, Cue cue, int detail) {
    switch (cue) {
    case CUE_ADMIT:
    case CUE_FISH:
        return climbing(player, int_max(detail, 1) - 1);
    case CUE_CHAIN_UP: // a chain starts at 1, so the first multiplier that it reaches is 2
        return climbing(player, int_max(detail, 2) - 2);
    case CUE_REFUSE:
        return (Variation){.weight = (float)(int_clamp(detail, DODGE_MIN, DODGE_MAX) - DODGE_MIN) /
                                     (DODGE_MAX - DODGE_MIN)};
    case CUE_ZONE_UP:
    case CUE_ZONE_DOWN:
        return from_degree(int_clamp(detail, ZONE_DANGER, ZONE_4X));
    case CUE_CATNIP:
        return (Variation){.steps = SPRIG_STEPS * (1 + int_clamp(detail, 1, SPRIGS_MAX))};
    case CUE_TIP_CAUGHT:
        return from_degree(int_clamp(detail, 1, CATCHES_MAX) - 1);
    case CUE_ENTOURAGE:
        return from_degree(detail < ENTOURAGE_CATS ? 2 * (int_max(detail, 1) - 1) : 0);
    case CUE_CLOCK:
        return from_degree((CLOCK_SECONDS - int_clamp(detail, 1, CLOCK_SECONDS) + 1) / 2);
    case CUE_STAR:
        return from_degree(STAR_DEGREES * (int_clamp(detail, 1, STARS_MAX) - 1));
    case CUE_CARD_ADDS:
    case CUE_CARD_MULTIPLIES:
        return from_degree(int_clamp(detail, 1, CARD_TURNS_MAX) - 1);
    case CUE_WHISTLE:
        return (Variation){.steps = BLAST_STEPS * int_clamp(detail, 1, BLASTS_MAX)};
    case CUE_VOTE:
        return from_degree(detail > 0 ? YES_DEGREES : 0);
    case CUE_TILL:
        return (Variation){.steps = TILL_SIZE_STEPS * int_clamp(detail, 1, TILL_SIZES)};
    default:
        return (Variation){0};
    }
}

static int jingle_for(Cue cue, int detail) {
    if (cue == CUE_ENTOURAGE && detail >= ENTOURAGE_CATS) {
        return JINGLE_ENTOURAGE_WHOLE;
    }
    return cue == CUE_CLOCK && detail <= CLOCK_URGENT_SECONDS ? JINGLE_CLOCK_URGENT : (int)cue;
}

// Some cues have a bar that leads up to their jingle. Returns how many seconds it takes.
static float play_lead_in(CuePlayer *player, Cue cue) {
    if (cue != CUE_HEADLINER && cue != CUE_RESIDENCY_WON) {
        return 0;
    }
    const int id = cue == CUE_HEADLINER ? JINGLE_DRUM_ROLL : JINGLE_VICTORY_CALL;
    play_jingle(player, id, (Variation){0});
    return BAR_STEPS * dsp_milli(player->jingles->items[id].step_ms);
}

void cue_player_play(CuePlayer *player, Cue cue, int detail, float pan) {
    if ((unsigned)cue >= CUE_COUNT) {
        return;
    }
    if (cue >= CUE_MEOW_GLAD && cue <= CUE_MEOW_SAD) {
        play_meow(player, (MeowMood)(cue - CUE_MEOW_GLAD), detail, pan);
        return;
    }
    Variation variation = variation_for(player, cue, detail);
    variation.pan = pan;
    variation.wait = play_lead_in(player, cue);
    play_jingle(player, jingle_for(cue, detail), variation);
    if (cue == CUE_ADMIT && detail > 0 && detail % STREAK_EVERY == 0) {
        play_jingle(player, JINGLE_STREAK, (Variation){.pan = pan});
    }
}

void cue_player_play_heartbeat(CuePlayer *player) {
    play_jingle(player, JINGLE_HEARTBEAT, (Variation){0});
}

void cue_player_render(CuePlayer *player, Bus *bus) {
    player->hush_seconds = fmaxf(0, player->hush_seconds - BLOCK_SECONDS);
    voices_render(&player->voices, bus);
    for (int i = 0; i < MEOWS_MAX; i++) {
        meow_render(&player->meows[i], bus);
    }
}
