#include "sound/sound.h"

#include "beat_clock.h"
#include "mailbox.h"

#include <SDL.h>
#include <stdlib.h>

// From the end of what was last rendered to the ear: that buffer, and on average half of another.
static const double latency_seconds = 1.5 * AUDIO_BUFFER_FRAMES / SAMPLE_RATE;

struct Sound {
    Playlist *playlist;
    AudioDevice *device; // NULL while asleep
    Error silence_reason;

    // The main thread's.
    Tune tune;
    MixerControls controls;
    int tempo;
    double beats;
    bool asleep;
    bool was_playing; // as it fell asleep
    bool slept;       // since the last frame that was awake

    // The audio thread's, while the device is open.
    Mixer mixer;

    // Shared.
    Mailbox mailbox;
    atomic_int heard_milli; // thousandths of the way through a beat
};

static void fill(void *context, AudioFrame *frames, int count) {
    Sound *sound = context;
    mailbox_deliver(&sound->mailbox, &sound->mixer);
    mixer_render(&sound->mixer, frames, count);
    const double heard =
        mixer_beats(&sound->mixer) - latency_seconds * sound->mixer.sequencer.tempo / 60;
    atomic_store(&sound->heard_milli, (int)(1000 * (heard - floor(heard))));
}

static void resume(void *context) {
    Sound *sound = context;
    mailbox_drop_cues(&sound->mailbox);
    mixer_fade_in(&sound->mixer);
}

static void open_device(Sound *sound) {
    error_set(&sound->silence_reason, "the sound device has gone"); // unless there never is one
    sound->device = audio_device_open((AudioSource){resume, fill, sound}, &sound->silence_reason);
}

Sound *sound_open(const char *asset_folder, Error *error) {
    Playlist *playlist = playlist_load(asset_folder, error);
    if (!playlist) {
        return NULL;
    }
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        playlist_free(playlist);
        error_set(error, "out of memory for the synthesiser");
        return NULL;
    }
    sound->playlist = playlist;
    mixer_start(&sound->mixer, playlist);
    sound->controls = mixer_controls_at_start;
    sound->tempo = IDLE_TEMPO;
    mailbox_start(&sound->mailbox);
    atomic_init(&sound->heard_milli, 0);
    open_device(sound);
    return sound;
}

void sound_close(Sound *sound) {
    if (!sound) {
        return;
    }
    audio_device_close(sound->device);
    playlist_free(sound->playlist);
    free(sound);
}

const char *sound_silence_reason(const Sound *sound) {
    const bool playing =
        sound->asleep ? sound->was_playing : audio_device_is_playing(sound->device);
    return playing ? NULL : sound->silence_reason.text;
}

void sound_play_tune(Sound *sound, Tune tune) {
    if (tune == sound->tune) {
        return;
    }
    Error error;
    if (!playlist_fetch(sound->playlist, tune, &error)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", error.text);
    }
    const Song *song = playlist_song(sound->playlist, tune);
    if (song) {
        sound->tempo = song->tempo;
    }
    sound->tune = tune;
    mailbox_post_tune(&sound->mailbox, song ? tune : TUNE_NONE);
}

void sound_set_zone(Sound *sound, Zone zone) {
    sound->controls.zone = (uint8_t)int_clamp((int)zone, ZONE_DANGER, ZONE_4X);
    mailbox_post_controls(&sound->mailbox, sound->controls);
}

void sound_set_paused(Sound *sound, bool paused) {
    sound->controls.paused = paused;
    mailbox_post_controls(&sound->mailbox, sound->controls);
}

void sound_set_muted(Sound *sound, bool muted) {
    sound->controls.muted = muted;
    mailbox_post_controls(&sound->mailbox, sound->controls);
}

void sound_set_asleep(Sound *sound, bool asleep) {
    if (asleep == sound->asleep) {
        return;
    }
    sound->asleep = asleep;
    sound->slept = true;
    if (asleep) {
        // Closed, because SDL keeps waking the thread of a device that is only paused.
        sound->was_playing = audio_device_is_playing(sound->device);
        audio_device_close(sound->device);
        sound->device = NULL;
    } else {
        open_device(sound);
    }
}

void sound_set_volumes(Sound *sound, int music, int effects) {
    sound->controls.music = (uint8_t)int_clamp(music, 0, 100);
    sound->controls.effects = (uint8_t)int_clamp(effects, 0, 100);
    mailbox_post_controls(&sound->mailbox, sound->controls);
}

void sound_play_at(Sound *sound, Cue cue, int detail, float pan) {
    if (audio_device_is_playing(sound->device)) {
        mailbox_post_cue(&sound->mailbox, (PostedCue){cue, detail, pan});
    }
}

double sound_advance(Sound *sound, double seconds) {
    mailbox_drop_spent_songs(&sound->mailbox, sound->playlist, sound->tune);
    if (sound->slept) {
        // The frame that wakes is skipped too, since its `seconds` may cover the whole sleep.
        sound->slept = sound->asleep;
        return sound->beats;
    }
    const double heard = atomic_load(&sound->heard_milli) / 1000.0;
    sound->beats = audio_device_is_playing(sound->device)
                       ? beat_clock_follow(sound->beats, seconds, sound->tempo, heard)
                       : beat_clock_run(sound->beats, seconds, sound->tempo);
    return sound->beats;
}
