#include "view/widgets.h"

#include "view/panel.h"
#include "view/pictures.h"

enum { KEY_SIZE = 32 };

static const TextStyle key_style = {TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD};

// Empty for a button that is shown as a picture.
static Phrase button_name(Device device, Button button) {
    static const char *const names[][5] = {
        [DEVICE_KEYBOARD] = {"Enter", "Esc", "Esc", "Backspace", "Tab"},
        [DEVICE_XBOX] = {"A", "B", "Start", "B", "View"},
        [DEVICE_PLAYSTATION] = {"", "", "Options", "", "Share"},
        [DEVICE_NINTENDO] = {"A", "B", "+", "B", "−"},
    };
    const int column = __builtin_ctz(button) - __builtin_ctz(BUTTON_CONFIRM);
    return phrase("%s", column < 0 ? "" : names[device][column]);
}

static float key_width(Canvas *canvas, Phrase name) {
    const float width = text_width(canvas, key_style, name) + 18;
    return width < KEY_SIZE + 4 ? KEY_SIZE : width;
}

static float draw_key(Canvas *canvas, Point left, Phrase name, float radius) {
    const Box key = {left.x, left.y - KEY_SIZE / 2.0f, key_width(canvas, name), KEY_SIZE};
    panel_draw(canvas, key, (PanelStyle){radius, INK, LILAC, 2});
    text_draw(canvas, box_centre(key), key_style, name);
    return key.w;
}

float keycap_draw(Canvas *canvas, Point left, Phrase name) {
    return draw_key(canvas, left, name, 8);
}

float prompt_width(Canvas *canvas, Button button) {
    return key_width(canvas, button_name(canvas->device, button));
}

float prompt_draw(Canvas *canvas, Point left, Button button) {
    const Phrase name = button_name(canvas->device, button);
    const float width = draw_key(canvas, left, name, canvas->device == DEVICE_KEYBOARD ? 8 : PILL);
    const Point middle = point_moved(left, width / 2, 0);
    if (button < BUTTON_CONFIRM) {
        picture_draw(canvas, (Picture)(PICTURE_ARROW_LEFT + __builtin_ctz(button)), middle);
    } else if (name.text[0] == '\0' && button == BUTTON_CONFIRM) {
        picture_draw_posed(canvas, PICTURE_CROSS, middle, (Pose){.scale = 0.7f});
    } else if (name.text[0] == '\0') {
        panel_draw(canvas, box_around(middle, 18, 18), (PanelStyle){PILL, NO_COLOUR, WHITE, 3});
    }
    return width;
}
