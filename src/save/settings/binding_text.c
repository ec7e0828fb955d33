// The names of keys and pad controls in the settings file. A key is named after its place on a US
// keyboard, and in words, since a comma or a semicolon would not survive in a list in an INI file.
#include "save/bindings.h"

#include "base/language.h"
#include "base/safe_text.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *legend; // NULL if the name is short enough
    const char *others; // more names that are read, with spaces between them
} Names;

// Letters, digits and F keys follow from their numbers.
static const Names key_names[] = {
    [40] = {MARKED("Enter"), .others = "return"},
    [41] = {"Escape", .legend = "Esc"},
    [42] = {MARKED("Backspace"), .legend = "Bksp"},
    [43] = {.name = "Tab"},
    [44] = {MARKED("Space"), .others = "spacebar"},
    [45] = {"Minus", .legend = "-", .others = "hyphen dash"},
    [46] = {"Equals", .legend = "=", .others = "equal"},
    [47] = {"Left Bracket", .legend = "[", .others = "bracketleft"},
    [48] = {"Right Bracket", .legend = "]", .others = "bracketright"},
    [49] = {"Backslash", .legend = "\\"},
    [51] = {"Semicolon", .legend = ";"},
    [52] = {"Apostrophe", .legend = "'", .others = "quote"},
    [53] = {"Grave", .legend = "`", .others = "backtick backquote tilde"},
    [54] = {"Comma", .legend = ","},
    [55] = {"Period", .legend = ".", .others = "fullstop dot"},
    [56] = {"Slash", .legend = "/"},
    [57] = {"Caps Lock", .legend = "Caps"},
    [70] = {"Print Screen", .legend = "PrtSc"},
    [71] = {"Scroll Lock", .legend = "ScrLk"},
    [72] = {"Pause", .others = "break"},
    [73] = {"Insert", .legend = "Ins"},
    [74] = {.name = "Home"},
    [75] = {"Page Up", .legend = "PgUp"},
    [76] = {MARKED("Delete"), .legend = "Del"},
    [77] = {.name = "End"},
    [78] = {"Page Down", .legend = "PgDn"},
    [79] = {"Right", .others = "rightarrow arrowright"},
    [80] = {"Left", .others = "leftarrow arrowleft"},
    [81] = {"Down", .others = "downarrow arrowdown"},
    [82] = {"Up", .others = "uparrow arrowup"},
    [83] = {"Num Lock", .legend = "NumLk"},
    [84] = {"Keypad Divide", .legend = "Num /", .others = "numslash"},
    [85] = {"Keypad Multiply", .legend = "Num *"},
    [86] = {"Keypad Minus", .legend = "Num -"},
    [87] = {"Keypad Plus", .legend = "Num +"},
    [88] = {"Keypad Enter", .legend = "Num Ent"},
    [89] = {"Keypad 1", .legend = "Num 1"},
    [90] = {"Keypad 2", .legend = "Num 2"},
    [91] = {"Keypad 3", .legend = "Num 3"},
    [92] = {"Keypad 4", .legend = "Num 4"},
    [93] = {"Keypad 5", .legend = "Num 5"},
    [94] = {"Keypad 6", .legend = "Num 6"},
    [95] = {"Keypad 7", .legend = "Num 7"},
    [96] = {"Keypad 8", .legend = "Num 8"},
    [97] = {"Keypad 9", .legend = "Num 9"},
    [98] = {"Keypad 0", .legend = "Num 0"},
    [99] = {"Keypad Period", .legend = "Num .", .others = "numdot"},
    [100] = {"ISO Backslash", .legend = "ISO \\", .others = "nonusbackslash"},
    [101] = {"Menu", .others = "application"},
    [224] = {"Left Ctrl", .legend = MARKED("L Ctrl"), .others = "ctrl control leftcontrol"},
    [225] = {"Left Shift", .legend = MARKED("L Shift"), .others = "shift"},
    [226] = {"Left Alt", .legend = "L Alt", .others = "alt option"},
    [227] = {"Left Super", .legend = "L Super", .others = "leftgui leftwindows leftcommand"},
    [228] = {"Right Ctrl", .legend = MARKED("R Ctrl"), .others = "rightcontrol"},
    [229] = {"Right Shift", .legend = MARKED("R Shift")},
    [230] = {"Right Alt", .legend = "R Alt", .others = "altgr"},
    [231] = {"Right Super", .legend = "R Super", .others = "rightgui rightwindows rightcommand"},
};

