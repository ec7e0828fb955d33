#include "song.h"

typedef struct {
    const Section *section;
    int step; // from the section's start
} Place;

static Place place_of(const Song *song, int step) {
    const Section *const *section = song->form;
    while (step >= (*section)->bars * BAR_STEPS) {
        step -= (*section++)->bars * BAR_STEPS;
    }
    return (Place){*section, step};
}

int song_steps(const Song *song) {
    int bars = 0;
    for (int i = 0; i < song->form_count; i++) {
        bars += song->form[i]->bars;
    }
    return bars * BAR_STEPS;
}

float song_step_seconds(const Song *song) {
    return 60 / (float)(song->tempo * BEAT_STEPS);
}

Stem song_top_stem(const Song *song, Zone zone) {
    return song->follows_zone ? (Stem)int_max((int)zone - ZONE_1X, STEM_DRUMS) : STEM_LEAD;
}

const Chord *song_chord(const Song *song, int step) {
    const Place place = place_of(song, step);
    return place.section->chords[place.step / BEAT_STEPS];
}

int song_notes(const Song *song, int step, Stem stem, Note notes[SONG_NOTES_MAX]) {
    const Place place = place_of(song, step);
    const Setting setting = {
        .pitches = &song_chord(song, step)->pitches,
        .step_seconds = song_step_seconds(song),
    };
    int count = 0;
    for (int i = 0; i < place.section->part_count; i++) {
        const Part *part = place.section->parts[i];
        if (part->stem != stem) {
            continue;
        }
        for (int j = 0; j < part->tracks.count && count + PITCHES_MAX <= SONG_NOTES_MAX; j++) {
            count += track_notes(&part->tracks.items[j], place.step, setting, &notes[count]);
        }
    }
    for (int i = 0; i < count; i++) {
        notes[i].wait = (float)(step % 2) * dsp_milli(song->swing_milli) * setting.step_seconds;
    }
    return count;
}
