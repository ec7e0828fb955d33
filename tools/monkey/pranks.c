#include "pranks.h"

#include "virtual_pad.h"

static int roll(Hands *hands, int sides) {
    return rng_below(&hands->visit->rng, sides);
}

void prank_menu_key(Hands *hands) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    visit_tap(keys[roll(hands, COUNT_OF(keys))]);
}

void prank_key(Hands *hands) {
    const int range = roll(hands, 8) == 0 ? SDL_NUM_SCANCODES : SDL_SCANCODE_KP_PERIOD;
    const SDL_Scancode key = (SDL_Scancode)roll(hands, range);
    const Uint32 type = roll(hands, 4) == 0 ? SDL_KEYUP : SDL_KEYDOWN;
    const Uint16 modifiers = roll(hands, 20) == 0 ? KMOD_LALT : 0;
    visit_key(key, type, modifiers, roll(hands, 5) == 0);
}

static void unplug(SDL_Joystick **pad) {
    if (*pad) {
        virtual_pad_detach(*pad);
        *pad = NULL;
    }
}

void hands_unplug(Hands *hands) {
    for (int i = 0; i < PADS_MAX; i++) {
        unplug(&hands->pads[i]);
    }
}

void prank_pad(Hands *hands) {
    SDL_Joystick **pad = &hands->pads[roll(hands, PADS_MAX)];
    if (!*pad) {
        *pad = roll(hands, 8) == 0 ? virtual_flight_stick_attach() : virtual_pad_attach();
    } else if (roll(hands, 3) == 0) {
        const int axis = roll(hands, SDL_CONTROLLER_AXIS_MAX);
        SDL_JoystickSetVirtualAxis(*pad, axis, (Sint16)(roll(hands, UINT16_MAX + 1) + INT16_MIN));
    } else {
        const int button = roll(hands, SDL_CONTROLLER_BUTTON_MISC1);
        SDL_JoystickSetVirtualButton(*pad, button, !SDL_JoystickGetButton(*pad, button));
    }
}

void prank_mouse(Hands *hands) {
    enum { OUTSIDE = 10 };
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(hands->visit->game.window.handle, &width, &height);
    const int x = roll(hands, width + 2 * OUTSIDE) - OUTSIDE;
    const int y = roll(hands, height + 2 * OUTSIDE) - OUTSIDE;
    const int kind = roll(hands, 10);
    const Uint8 button = kind < 8 ? SDL_BUTTON_LEFT : (Uint8)(1 + roll(hands, 6));
    SDL_Event event = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = button, .clicks = 1, .x = x, .y = y}};
    if (kind == 0) {
        event.wheel = (SDL_MouseWheelEvent){SDL_MOUSEWHEEL, .y = roll(hands, 5) - 2};
    } else if (kind < 3) {
        event.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1};
    }
    SDL_PushEvent(&event);
}

static void drop_a_file(Hands *hands) {
    static const char *const files[] = {ASSET_FOLDER "/rules/house/happy-hour.ini",
                                        ASSET_FOLDER "/MANIFEST.md", ASSET_FOLDER, ""};
    // sdl2-compat loses the path of a drop that is pushed on to its queue.
    app_take(&hands->visit->game.app,
             &(Input){INPUT_DROP, .path = files[roll(hands, COUNT_OF(files))]});
}

void prank_desk(Hands *hands) {
    static const Uint8 changes[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                    SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_EXPOSED};
    const int kind = roll(hands, 100);
    if (kind < 6) {
        drop_a_file(hands);
    } else if (kind < 50) {
        unplug(&hands->pads[roll(hands, PADS_MAX)]);
    } else {
        SDL_PushEvent(&(SDL_Event){
            .window = {SDL_WINDOWEVENT, .event = changes[roll(hands, COUNT_OF(changes))]}});
    }
}

void prank_window(Hands *hands) {
    const int width = WINDOW_WIDTH_MIN + roll(hands, 160);
    const int height = WINDOW_HEIGHT_MIN + roll(hands, 160);
    if (roll(hands, 5) == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    } else {
        SDL_SetWindowSize(hands->visit->game.window.handle, width, height);
    }
}
