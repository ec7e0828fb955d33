#include "recording.h"

int playlist_set_up(void **state) {
    Error error;
    *state = playlist_load(ASSET_FOLDER, &error);
    bool good = *state != NULL;
    for (Tune tune = TUNE_TITLE; good && tune < TUNE_COUNT; tune++) {
        good = playlist_fetch(*state, tune, &error);
    }
    if (!good) {
        print_error("%s\n", error.text);
    }
    return good ? 0 : -1;
}

int playlist_tear_down(void **state) {
    playlist_free(*state);
    return 0;
}

void check_between(double value, double least, double most, const char *text, int line) {
    if (!(value >= least && value <= most)) {
        fail_msg("line %d: %s is %g, not from %g to %g", line, text, value, least, most);
    }
}

Mixer *mixer_playing(const Playlist *playlist, Tune tune, Zone zone) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    assert_non_null(mixer);
    mixer_start(mixer, playlist);
    mixer_play_tune(mixer, tune);
    mixer->controls.zone = (uint8_t)zone;
    return mixer;
}

Recording record(Mixer *mixer, double seconds) {
    const int count = (int)(seconds * SAMPLE_RATE);
    const Recording recording = {calloc((size_t)count, sizeof(AudioFrame)), count};
    assert_non_null(recording.frames);
    mixer_render(mixer, recording.frames, count);
    return recording;
}

void recording_free(Recording *recording) {
    free(recording->frames);
    *recording = (Recording){0};
}

static double decibels(double sum_of_squares, int count) {
    return 10 * log10(sum_of_squares / count + 1e-3) - 20 * log10(INT16_MAX);
}

static double band_level(Recording recording, FilterTuning tuning) {
    Filter first = {0};
    Filter second = {0};
    double sum = 0;
    for (int i = 0; i < recording.count; i++) {
        const float middle = (float)(recording.frames[i].left + recording.frames[i].right) / 2;
        const double sample = filter_step(&second, &tuning, filter_step(&first, &tuning, middle));
        sum += sample * sample;
    }
    return decibels(sum, recording.count);
}

Levels recording_levels(Recording recording) {
    double both = 0;
    double side = 0;
    int peak = 0;
    for (int i = 0; i < recording.count; i++) {
        const AudioFrame frame = recording.frames[i];
        const double difference = frame.left - frame.right;
        both += ((double)frame.left * frame.left + (double)frame.right * frame.right) / 2;
        side += difference * difference / 4;
        peak = int_max(peak, int_max(abs(frame.left), abs(frame.right)));
    }
    return (Levels){
        .rms = decibels(both, recording.count),
        .low = band_level(recording, filter_tuning(FILTER_LOW, 150, 0.7f)),
        .middle = band_level(recording, filter_tuning(FILTER_BAND, 1000, 0.7f)),
        .high = band_level(recording, filter_tuning(FILTER_HIGH, 5000, 0.7f)),
        .side = decibels(side, recording.count),
        .peak = peak,
    };
}

double recording_around(Recording recording, float hertz) {
    return band_level(recording, filter_tuning(FILTER_BAND, hertz, 2));
}

Levels measure(Mixer *mixer, double seconds) {
    Recording recording = record(mixer, seconds);
    const Levels levels = recording_levels(recording);
    recording_free(&recording);
    return levels;
}

int recording_shared_frames(Recording a, Recording b) {
    int count = 0;
    while (count < int_min(a.count, b.count) && a.frames[count].left == b.frames[count].left &&
           a.frames[count].right == b.frames[count].right) {
        count++;
    }
    return count;
}

// Goertzel's algorithm.
double recording_strength(Recording recording, int pitch) {
    const double twice_cosine = 2 * cos(6.283185307 * dsp_hertz((float)pitch) / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    for (int i = 0; i < recording.count; i++) {
        const double next =
            recording.frames[i].left + recording.frames[i].right + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return sqrt(last * last + before * before - twice_cosine * last * before) / recording.count;
}

Spectrum recording_spectrum(Recording recording) {
    Spectrum spectrum;
    for (int i = 0; i < SPECTRUM_PITCHES; i++) {
        spectrum.strengths[i] = recording_strength(recording, SPECTRUM_LOWEST + i);
    }
    const double length = sqrt(spectrum_likeness(&spectrum, &spectrum));
    for (int i = 0; i < SPECTRUM_PITCHES; i++) {
        spectrum.strengths[i] /= length;
    }
    return spectrum;
}

double spectrum_likeness(const Spectrum *a, const Spectrum *b) {
    double sum = 0;
    for (int i = 0; i < SPECTRUM_PITCHES; i++) {
        sum += a->strengths[i] * b->strengths[i];
    }
    return sum;
}
