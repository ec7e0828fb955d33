// velvet-render: plays the game's synthesiser into a WAV file, with no audio device.
#include "base/command_line.h"
#include "content/ini_values.h"
#include "mixer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { OPTION_OUT, OPTION_TUNE, OPTION_ZONE, OPTION_SECONDS, OPTION_CUES, OPTION_ASSETS, OPTIONS };

static const Option options[OPTIONS] = {
    {"--out", "FILE", "the WAV file to write"},
    {"--tune", "NAME", "none, or a song in audio/ without its .ini; by default, club-a"},
    {"--zone", "NAME", "danger, 1x, 2x, 3x, 4x (the default), or climb for four bars of each"},
    {"--seconds", "N", "how long; by default, once through the tune"},
    {"--cues", "NAME", "none (the default), each (3 s apart) or busy (three calls a second)"},
    {"--assets", "FOLDER", "where audio/ is; by default, the source tree's assets"},
};

typedef enum { CUES_NONE, CUES_EACH, CUES_BUSY, CUES_KINDS } Cues;

enum {
    ZONE_CLIMB = ZONE_COUNT,
    TICKS_A_SECOND = 60,
    TICK_FRAMES = SAMPLE_RATE / TICKS_A_SECOND,
    EACH_SECONDS = 3,
    SECONDS_MAX = 3600,
};

typedef struct {
    int tune;
    int zone;
    int cues;
    int ticks; // 0 until it is known
} Plan;

// Leaves `choice` alone if the option was not given.
static bool choose(const char *const *values, int option, const char *const *names, int count,
                   int *choice, Error *error) {
    if (values[option]) {
        *choice = choice_read(options[option].name, values[option], names, count, error);
    }
    return *choice >= 0;
}

static bool read_plan(const char *const *values, Plan *plan, Error *error) {
    static const char *const zones[] = {"danger", "1x", "2x", "3x", "4x", "climb"};
    static const char *const cues[CUES_KINDS] = {"none", "each", "busy"};
    uint64_t seconds = 0;
    if (values[OPTION_SECONDS] && (!word_to_unsigned(word_of(values[OPTION_SECONDS]), &seconds) ||
                                   seconds == 0 || seconds > SECONDS_MAX)) {
        return error_set(error, "--seconds needs a whole number from 1 to %d", SECONDS_MAX);
    }
    *plan = (Plan){TUNE_CLUB_A, ZONE_4X, CUES_NONE, (int)seconds * TICKS_A_SECOND};
    return (values[OPTION_OUT] || error_set(error, "--out is needed")) &&
           choose(values, OPTION_TUNE, tune_ids, TUNE_COUNT, &plan->tune, error) &&
           choose(values, OPTION_ZONE, zones, COUNT_OF(zones), &plan->zone, error) &&
           choose(values, OPTION_CUES, cues, COUNT_OF(cues), &plan->cues, error);
}

static int natural_ticks(const Song *song) {
    return song ? (int)((float)song_steps(song) * song_step_seconds(song) * TICKS_A_SECOND)
                : CUE_COUNT * EACH_SECONDS * TICKS_A_SECOND;
}

static void play_busy_call(Mixer *mixer, int call) {
    if (call % 23 == 22) {
        mixer_play(mixer, CUE_WRONG, 0);
        mixer_play(mixer, CUE_MEOW_SAD, call);
    } else if (call % 2 == 0) {
        mixer_play(mixer, CUE_ADMIT, call % 23 / 2 + 1);
        mixer_play(mixer, CUE_MEOW_GLAD, call);
    } else {
        mixer_play(mixer, CUE_REFUSE, 5 + call % 16);
        mixer_play(mixer, CUE_MEOW_CROSS, call);
    }
}

