// Which songs are in memory, and when. The test plays the parts of both threads.
#include "mailbox.h"
#include "recording.h"
#include "scratch.h"

#include <SDL.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct {
    Playlist *playlist;
    Mixer *mixer;
    Mailbox mailbox;
    Tune latest;
} Threads;

static void threads_open(Threads *threads) {
    Error error;
    threads->playlist = playlist_load(ASSET_FOLDER, &error);
    assert_non_null(threads->playlist);
    threads->mixer = mixer_playing(threads->playlist, TUNE_NONE, ZONE_1X);
    threads->latest = TUNE_NONE;
    mailbox_start(&threads->mailbox);
}

static void threads_close(Threads *threads) {
    free(threads->mixer);
    playlist_free(threads->playlist);
}

static void ask_for(Threads *threads, Tune tune) {
    Error error;
    assert_succeeds(playlist_fetch(threads->playlist, tune, &error), error);
    mailbox_post_tune(&threads->mailbox, tune);
    threads->latest = tune;
}

// Plays that many buffers of 0.1 s, and returns a bit for each tune still in memory.
static unsigned kept_after(Threads *threads, int buffers) {
    for (int i = 0; i < buffers; i++) {
        mailbox_deliver(&threads->mailbox, threads->mixer);
        mailbox_drop_spent_songs(&threads->mailbox, threads->playlist, threads->latest);
        measure(threads->mixer, 0.1);
    }
    mailbox_drop_spent_songs(&threads->mailbox, threads->playlist, threads->latest);
    unsigned kept = 0;
    for (Tune tune = TUNE_NONE; tune < TUNE_COUNT; tune++) {
        kept |= playlist_song(threads->playlist, tune) ? 1U << tune : 0;
    }
    return kept;
}

TEST(only_the_playing_tune_and_the_fading_one_are_kept) {
    Threads threads;
    threads_open(&threads);
    assert_int_equal(kept_after(&threads, 0), 0);
    ask_for(&threads, TUNE_ALLEY);
    assert_int_equal(kept_after(&threads, 1), 1U << TUNE_ALLEY);
    ask_for(&threads, TUNE_YACHT);
    assert_int_equal(kept_after(&threads, 2), 1U << TUNE_ALLEY | 1U << TUNE_YACHT);
    assert_int_equal(kept_after(&threads, 6), 1U << TUNE_YACHT);
    ask_for(&threads, TUNE_NONE);
    assert_int_equal(kept_after(&threads, 10), 0);

    // Effects are still in the key of a tune that has gone.
    mixer_play(threads.mixer, CUE_ADMIT, 1);
    assert_above(measure(threads.mixer, 0.1).rms, -32);
    threads_close(&threads);
}

TEST(a_tune_that_is_passed_over_is_kept_until_the_mixer_knows) {
    Threads threads;
    threads_open(&threads);
    ask_for(&threads, TUNE_ALLEY);
    kept_after(&threads, 1);
    ask_for(&threads, TUNE_YACHT);
    kept_after(&threads, 1);
    ask_for(&threads, TUNE_PALACE);
    assert_true(kept_after(&threads, 0) & 1U << TUNE_YACHT);
    assert_int_equal(kept_after(&threads, 1), 1U << TUNE_ALLEY | 1U << TUNE_PALACE);
    ask_for(&threads, TUNE_ALLEY);
    assert_int_equal(kept_after(&threads, 6), 1U << TUNE_ALLEY);
    threads_close(&threads);
}

static void copy_songs(void) {
    assert_int_equal(mkdir(scratch_path("audio").text, 0700), 0);
    for (int i = 0; i <= TUNE_COUNT; i++) {
        const char *name = i == TUNE_NONE    ? "instruments"
                           : i == TUNE_COUNT ? "effects"
                                             : tune_ids[i];
        char from[sizeof(Path)];
        snprintf(from, sizeof from, "%s/audio/%s.ini", ASSET_FOLDER, name);
        scratch_copy(from, from + sizeof ASSET_FOLDER);
    }
}

static void keep_message(void *context, __attribute__((unused)) int category,
                         __attribute__((unused)) SDL_LogPriority priority, const char *message) {
    error_set(context, "%s", message);
}

TEST(a_damaged_song_is_named_at_launch_or_when_it_is_next_played) {
    static const char damage[] = "[tune]\ntempo = 900\n";
    static const char cause[] = "audio/palace.ini:2: tempo must be";
    static Error logged;
    Error error;
    copy_songs();
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Sound *sound = sound_open(scratch_folder(), &error);
    assert_non_null(sound);
    scratch_write("audio/palace.ini", damage, strlen(damage));
    SDL_LogSetOutputFunction(keep_message, &logged);
    sound_play_tune(sound, TUNE_PALACE);
    assert_contains(logged.text, cause);
    assert_above(sound_advance(sound, 0.1), 0.01);
    sound_close(sound);
    assert_fails_with(sound_open(scratch_folder(), &error), error, cause);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_playing_tune_and_the_fading_one_are_kept),
        cmocka_unit_test(a_tune_that_is_passed_over_is_kept_until_the_mixer_knows),
        SCRATCH_TEST(a_damaged_song_is_named_at_launch_or_when_it_is_next_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
