// The audio device, kept open by a thread of its own: one that is lost or missing is looked for
// until it is there. A process can have only one.
#pragma once

#include "base/error.h"

enum {
    SAMPLE_RATE = 48000,
    AUDIO_BUFFER_FRAMES = 512, // 10.7 ms
};

typedef struct {
    int16_t left;
    int16_t right;
} AudioFrame;

typedef struct AudioDevice AudioDevice;

// Neither is called on the main thread, and they never run together.
typedef struct {
    void (*resume)(void *context); // before the first `fill` of each opening
    void (*fill)(void *context, AudioFrame *frames, int count);
    void *context;
} AudioSource;

// Waits for the first try, and sets `silence` if that fails. NULL if there is no thread to be had.
AudioDevice *audio_device_open(AudioSource source, Error *silence);

// Once this returns, the source is not running and will not be called again. Both take NULL.
void audio_device_close(AudioDevice *device);
bool audio_device_is_playing(const AudioDevice *device);
