#include "track.h"

static int steps_held(const Track *track, int start) {
    int end = start + 1;
    while (end < track->bars * BAR_STEPS && track->steps[end].kind == STEP_HOLD) {
        end++;
    }
    return end - start;
}

// Neighbouring notes go to opposite sides, which makes a chord or a run wide.
static float side_of(int rung) {
    return rung % 2 == 0 ? -1 : 1;
}

int track_notes(const Track *track, int step, Setting setting, Note notes[PITCHES_MAX]) {
    const int place = step % (track->bars * BAR_STEPS);
    const Step *written = &track->steps[place];
    if (written->kind == STEP_REST || written->kind == STEP_HOLD) {
        return 0;
    }
    Note note = {
        .instrument = track->instrument,
        .pitch = written->value,
        .slide = written->slide,
        // A little short, so that a repeated note is heard as two.
        .seconds = ((float)steps_held(track, place) - 0.2f) * setting.step_seconds,
        .velocity = place % 2 == 0 ? 1 : 0.9f,
    };
    if (written->kind == STEP_RUNG) {
        note.pitch = pitches_rung(setting.pitches, setting.first_rung + written->value);
        note.side = side_of(written->value);
    }
    if (written->kind != STEP_HIT) {
        notes[0] = note;
        return 1;
    }
    const bool is_drum = track->instrument->hertz > 0 || track->instrument->noise_milli == 1000;
    const int count = is_drum ? 1 : setting.pitches->count;
    note.velocity = (float)written->value / 100;
    for (int i = 0; i < count; i++) {
        note.pitch = setting.pitches->items[i];
        note.side = side_of(is_drum ? place : i);
        notes[i] = note;
    }
    return count;
}
