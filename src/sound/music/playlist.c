#include "playlist.h"

#include <stdio.h>
#include <stdlib.h>

const char *const tune_ids[TUNE_COUNT] = {"none",   "title", "club-a", "club-b",    "after-hours",
                                          "alley",  "yacht", "palace", "residency", "saturday",
                                          "office", "dawn",  "lola",   "meowdini",  "maximus"};

static bool has_song(Tune tune) {
    return tune >= TUNE_TITLE && tune < TUNE_COUNT;
}

static bool read_instruments_and_jingles(Playlist *playlist, Error *error) {
    File instruments;
    File jingles = {0};
    const bool good =
        file_read_asset(&instruments, playlist->folder.text, "audio/instruments.ini", error) &&
        instruments_read(&playlist->instruments, file_document(&instruments), error) &&
        file_read_asset(&jingles, playlist->folder.text, "audio/effects.ini", error) &&
        jingles_read(&playlist->jingles, file_document(&jingles), &playlist->instruments, error);
    file_free(&instruments);
    file_free(&jingles);
    return good;
}

static bool check_songs(Playlist *playlist, Error *error) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        if (!playlist_fetch(playlist, tune, error)) {
            return false;
        }
        if (tune == TUNE_TITLE) {
            playlist->first_scale = playlist->songs[tune]->scale;
        }
        playlist_drop(playlist, tune);
    }
    return true;
}

Playlist *playlist_load(const char *asset_folder, Error *error) {
    Playlist *playlist = calloc(1, sizeof *playlist);
    if (!playlist) {
        error_set(error, "out of memory for the songs");
        return NULL;
    }
    snprintf(playlist->folder.text, sizeof playlist->folder.text, "%s", asset_folder);
    if (!read_instruments_and_jingles(playlist, error) || !check_songs(playlist, error)) {
        playlist_free(playlist);
        return NULL;
    }
    return playlist;
}

void playlist_free(Playlist *playlist) {
    for (Tune tune = TUNE_TITLE; playlist && tune < TUNE_COUNT; tune++) {
        playlist_drop(playlist, tune);
    }
    free(playlist);
}

bool playlist_fetch(Playlist *playlist, Tune tune, Error *error) {
    if (!has_song(tune) || playlist->songs[tune]) {
        return true;
    }
    char name[32];
    snprintf(name, sizeof name, "audio/%s.ini", tune_ids[tune]);
    Song *song = calloc(1, sizeof *song);
    if (!song) {
        error_set(error, "out of memory for %s", name);
        return false;
    }
    File asset;
    const bool good = file_read_asset(&asset, playlist->folder.text, name, error) &&
                      song_read(song, file_document(&asset), &playlist->instruments, error);
    file_free(&asset);
    if (!good) {
        free(song);
        return false;
    }
    playlist->songs[tune] = song;
    return true;
}

void playlist_drop(Playlist *playlist, Tune tune) {
    if (has_song(tune)) {
        free(playlist->songs[tune]);
        playlist->songs[tune] = NULL;
    }
}

const Song *playlist_song(const Playlist *playlist, Tune tune) {
    return has_song(tune) ? playlist->songs[tune] : NULL;
}
