#include "keyboard.h"

#include "letters.h"
#include "platform/input_map.h"

_Static_assert((int)KEY_END == (int)SDL_NUM_SCANCODES, "a key's number is its scancode");

static bool is_of_another_alphabet(SDL_Keycode symbol) {
    return symbol >= u'Ͱ' && symbol < SDLK_SCANCODE_MASK;
}

// What the key stands for, whatever is held with it.
static char letter_on(SDL_Keysym key) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    }
    const char latin = letter_plain(SDL_GetKeyName(key.sym));
    if (latin || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) {
        return latin;
    }
    // Keyboards for other alphabets have the Latin letters printed on them too, even where they
    // type punctuation.
    const bool printed = is_of_another_alphabet(key.sym) ||
                         is_of_another_alphabet(SDL_GetKeyFromScancode(SDL_SCANCODE_D));
    return (char)(printed ? 'A' + key.scancode - SDL_SCANCODE_A : '\0');
}

// SDL queues what a key typed straight after its press.
static bool take_text(SDL_Event *text) {
    return SDL_PeepEvents(text, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
           text->type == SDL_TEXTINPUT &&
           SDL_PeepEvents(text, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT) == 1;
}

// Only the text knows of Shift, AltGr, Num Lock and dead keys. Returns false for a letter's key
// that typed nothing, since it is a dead key or part of a letter that is still to come.
static bool read_typed_letter(char *letter) {
    SDL_Event event;
    if (!take_text(&event) || letter_is_accent(event.text.text)) {
        return *letter == '\0';
    }
    const char typed = letter_plain(event.text.text);
    if (typed) {
        *letter = typed;
    }
    return true;
}

// A key such as Keypad 0 or Ö keeps a binding that the initials' screen needs, since its letter or
// digit has another key.
static bool is_spared_from_typing(const Bindings *bindings, SDL_Keysym key) {
    const Command commands[] = {COMMAND_CONFIRM, COMMAND_BACK, COMMAND_AGAIN, COMMAND_FULLSCREEN};
    bool bound = false;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        bound |= control_gives(bindings, HARDWARE_KEYBOARD, (int)key.scancode, commands[i]);
    }
    return bound && key.scancode > SDL_SCANCODE_0 && !(key.sym >= SDLK_a && key.sym <= SDLK_z);
}

void keyboard_set_typing(Keyboard *keyboard, Typing wanted) {
    if (wanted != keyboard->wanted) {
        *keyboard = (Keyboard){wanted, .typing = wanted != TYPING_NONE};
        (keyboard->typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

// Windows reports AltGr as Ctrl and Alt.
static bool asks_to_paste(SDL_Keysym key) {
    return (letter_on(key) == 'V' && (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT)) ||
           (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT));
}

// Only keys that type nothing press, and they do what is printed on them whatever is bound.
static bool read_editing_key(const SDL_KeyboardEvent *key, Input *input) {
    const Bindings usual = bindings_default();
    const int place = (int)key->keysym.scancode;
    const bool edits = control_duty(HARDWARE_KEYBOARD, place) != DUTY_NONE ||
                       place == KEY_BACKSPACE || place == KEY_KEYPAD_ENTER;
    *input = (Input){INPUT_PRESS, control_buttons(&usual, HARDWARE_KEYBOARD, place),
                     .repeat = key->repeat};
    return edits;
}

static bool read_key(const Keyboard *keyboard, const Bindings *bindings,
                     const SDL_KeyboardEvent *key, Input *input) {
    const SDL_Scancode place = key->keysym.scancode;
    const bool enter = place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER;
    if (enter && (key->keysym.mod & KMOD_ALT)) {
        *input = (Input){.kind = INPUT_FULLSCREEN};
        return !key->repeat;
    }
    if (place == SDL_SCANCODE_TAB && (key->keysym.mod & (KMOD_ALT | KMOD_GUI))) {
        return false; // that is the desktop's, for switching windows
    }
    if (keyboard->wanted == TYPING_TEXT && asks_to_paste(key->keysym)) {
        *input = (Input){.kind = INPUT_PASTE};
        return !key->repeat;
    }
    if (keyboard->wanted == TYPING_TEXT) {
        return read_editing_key(key, input);
    }
    char letter = letter_on(key->keysym);
    const bool whole = !keyboard->typing || read_typed_letter(&letter);
    if (is_spared_from_typing(bindings, key->keysym)) {
        letter = '\0';
    } else if (!whole) {
        return false;
    }
    *input = (Input){
        .kind = INPUT_PRESS,
        .buttons = control_buttons(bindings, HARDWARE_KEYBOARD, (int)place),
        .repeat = key->repeat,
        .letter = letter,
        .hardware = HARDWARE_KEYBOARD,
        .control = (int)place,
    };
    if (input->buttons || input->letter) {
        return true;
    }
    input->kind = INPUT_STRAY;
    return !key->repeat && place != SDL_SCANCODE_UNKNOWN;
}

bool keyboard_read(Keyboard *keyboard, const Bindings *bindings, const SDL_Event *event,
                   Input *input) {
    if (event->type == SDL_KEYDOWN) {
        return read_key(keyboard, bindings, &event->key, input);
    }
    if (keyboard->wanted == TYPING_TEXT) {
        const bool settled = event->type == SDL_TEXTINPUT;
        *input = (Input){.kind = settled ? INPUT_TEXT : INPUT_COMPOSING};
        SDL_strlcpy(input->text, settled ? event->text.text : event->edit.text, sizeof input->text);
        return true;
    }
    if (event->type == SDL_TEXTINPUT) { // the end of a dead key's letter can come with no press
        *input = (Input){INPUT_PRESS, .letter = letter_plain(event->text.text)};
        return keyboard->typing && input->letter;
    }
    if (event->edit.text[0] != '\0') { // an input method, which would swallow every letter
        keyboard->typing = false;
        SDL_StopTextInput();
    }
    return false;
}
