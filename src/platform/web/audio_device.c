// The browser keeps the device, and SDL wakes it at the first press.
#include "platform/audio_device.h"

#include "platform/subsystems.h"

#include <stdlib.h>

// It is filled between frames, so it must outlast a slow one.
enum { PAGE_BUFFER_FRAMES = 4 * AUDIO_BUFFER_FRAMES };

struct AudioDevice {
    AudioSource source;
    SDL_AudioDeviceID id;
};

static void fill_stream(void *context, Uint8 *stream, int bytes) {
    const AudioSource *source = context;
    SDL_memset(stream, 0, (size_t)bytes);
    source->fill(source->context, (AudioFrame *)(void *)stream, bytes / (int)sizeof(AudioFrame));
}

AudioDevice *audio_device_open(AudioSource source, Error *silence) {
    AudioDevice *device = allocate(sizeof *device);
    device->source = source;
    const SDL_AudioSpec wanted = {SAMPLE_RATE,
                                  AUDIO_S16SYS,
                                  2,
                                  .samples = PAGE_BUFFER_FRAMES,
                                  .callback = fill_stream,
                                  .userdata = &device->source};
    if (subsystems_start(SDL_INIT_AUDIO)) {
        device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (device->id == 0) {
        error_set(silence, "%s", SDL_GetError());
    } else {
        source.resume(source.context);
        SDL_PauseAudioDevice(device->id, 0);
    }
    return device;
}

void audio_device_close(AudioDevice *device) {
    if (audio_device_is_playing(device)) {
        SDL_CloseAudioDevice(device->id);
    }
    free(device);
}

bool audio_device_is_playing(const AudioDevice *device) {
    return device && device->id != 0;
}
