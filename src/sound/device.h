// The audio device. A process can have only one open.
#pragma once

#include "core/problem.h"
#include "limiter.h"

enum { DEVICE_BUFFER_FRAMES = 512 }; // 10.7 ms

// Called on the audio thread.
typedef void (*DeviceFill)(void *context, Frame *frames, int count);

typedef struct {
    DeviceFill fill;
    void *context;
} Device;

// `device` must stay where it is until it is closed.
bool device_open(Device *device, Problem *problem);

// Once this returns, `fill` is not running and will not be called again.
void device_close(void);
