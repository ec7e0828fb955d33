#include "repertoire.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const song_files[TUNE_COUNT] = {
    [TUNE_TITLE] = "audio/title.ini",   [TUNE_CLUB_A] = "audio/club-a.ini",
    [TUNE_CLUB_B] = "audio/club-b.ini", [TUNE_AFTER_HOURS] = "audio/after-hours.ini",
    [TUNE_ALLEY] = "audio/alley.ini",   [TUNE_YACHT] = "audio/yacht.ini",
    [TUNE_PALACE] = "audio/palace.ini",
};

static bool has_score(Tune tune) {
    return tune >= TUNE_TITLE && tune < TUNE_COUNT;
}

static bool read_instruments(Repertoire *repertoire, Error *error) {
    Asset asset;
    const bool good = asset_load(&asset, repertoire->folder, "audio/instruments.ini", error) &&
                      instruments_read(&repertoire->instruments, asset_document(&asset), error);
    asset_free(&asset);
    return good;
}

static bool read_figures(Repertoire *repertoire, Error *error) {
    Asset asset;
    const bool good =
        asset_load(&asset, repertoire->folder, "audio/effects.ini", error) &&
        figures_read(&repertoire->figures, asset_document(&asset), &repertoire->instruments, error);
    asset_free(&asset);
    return good;
}

static bool check_songs(Repertoire *repertoire, Error *error) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        if (!repertoire_fetch(repertoire, tune, error)) {
            return false;
        }
        if (tune == TUNE_TITLE) {
            repertoire->first_scale = repertoire->songs[tune]->scale;
        }
        repertoire_drop(repertoire, tune);
    }
    return true;
}

Repertoire *repertoire_load(const char *asset_folder, Error *error) {
    Repertoire *repertoire = calloc(1, sizeof *repertoire);
    if (!repertoire) {
        error_set(error, "out of memory for the scores");
        return NULL;
    }
    snprintf(repertoire->folder, sizeof repertoire->folder, "%s", asset_folder);
    if (!read_instruments(repertoire, error) || !read_figures(repertoire, error) ||
        !check_songs(repertoire, error)) {
        repertoire_free(repertoire);
        return NULL;
    }
    return repertoire;
}

void repertoire_free(Repertoire *repertoire) {
    for (Tune tune = TUNE_TITLE; repertoire && tune < TUNE_COUNT; tune++) {
        repertoire_drop(repertoire, tune);
    }
    free(repertoire);
}

bool repertoire_fetch(Repertoire *repertoire, Tune tune, Error *error) {
    if (!has_score(tune) || repertoire->songs[tune]) {
        return true;
    }
    Song *song = calloc(1, sizeof *song);
    if (!song) {
        error_set(error, "out of memory for %s", song_files[tune]);
        return false;
    }
    Asset asset;
    const bool good = asset_load(&asset, repertoire->folder, song_files[tune], error) &&
                      song_read(song, asset_document(&asset), &repertoire->instruments, error);
    asset_free(&asset);
    if (!good) {
        free(song);
        return false;
    }
    repertoire->songs[tune] = song;
    return true;
}

void repertoire_drop(Repertoire *repertoire, Tune tune) {
    if (has_score(tune)) {
        free(repertoire->songs[tune]);
        repertoire->songs[tune] = NULL;
    }
}

const Song *repertoire_song(const Repertoire *repertoire, Tune tune) {
    return has_score(tune) ? repertoire->songs[tune] : NULL;
}
