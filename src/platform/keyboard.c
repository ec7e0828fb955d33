#include "keyboard.h"

#include "platform/meaning.h"

_Static_assert((int)KEY_END == (int)SDL_NUM_SCANCODES, "a key's number is its scancode");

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

bool keyboard_read(const Bindings *bindings, const SDL_KeyboardEvent *key, Input *input) {
    const SDL_Scancode place = key->keysym.scancode;
    const bool enter = place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER;
    if (enter && (key->keysym.mod & KMOD_ALT)) {
        *input = (Input){.kind = INPUT_FULLSCREEN};
        return !key->repeat;
    }
    if (place == SDL_SCANCODE_TAB && (key->keysym.mod & (KMOD_ALT | KMOD_GUI))) {
        return false; // that is the desktop's, for switching windows
    }
    *input = (Input){
        .kind = INPUT_PRESS,
        .buttons = control_buttons(bindings, HARDWARE_KEYBOARD, (int)place),
        .repeat = key->repeat,
        .letter = letter_of(key->keysym),
        .hardware = HARDWARE_KEYBOARD,
        .control = (int)place,
    };
    if (input->buttons || input->letter) {
        return true;
    }
    input->kind = INPUT_STRAY;
    return !key->repeat && place != SDL_SCANCODE_UNKNOWN;
}

// The capital of a character in the alphabets that the fonts have, or else 0.
static Uint32 capital_of(SDL_Keycode symbol) {
    static const struct {
        SDL_Keycode first;
        SDL_Keycode last;
        int to_capital;
    } ranges[] = {
        {'a', 'z', -32},   {u'à', u'ö', -32}, {u'ø', u'þ', -32}, {u'α', u'ρ', -32},
        {u'σ', u'ω', -32}, {u'а', u'я', -32}, {u'ѐ', u'џ', -80}, {'!', '~', 0},
        {u'¡', u'ſ', 0},   {u'Ύ', u'ώ', 0},   {u'Ѐ', u'ґ', 0},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (symbol >= ranges[i].first && symbol <= ranges[i].last) {
            return (Uint32)(symbol + ranges[i].to_capital);
        }
    }
    return 0;
}

BindingText key_label(int key) {
    const Uint32 capital = capital_of(SDL_GetKeyFromScancode((SDL_Scancode)key));
    BindingText label = key_legend(key);
    if (capital && !(key >= KEY_1 && key <= KEY_0)) { // AZERTY's digits are printed on it too
        SDL_strlcpy(label.text, SDL_GetKeyName((SDL_Keycode)capital), sizeof label.text);
    }
    return label;
}
