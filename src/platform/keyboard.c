#include "keyboard.h"

#include "core/common.h"
#include "platform/controls.h"

static const struct {
    SDL_Scancode key;
    Buttons buttons;
} bindings[] = {
    {SDL_SCANCODE_A, BUTTON_LEFT},         {SDL_SCANCODE_D, BUTTON_RIGHT},
    {SDL_SCANCODE_W, BUTTON_UP},           {SDL_SCANCODE_S, BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, BUTTON_LEFT},      {SDL_SCANCODE_RIGHT, BUTTON_RIGHT},
    {SDL_SCANCODE_UP, BUTTON_UP},          {SDL_SCANCODE_DOWN, BUTTON_DOWN},
    {SDL_SCANCODE_RETURN, BUTTON_CONFIRM}, {SDL_SCANCODE_KP_ENTER, BUTTON_CONFIRM},
    {SDL_SCANCODE_SPACE, BUTTON_CONFIRM},  {SDL_SCANCODE_ESCAPE, BUTTON_BACK | BUTTON_PAUSE},
    {SDL_SCANCODE_P, BUTTON_PAUSE},        {SDL_SCANCODE_BACKSPACE, BUTTON_ERASE},
    {SDL_SCANCODE_TAB, BUTTON_AGAIN},
};

static Buttons buttons_of(SDL_Scancode key) {
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].key == key) {
            return bindings[i].buttons;
        }
    }
    return 0;
}

static char letter_of(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (char)('A' + key.sym - SDLK_a);
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    }
    // Keyboards for other alphabets have the Latin letters printed on them too.
    if (key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return (char)('A' + key.scancode - SDL_SCANCODE_A);
    }
    return '\0';
}

bool keyboard_read(const SDL_KeyboardEvent *key, Input *input) {
    const SDL_Scancode place = key->keysym.scancode;
    const bool enter = place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER;
    if (place == SDL_SCANCODE_F11 || (enter && (key->keysym.mod & KMOD_ALT))) {
        *input = (Input){.kind = INPUT_FULLSCREEN};
        return !key->repeat;
    }
    if (place == SDL_SCANCODE_TAB && (key->keysym.mod & (KMOD_ALT | KMOD_GUI))) {
        return false; // that is the desktop's, for switching windows
    }
    *input = (Input){
        .kind = INPUT_PRESS,
        .buttons = buttons_of(place),
        .repeat = key->repeat,
        .letter = letter_of(key->keysym),
    };
    return input->buttons || input->letter;
}

const char *controls_letter_key(Button direction) {
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].buttons == direction) {
            return SDL_GetKeyName(SDL_GetKeyFromScancode(bindings[i].key));
        }
    }
    return "";
}
