#include "device.h"

#include <SDL.h>
#include <SDL_mixer.h>

static void fill_stream(void *context, Uint8 *stream, int bytes) {
    const Device *device = context;
    device->fill(device->context, (Frame *)(void *)stream, bytes / (int)sizeof(Frame));
}

bool device_open(Device *device, Problem *problem) {
    // On its own, since SDL_Init fails as a whole when audio does.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return problem_set(problem, "%s", SDL_GetError());
    }
    // No changes are allowed, so SDL converts to whatever the hardware wants.
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, DEVICE_BUFFER_FRAMES, NULL, 0) != 0) {
        problem_set(problem, "%s", Mix_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_HookMusic(fill_stream, device);
    return true;
}

void device_close(void) {
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
