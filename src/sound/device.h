// The audio device, kept open by a thread of its own: one that is lost or missing is looked for
// until it is there. A process can have only one.
#pragma once

#include "base/error.h"
#include "limiter.h"

enum { DEVICE_BUFFER_FRAMES = 512 }; // 10.7 ms

typedef struct AudioDevice AudioDevice;

// Neither is called on the main thread, and they never run together.
typedef struct {
    void (*resume)(void *context); // before the first `fill` of each opening
    void (*fill)(void *context, Frame *frames, int count);
    void *context;
} DeviceSource;

// Waits for the first try, and sets `silence` if that fails. NULL if there is no thread to be had.
AudioDevice *device_open(DeviceSource source, Error *silence);

// Once this returns, the source is not running and will not be called again. Both take NULL.
void device_close(AudioDevice *device);
bool device_is_playing(const AudioDevice *device);