static const Names pad_names[PAD_CONTROL_END] = {
    [PAD_A] = {"a", .others = "cross"},
    [PAD_B] = {"b", .others = "circle"},
    [PAD_X] = {"x", .others = "square"},
    [PAD_Y] = {"y", .others = "triangle"},
    [PAD_BACK] = {"back", .others = "select view share minus"},
    [PAD_GUIDE] = {"guide", .others = "home"},
    [PAD_START] = {"start", .others = "menu options plus"},
    [PAD_LEFT_STICK] = {"left-stick", .others = "l3 ls leftstickclick"},
    [PAD_RIGHT_STICK] = {"right-stick", .others = "r3 rs rightstickclick"},
    [PAD_LEFT_SHOULDER] = {"left-shoulder", .others = "l l1 lb leftbumper"},
    [PAD_RIGHT_SHOULDER] = {"right-shoulder", .others = "r r1 rb rightbumper"},
    [PAD_UP] = {"dpad-up", .others = "dpup up"},
    [PAD_DOWN] = {"dpad-down", .others = "dpdown down"},
    [PAD_LEFT] = {"dpad-left", .others = "dpleft left"},
    [PAD_RIGHT] = {"dpad-right", .others = "dpright right"},
    [PAD_MISC] = {"misc", .others = "misc1"},
    [PAD_PADDLE_1] = {.name = "paddle-1"},
    [PAD_PADDLE_2] = {.name = "paddle-2"},
    [PAD_PADDLE_3] = {.name = "paddle-3"},
    [PAD_PADDLE_4] = {.name = "paddle-4"},
    [PAD_TOUCHPAD] = {.name = "touchpad"},
    [PAD_STICK_UP] = {"stick-up", .others = "leftstickup -lefty"},
    [PAD_STICK_DOWN] = {"stick-down", .others = "leftstickdown +lefty"},
    [PAD_STICK_LEFT] = {"stick-left", .others = "leftstickleft -leftx"},
    [PAD_STICK_RIGHT] = {"stick-right", .others = "leftstickright +leftx"},
    [PAD_RIGHT_STICK_UP] = {"right-stick-up", .others = "-righty"},
    [PAD_RIGHT_STICK_DOWN] = {"right-stick-down", .others = "+righty"},
    [PAD_RIGHT_STICK_LEFT] = {"right-stick-left", .others = "-rightx"},
    [PAD_RIGHT_STICK_RIGHT] = {"right-stick-right", .others = "+rightx"},
    [PAD_LEFT_TRIGGER] = {"left-trigger", .others = "l2 lt zl"},
    [PAD_RIGHT_TRIGGER] = {"right-trigger", .others = "r2 rt zr"},
};

enum { KEY_F1 = 58, KEY_F13 = 104, F_KEYS_IN_A_ROW = 12 };

static Names names_of(Hardware hardware, int control) {
    if (hardware == HARDWARE_PAD) {
        return pad_names[control];
    }
    return control < COUNT_OF(key_names) ? key_names[control] : (Names){0};
}

// A key that has no name is given by its number, after `unnamed`.
static BindingText spell(const char *name, int key, const char *unnamed) {
    BindingText spelt;
    if (name) {
        snprintf(spelt.text, sizeof spelt.text, "%s", name);
    } else if (key >= KEY_A && key <= KEY_0) {
        snprintf(spelt.text, sizeof spelt.text, "%c",
                 "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"[key - KEY_A]);
    } else if (key >= KEY_F1 && key < KEY_F1 + F_KEYS_IN_A_ROW) {
        snprintf(spelt.text, sizeof spelt.text, "F%d", key - KEY_F1 + 1);
    } else if (key >= KEY_F13 && key < KEY_F13 + F_KEYS_IN_A_ROW) {
        snprintf(spelt.text, sizeof spelt.text, "F%d", key - KEY_F13 + 13);
    } else {
        snprintf(spelt.text, sizeof spelt.text, "%s%d", unnamed, key);
    }
    return spelt;
}

static BindingText control_name(Hardware hardware, int control) {
    return spell(names_of(hardware, control).name, control, "Scancode ");
}

BindingText key_legend(int key) {
    const Names names = names_of(HARDWARE_KEYBOARD, key);
    return spell(names.legend ? names.legend : names.name, key, "#");
}

