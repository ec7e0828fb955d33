#include "virtual_pad.h"

enum { AXES = 6, BUTTONS = 15 };

static SDL_Joystick *open_at_rest(int device_index) {
    SDL_Joystick *pad = SDL_JoystickOpen(device_index);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

static SDL_Joystick *attach(SDL_JoystickType type) {
    return open_at_rest(SDL_JoystickAttachVirtual(type, AXES, BUTTONS, 0));
}

SDL_Joystick *virtual_pad_attach(void) {
    return attach(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int SDLCALL turn_motors(void *userdata, Uint16 heavy, Uint16 light) {
    if (userdata) {
        *(Motors *)userdata = (Motors){heavy, light};
    }
    return 0;
}

SDL_Joystick *virtual_pad_attach_model(Uint16 vendor, Uint16 product, Motors *motors) {
    const SDL_VirtualJoystickDesc model = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = AXES,
        .nbuttons = BUTTONS,
        .vendor_id = vendor,
        .product_id = product,
        .userdata = motors,
        .Rumble = turn_motors,
    };
    return open_at_rest(SDL_JoystickAttachVirtualEx(&model));
}
#endif

SDL_Joystick *virtual_flight_stick_attach(void) {
    return attach(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
}

void virtual_pad_detach(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(index);
            break;
        }
    }
    SDL_JoystickClose(pad);
}
