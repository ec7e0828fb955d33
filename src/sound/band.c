#include "band.h"

static const float fade_seconds = 0.3f;

void band_start(Band *band) {
    *band = (Band){
        .tempo = BAND_IDLE_TEMPO,
        .zone = ZONE_1X,
        .rng = rng_seeded(0, STREAM_SOUND),
    };
}

void band_play(Band *band, const Song *song) {
    band->next = song;
    band->changing = true;
}

static void change_song(Band *band) {
    band->song = band->next;
    band->changing = false;
    band->voices = (Voices){0};
    band->song_step = 0;
    if (band->song) {
        band->tempo = band->song->tempo;
        band->fade = 1;
    }
}

static void play_step(Band *band) {
    if (band->song_step % BAR_STEPS == 0) {
        band->top_stem = song_top_stem(band->song, band->zone);
    }
    for (int stem = 0; stem <= (int)band->top_stem; stem++) {
        Note notes[SONG_NOTES_MAX];
        const int count = song_notes(band->song, band->song_step, (Stem)stem, notes);
        for (int i = 0; i < count; i++) {
            // No player hits two notes quite alike.
            notes[i].velocity *= 1 + 0.06f * dsp_random(&band->rng);
            voices_play(&band->voices, notes[i], &band->rng);
        }
    }
    band->song_step = (band->song_step + 1) % song_steps(band->song);
}

static double block_steps(const Band *band) {
    return (double)(band->tempo * BEAT_STEPS * BLOCK_FRAMES) / (60 * SAMPLE_RATE);
}

void band_render(Band *band, Bus *bus) {
    band->on_beat = false;
    // A step begins with the block that starts nearest to it.
    if (band->steps + block_steps(band) / 2 >= (double)band->steps_begun) {
        band->on_beat = band->steps_begun++ % BEAT_STEPS == 0;
        if (band->on_beat && band->changing && band->fade == 0) {
            change_song(band);
        }
        if (band->song) {
            play_step(band);
        }
    }
    if (band->changing) {
        band->fade = dsp_approach(band->fade, 0, fade_seconds);
    }
    band->steps += block_steps(band);
    voices_render(&band->voices, bus);
}
