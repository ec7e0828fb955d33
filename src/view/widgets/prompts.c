#include "view/widgets.h"

#include "platform/input_map.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { CAP_SIZE = 32, ARROW_ROOM = 22 };

static const TextStyle cap_style = {TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD};

// In the order of a pad's directions, and then of its face buttons.
typedef enum {
    SIGN_NONE,
    SIGN_UP,
    SIGN_DOWN,
    SIGN_LEFT,
    SIGN_RIGHT,
    SIGN_CROSS,
    SIGN_CIRCLE,
    SIGN_SQUARE,
    SIGN_TRIANGLE
} Sign;

// What is printed on a key or a button: words, a sign, or both.
typedef struct {
    Phrase words;
    Sign sign;
} Cap;

static Cap key_cap(int key) {
    const Duty duty = control_duty(HARDWARE_KEYBOARD, key);
    if (duty >= DUTY_UP && duty <= DUTY_RIGHT) {
        return (Cap){.sign = SIGN_UP + (duty - DUTY_UP)};
    }
    return (Cap){.words = phrase("%s", translated(key_label(key).text))};
}

static bool is_one_of_four(int control, int first) {
    return control >= first && control < first + 4;
}

static Cap pad_cap(Device device, int control) {
    // On an Xbox pad, and on a PlayStation's and a Switch's where they differ.
    static const char *const names[PAD_CONTROL_END][3] = {
        [PAD_A] = {"A"},
        [PAD_B] = {"B"},
        [PAD_X] = {"X"},
        [PAD_Y] = {"Y"},
        [PAD_BACK] = {"View", "Share", "−"},
        [PAD_GUIDE] = {"Guide", "PS", "Home"},
        [PAD_START] = {"Start", "Options", "+"},
        [PAD_LEFT_STICK] = {"LS click", "L3"},
        [PAD_RIGHT_STICK] = {"RS click", "R3"},
        [PAD_LEFT_SHOULDER] = {"LB", "L1", "L"},
        [PAD_RIGHT_SHOULDER] = {"RB", "R1", "R"},
        [PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
        [PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
        [PAD_MISC] = {"Share", "Mute", "Capture"},
        [PAD_PADDLE_1] = {"P1"},
        [PAD_PADDLE_2] = {"P2"},
        [PAD_PADDLE_3] = {"P3"},
        [PAD_PADDLE_4] = {"P4"},
        [PAD_TOUCHPAD] = {"Touch"},
    };
    if (is_one_of_four(control, PAD_UP)) {
        return (Cap){.sign = (Sign)(SIGN_UP + control - PAD_UP)};
    }
    if (is_one_of_four(control, PAD_STICK_UP)) {
        return (Cap){phrase("LS"), (Sign)(SIGN_UP + control - PAD_STICK_UP)};
    }
    if (is_one_of_four(control, PAD_RIGHT_STICK_UP)) {
        return (Cap){phrase("RS"), (Sign)(SIGN_UP + control - PAD_RIGHT_STICK_UP)};
    }
    if (device == DEVICE_PLAYSTATION && is_one_of_four(control, PAD_A)) {
        return (Cap){.sign = (Sign)(SIGN_CROSS + control - PAD_A)};
    }
    const char *own = names[control][device - DEVICE_XBOX];
    return (Cap){.words = phrase("%s", own ? own : names[control][0])};
}

static Cap cap_of(Device device, int control) {
    if (control == UNBOUND) {
        return (Cap){.words = phrase("?")};
    }
    return device == DEVICE_KEYBOARD ? key_cap(control) : pad_cap(device, control);
}

Phrase control_name(Device device, int control) {
    static const char *const signs[] = {"",
                                        MARKED("Up"),
                                        MARKED("Down"),
                                        MARKED("Left"),
                                        MARKED("Right"),
                                        MARKED("Cross"),
                                        MARKED("Circle"),
                                        MARKED("Square"),
                                        MARKED("Triangle")};
    const Cap cap = cap_of(device, control);
    const bool both = cap.sign != SIGN_NONE && cap.words.text[0] != '\0';
    return phrase("%s%s%s", cap.words.text, both ? " " : "", translated(signs[cap.sign]));
}

static void draw_sign(Canvas *canvas, Point middle, Sign sign) {
    static const Picture pictures[] = {
        [SIGN_UP] = PICTURE_ARROW_UP,       [SIGN_DOWN] = PICTURE_ARROW_DOWN,
        [SIGN_LEFT] = PICTURE_ARROW_LEFT,   [SIGN_RIGHT] = PICTURE_ARROW_RIGHT,
        [SIGN_TRIANGLE] = PICTURE_TRIANGLE,
    };
    if (sign == SIGN_CROSS) {
        picture_draw_posed(canvas, PICTURE_CROSS, middle, (Pose){.scale = 0.7f});
    } else if (sign == SIGN_CIRCLE) {
        panel_draw(canvas, box_around(middle, 18, 18), (PanelStyle){PILL, NO_COLOUR, WHITE, 3});
    } else if (sign == SIGN_SQUARE) {
        panel_draw(canvas, box_around(middle, 16, 16), (PanelStyle){3, NO_COLOUR, WHITE, 3});
    } else if (sign != SIGN_NONE) {
        picture_draw(canvas, pictures[sign], middle);
    }
}

static float cap_width(Canvas *canvas, const Cap *cap) {
    const float words = text_width(canvas, cap_style, cap->words);
    const float width =
        words + 18 + (words > 0 && cap->sign != SIGN_NONE ? (float)ARROW_ROOM : 0.0f);
    return width < CAP_SIZE + 4 ? CAP_SIZE : width;
}

float control_width(Canvas *canvas, Device device, int control) {
    const Cap cap = cap_of(device, control);
    return cap_width(canvas, &cap);
}

float control_draw(Canvas *canvas, Point left, Device device, int control) {
    const Cap cap = cap_of(device, control);
    const Box box = {left.x, left.y - CAP_SIZE / 2.0f, cap_width(canvas, &cap), CAP_SIZE};
    panel_draw(canvas, box, (PanelStyle){device == DEVICE_KEYBOARD ? 8 : PILL, INK, LILAC, 2});
    text_draw(canvas,
              point_moved(box_centre(box), cap.sign == SIGN_NONE ? 0 : -ARROW_ROOM / 2.0f + 1, 0),
              cap_style, cap.words);
    draw_sign(canvas, point_moved(left, box.w - CAP_SIZE / 2.0f, 0), cap.sign);
    return box.w;
}

static Device prompted_device(const Canvas *canvas) {
    return grip_is_held(canvas->grip) ? canvas->grip.device : canvas->device;
}

static int prompted_control(const Canvas *canvas, Button button) {
    const ControlSettings *controls = &canvas->settings->controls;
    const int own = canvas->grip.kind == GRIP_HALF
                        ? half_button_key(&controls->halves, canvas->grip.half, button)
                        : UNBOUND;
    return own != UNBOUND ? own
                          : button_control(&controls->bindings,
                                           device_hardware(prompted_device(canvas)), button);
}

// An arrow still says which way a button goes.
static bool is_left_out(const Canvas *canvas, Button button) {
    return canvas->touched &&
           cap_of(prompted_device(canvas), prompted_control(canvas, button)).sign == SIGN_NONE;
}

Phrase prompt_name(const Canvas *canvas, Button button) {
    // Translators: stands in for the name of a key, on a touch screen.
    return canvas->touched
               ? phrase("A tap")
               : control_name(prompted_device(canvas), prompted_control(canvas, button));
}

float prompt_width(Canvas *canvas, Button button) {
    return is_left_out(canvas, button)
               ? 0
               : control_width(canvas, prompted_device(canvas), prompted_control(canvas, button));
}

float prompt_draw(Canvas *canvas, Point left, Button button) {
    return is_left_out(canvas, button) ? 0
                                       : control_draw(canvas, left, prompted_device(canvas),
                                                      prompted_control(canvas, button));
}

Phrase grip_name(Grip grip) {
    if (grip.kind == GRIP_PAD) {
        return phrase("Gamepad");
    }
    return grip.half == HALF_LEFT ? phrase("Left of the keyboard")
                                  : phrase("Right of the keyboard");
}
