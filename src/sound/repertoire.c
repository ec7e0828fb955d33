#include "repertoire.h"

#include "platform/assets.h"

#include <stdlib.h>

// The instruments come first, since the rest name them.
enum { FILE_INSTRUMENTS, FILE_EFFECTS, FILE_FIRST_SONG };

static const char *const files[FILE_FIRST_SONG + TUNE_COUNT - TUNE_TITLE] = {
    "audio/instruments.ini", "audio/effects.ini", "audio/title.ini",
    "audio/club-a.ini",      "audio/club-b.ini",  "audio/after-hours.ini",
    "audio/club-b.ini",      "audio/club-a.ini",  "audio/after-hours.ini",
};

static bool read_file(Repertoire *repertoire, int file, Document document, Problem *problem) {
    Instruments *instruments = &repertoire->instruments;
    switch (file) {
    case FILE_INSTRUMENTS:
        return instruments_read(instruments, document, problem);
    case FILE_EFFECTS:
        return figures_read(&repertoire->figures, document, instruments, problem);
    default:
        return song_read(&repertoire->songs[file - FILE_FIRST_SONG], document, instruments,
                         problem);
    }
}

Repertoire *repertoire_load(const char *asset_folder, Problem *problem) {
    Repertoire *repertoire = calloc(1, sizeof *repertoire);
    if (!repertoire) {
        problem_set(problem, "out of memory for the scores");
        return NULL;
    }
    for (int file = 0; file < COUNT_OF(files); file++) {
        Asset asset;
        const bool good = asset_load(&asset, asset_folder, files[file], problem) &&
                          read_file(repertoire, file, asset_document(&asset), problem);
        asset_free(&asset);
        if (!good) {
            repertoire_free(repertoire);
            return NULL;
        }
    }
    return repertoire;
}

void repertoire_free(Repertoire *repertoire) {
    free(repertoire);
}

const Song *repertoire_song(const Repertoire *repertoire, Tune tune) {
    return tune >= TUNE_TITLE && tune < TUNE_COUNT ? &repertoire->songs[tune - TUNE_TITLE] : NULL;
}
