// The readers of instruments, jingles and songs. Each is given every input.
#include "../../src/sound/music/jingles.h"
#include "../../src/sound/music/song.h"
#include "fuzz.h"

static const Instruments *shipped_instruments(void) {
    static Instruments instruments;
    if (instruments.count == 0) {
        File file = shipped_file("audio/instruments.ini");
        Error error;
        require(instruments_read(&instruments, file_document(&file), &error), error.text);
        file_free(&file);
    }
    return &instruments;
}

static void play_through(const Song *song) {
    require(song_steps(song) > 0, "a song has no length");
    for (int step = 0; step < song_steps(song); step++) {
        for (Stem stem = 0; stem < STEM_COUNT; stem++) {
            Note notes[SONG_NOTES_MAX];
            require(song_notes(song, step, stem, notes) <= SONG_NOTES_MAX, "too many notes");
        }
    }
}

void fuzz_sound(Document input) {
    Error error;
    Instruments instruments = {0};
    Jingles jingles = {0};
    Song song = {0};
    accepted(instruments_read(&instruments, input, &error), input, &error);
    accepted(jingles_read(&jingles, input, shipped_instruments(), &error), input, &error);
    if (accepted(song_read(&song, input, shipped_instruments(), &error), input, &error)) {
        play_through(&song);
    }
}