static void give_cues(Mixer *mixer, const Plan *plan, int tick) {
    // A beat early, since stems wait for the bar line.
    const int climbed = (int)(mixer_beats(mixer) + 1) / (4 * BAR_BEATS) % ZONE_COUNT;
    mixer->controls.zone = (uint8_t)(plan->zone == ZONE_CLIMB ? climbed : plan->zone);
    const int gap = plan->cues == CUES_EACH ? EACH_SECONDS * TICKS_A_SECOND : TICKS_A_SECOND / 3;
    if (tick % gap == 0 && plan->cues == CUES_EACH) {
        mixer_play(mixer, (Cue)(tick / gap % CUE_COUNT), 2);
    } else if (tick % gap == 0 && plan->cues == CUES_BUSY) {
        play_busy_call(mixer, tick / gap);
    }
}

static void put_number(FILE *file, uint32_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(number >> (8 * i) & 0xff), file);
    }
}

static void put_header(FILE *file, uint32_t data_bytes) {
    fputs("RIFF", file);
    put_number(file, 36 + data_bytes, 4);
    fputs("WAVEfmt ", file);
    put_number(file, 16, 4); // the size of this chunk
    put_number(file, 1, 2);  // PCM
    put_number(file, 2, 2);  // channels
    put_number(file, SAMPLE_RATE, 4);
    put_number(file, SAMPLE_RATE * sizeof(AudioFrame), 4);
    put_number(file, sizeof(AudioFrame), 2);
    put_number(file, 16, 2); // bits a sample
    fputs("data", file);
    put_number(file, data_bytes, 4);
}

static void put_frames(FILE *file, const AudioFrame frames[TICK_FRAMES]) {
    uint8_t bytes[TICK_FRAMES][sizeof(AudioFrame)];
    for (int i = 0; i < TICK_FRAMES; i++) {
        const uint32_t both = (uint16_t)frames[i].left | (uint32_t)(uint16_t)frames[i].right << 16;
        for (int byte = 0; byte < COUNT_OF(bytes[i]); byte++) {
            bytes[i][byte] = (uint8_t)(both >> (8 * byte));
        }
    }
    fwrite(bytes, 1, sizeof bytes, file);
}

static bool write_wav(Mixer *mixer, const Plan *plan, const char *path, Error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    put_header(file, (uint32_t)((size_t)plan->ticks * TICK_FRAMES * sizeof(AudioFrame)));
    mixer_play_tune(mixer, (Tune)plan->tune);
    for (int tick = 0; tick < plan->ticks; tick++) {
        AudioFrame frames[TICK_FRAMES];
        give_cues(mixer, plan, tick);
        mixer_render(mixer, frames, TICK_FRAMES);
        put_frames(file, frames);
    }
    const bool written = !ferror(file);
    return (fclose(file) == 0 && written) || error_set(error, "%s: %s", path, strerror(errno));
}

static bool render(const char *const *values, Plan plan, Error *error) {
    const char *assets = values[OPTION_ASSETS] ? values[OPTION_ASSETS] : ASSET_FOLDER;
    Playlist *playlist = playlist_load(assets, error);
    if (!playlist || !playlist_fetch(playlist, (Tune)plan.tune, error)) {
        playlist_free(playlist);
        return false;
    }
    if (plan.ticks == 0) {
        plan.ticks = natural_ticks(playlist_song(playlist, (Tune)plan.tune));
    }
    static Mixer mixer;
    mixer_start(&mixer, playlist);
    const bool done = write_wav(&mixer, &plan, values[OPTION_OUT], error);
    playlist_free(playlist);
    return done;
}

int main(__attribute__((unused)) int count, char **arguments) {
    const char *values[OPTIONS];
    Plan plan = {0};
    Error error;
    if (!command_line_read(arguments + 1, options, OPTIONS, values, NULL, &error) ||
        !read_plan(values, &plan, &error)) {
        fprintf(stderr, "velvet-render: %s\n", error.text);
        command_line_print_help(stderr, options, OPTIONS);
        return 2;
    }
    if (!render(values, plan, &error)) {
        fprintf(stderr, "velvet-render: %s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
