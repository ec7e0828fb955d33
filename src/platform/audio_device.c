#include "platform/audio_device.h"

#include "platform/subsystems.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LOOK_EVERY_MS = 500 };

struct AudioDevice {
    AudioSource source;
    SDL_Thread *watcher;
    SDL_sem *tried; // posted once, after the first try
    SDL_sem *closing;
    Error *silence; // the opener's, until `tried`
    atomic_bool playing;
    atomic_bool lost;

    // The watcher's.
    SDL_AudioDeviceID id;
    bool started;   // SDL's audio
    int outputs;    // how many the system listed at the last look
    unsigned looks; // since that changed
};

static void fill_stream(void *context, Uint8 *stream, int bytes) {
    const AudioSource *source = context;
    SDL_memset(stream, 0, (size_t)bytes);
    source->fill(source->context, (AudioFrame *)(void *)stream, bytes / (int)sizeof(AudioFrame));
}

static int notice_loss(void *context, SDL_Event *event) {
    AudioDevice *device = context;
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        atomic_store(&device->lost, true);
    }
    return 0;
}

static bool start_audio(AudioDevice *device) {
    device->started = subsystems_start(SDL_INIT_AUDIO);
    if (device->started) {
        SDL_AddEventWatch(notice_loss, device);
        device->looks = 0;
    }
    return device->started;
}

// The whole of SDL's audio is stopped, as its link to a sound server does not outlive the server.
static void stop_audio(AudioDevice *device) {
    if (atomic_exchange(&device->playing, false)) {
        SDL_CloseAudioDevice(device->id);
    }
    if (device->started) {
        SDL_DelEventWatch(notice_loss, device);
        subsystems_stop(SDL_INIT_AUDIO);
        device->started = false;
    }
}

// ALSA prints a page of errors for each failure, so while the outputs stay the same, each try waits
// twice as long as the last.
static bool worth_a_try(AudioDevice *device) {
    const int outputs = SDL_GetNumAudioDevices(0);
    const unsigned looks = outputs == device->outputs ? device->looks : 0;
    device->outputs = outputs;
    device->looks = looks + 1;
    return looks == 0 || (outputs != 0 && (looks & (looks - 1)) == 0);
}

static bool try_to_play(AudioDevice *device) {
    if ((!device->started && !start_audio(device)) || !worth_a_try(device)) {
        return false;
    }
    atomic_store(&device->lost, false);
    // No changes are allowed, so SDL converts to whatever the hardware wants.
    const SDL_AudioSpec wanted = {SAMPLE_RATE,
                                  AUDIO_S16SYS,
                                  2,
                                  .samples = AUDIO_BUFFER_FRAMES,
                                  .callback = fill_stream,
                                  .userdata = &device->source};
    device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device->id == 0) {
        return false;
    }
    // A sound server that restarts is then waited for, and not passed over for a lesser driver.
    SDL_SetHint("SDL_AUDIODRIVER", SDL_GetCurrentAudioDriver());
    device->source.resume(device->source.context);
    SDL_PauseAudioDevice(device->id, 0);
    atomic_store(&device->playing, true);
    return true;
}

static int keep_open(void *context) {
    AudioDevice *device = context;
    if (!try_to_play(device)) {
        error_set(device->silence, "%s", SDL_GetError());
    }
    SDL_SemPost(device->tried);
    while (SDL_SemWaitTimeout(device->closing, LOOK_EVERY_MS) == SDL_MUTEX_TIMEDOUT) {
        if (!audio_device_is_playing(device)) {
            try_to_play(device);
        } else if (atomic_load(&device->lost)) {
            stop_audio(device);
        }
    }
    stop_audio(device);
    return 0;
}

AudioDevice *audio_device_open(AudioSource source, Error *silence) {
    AudioDevice *device = allocate(sizeof *device);
    *device = (AudioDevice){source, .tried = SDL_CreateSemaphore(0),
                            .closing = SDL_CreateSemaphore(0), .silence = silence};
    if (device->tried && device->closing) {
        device->watcher = SDL_CreateThread(keep_open, "audio watcher", device);
    }
    if (!device->watcher) {
        audio_device_close(device);
        error_set(silence, "cannot start a thread for the sound");
        return NULL;
    }
    SDL_SemWait(device->tried);
    return device;
}

void audio_device_close(AudioDevice *device) {
    if (device) {
        SDL_SemPost(device->closing);
        SDL_WaitThread(device->watcher, NULL);
        SDL_DestroySemaphore(device->tried);
        SDL_DestroySemaphore(device->closing);
        free(device);
    }
}

bool audio_device_is_playing(const AudioDevice *device) {
    return device && atomic_load(&device->playing);
}