BindingText binding_text(Hardware hardware, Binding binding) {
    BindingText list = {"none"};
    size_t length = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (binding.controls[slot] != UNBOUND) {
            snprintf(list.text + length, sizeof list.text - length, "%s%s", length > 0 ? ", " : "",
                     control_name(hardware, binding.controls[slot]).text);
            length = strlen(list.text);
        }
    }
    return list;
}

// In lower case, without what joins its words, and with one way to say "keypad". A hyphen at either
// end is a minus sign.
static BindingText squeezed(Word word) {
    static const char no_break_space[] = "\xc2\xa0";
    static const char *const keypads[] = {"keypad", "numpad", "kp"};
    BindingText name;
    word_copy_lower(word, name.text, sizeof name.text);
    size_t length = 0;
    for (const char *letter = name.text; *letter; letter++) {
        const bool joins = strchr(" \t_", *letter) || (*letter == '-' && length > 0 && letter[1]);
        if (strncmp(letter, no_break_space, strlen(no_break_space)) == 0) {
            letter += strlen(no_break_space) - 1;
        } else if (!joins) {
            name.text[length++] = *letter;
        }
    }
    name.text[length] = '\0';
    for (int i = 0; i < COUNT_OF(keypads); i++) {
        if (strncmp(name.text, keypads[i], strlen(keypads[i])) == 0) {
            const BindingText whole = name;
            snprintf(name.text, sizeof name.text, "num%s", whole.text + strlen(keypads[i]));
        }
    }
    return name;
}

static bool is_called(Hardware hardware, int control, const char *wanted) {
    const Names names = names_of(hardware, control);
    bool called =
        strcmp(squeezed(word_of(control_name(hardware, control).text)).text, wanted) == 0 ||
        (names.legend && strcmp(squeezed(word_of(names.legend)).text, wanted) == 0);
    Word others = word_of(names.others ? names.others : "");
    for (Word other; !called && word_split(&others, " ", &other);) {
        called = word_is(other, wanted);
    }
    return called;
}

static int control_called(Hardware hardware, Word name) {
    static const char by_number[] = "scancode";
    const BindingText wanted = squeezed(name);
    uint64_t number = 0;
    if (hardware == HARDWARE_KEYBOARD && strncmp(wanted.text, by_number, strlen(by_number)) == 0 &&
        word_to_unsigned(word_of(wanted.text + strlen(by_number)), &number)) {
        return number < KEY_END ? (int)number : UNBOUND;
    }
    const int end = hardware == HARDWARE_PAD ? PAD_CONTROL_END : COUNT_OF(key_names);
    for (int control = 1; control < end; control++) {
        if (is_called(hardware, control, wanted.text)) {
            return control;
        }
    }
    return UNBOUND;
}

static bool refuse_name(Hardware hardware, Word name, Error *error) {
    BindingText typed;
    char shown[40];
    word_copy(name, typed.text, sizeof typed.text);
    safe_text_copy(typed.text, shown, sizeof shown);
    if (hardware == HARDWARE_PAD) {
        return error_set(error,
                         "no pad control is called '%s': use names such as a, dpad-left, "
                         "stick-up or right-trigger, with commas between them",
                         shown);
    }
    return error_set(error,
                     "no key is called '%s': use a US keyboard's names, such as D, Space, Left "
                     "Shift or Keypad 4, with commas between them",
                     shown);
}

bool binding_read(Hardware hardware, Word value, Binding *binding, Error *error) {
    Binding read = {{UNBOUND}};
    int count = 0;
    if (word_is(value, ",")) {
        return error_set(error, "a comma goes between names, and its own key is called Comma");
    }
    for (Word name; word_split(&value, ",", &name);) {
        if (name.length == 0 || word_is(name, "none")) {
            continue;
        }
        const int control = control_called(hardware, name);
        if (control == UNBOUND) {
            return refuse_name(hardware, name, error);
        }
        if (binding_slot_of(read, control) >= 0) {
            continue;
        }
        if (count == BINDING_SLOTS) {
            return error_set(error, "a command takes at most %d %s", BINDING_SLOTS,
                             hardware == HARDWARE_PAD ? MESSAGE("pad controls") : MESSAGE("keys"));
        }
        read.controls[count++] = control;
    }
    *binding = read;
    return true;
}
