#include "sequencer.h"

static const float fade_seconds = 0.3f;

void sequencer_start(Sequencer *sequencer) {
    *sequencer = (Sequencer){
        .tempo = IDLE_TEMPO,
        .zone = ZONE_1X,
        .rng = rng_seeded(0, STREAM_SOUND),
    };
}

void sequencer_play(Sequencer *sequencer, const Song *song) {
    sequencer->next = song;
    sequencer->changing = true;
}

static void change_song(Sequencer *sequencer) {
    sequencer->song = sequencer->next;
    sequencer->changing = false;
    sequencer->voices = (Voices){0};
    sequencer->song_step = 0;
    if (sequencer->song) {
        sequencer->tempo = sequencer->song->tempo;
        sequencer->fade = 1;
    }
}

static void play_step(Sequencer *sequencer) {
    if (sequencer->song_step % BAR_STEPS == 0) {
        sequencer->top_stem = song_top_stem(sequencer->song, sequencer->zone);
    }
    for (int stem = 0; stem <= (int)sequencer->top_stem; stem++) {
        Note notes[SONG_NOTES_MAX];
        const int count = song_notes(sequencer->song, sequencer->song_step, (Stem)stem, notes);
        for (int i = 0; i < count; i++) {
            // No player hits two notes quite alike.
            notes[i].velocity *= 1 + 0.06f * dsp_random(&sequencer->rng);
            voices_play(&sequencer->voices, notes[i], &sequencer->rng);
        }
    }
    sequencer->song_step = (sequencer->song_step + 1) % song_steps(sequencer->song);
}

static double block_steps(const Sequencer *sequencer) {
    return (double)(sequencer->tempo * BEAT_STEPS * BLOCK_FRAMES) / (60 * SAMPLE_RATE);
}

void sequencer_render(Sequencer *sequencer, Bus *bus) {
    sequencer->on_beat = false;
    // A step begins with the block that starts nearest to it.
    if (sequencer->steps + block_steps(sequencer) / 2 >= (double)sequencer->steps_begun) {
        sequencer->on_beat = sequencer->steps_begun++ % BEAT_STEPS == 0;
        if (sequencer->on_beat && sequencer->changing && sequencer->fade == 0) {
            change_song(sequencer);
        }
        if (sequencer->song) {
            play_step(sequencer);
        }
    }
    if (sequencer->changing) {
        sequencer->fade = dsp_approach(sequencer->fade, 0, fade_seconds);
    }
    sequencer->steps += block_steps(sequencer);
    voices_render(&sequencer->voices, bus);
}
