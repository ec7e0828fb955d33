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

static bool read_instruments(Repertoire *repertoire, Problem *problem) {
    Asset asset;
    const bool good = asset_load(&asset, repertoire->folder, "audio/instruments.ini", problem) &&
                      instruments_read(&repertoire->instruments, asset_document(&asset), problem);
    asset_free(&asset);
    return good;
}

static bool read_figures(Repertoire *repertoire, Problem *problem) {
    Asset asset;
    const bool good = asset_load(&asset, repertoire->folder, "audio/effects.ini", problem) &&
                      figures_read(&repertoire->figures, asset_document(&asset),
                                   &repertoire->instruments, problem);
    asset_free(&asset);
    return good;
}

static bool check_songs(Repertoire *repertoire, Problem *problem) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        if (!repertoire_fetch(repertoire, tune, problem)) {
            return false;
        }
        if (tune == TUNE_TITLE) {
            repertoire->first_scale = repertoire->songs[tune]->scale;
        }
        repertoire_drop(repertoire, tune);
    }
    return true;
}

Repertoire *repertoire_load(const char *asset_folder, Problem *problem) {
    Repertoire *repertoire = calloc(1, sizeof *repertoire);
    if (!repertoire) {
        problem_set(problem, "out of memory for the scores");
        return NULL;
    }
    snprintf(repertoire->folder, sizeof repertoire->folder, "%s", asset_folder);
    if (!read_instruments(repertoire, problem) || !read_figures(repertoire, problem) ||
        !check_songs(repertoire, problem)) {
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

bool repertoire_fetch(Repertoire *repertoire, Tune tune, Problem *problem) {
    if (!has_score(tune) || repertoire->songs[tune]) {
        return true;
    }
    Song *song = calloc(1, sizeof *song);
    if (!song) {
        problem_set(problem, "out of memory for %s", song_files[tune]);
        return false;
    }
    Asset asset;
    const bool good = asset_load(&asset, repertoire->folder, song_files[tune], problem) &&
                      song_read(song, asset_document(&asset), &repertoire->instruments, problem);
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
