#include "pad_list.h"

#include <stdlib.h>

Pad *pad_list_find(const PadList *list, SDL_JoystickID id) {
    Pad *pad = list->first;
    while (pad && pad->id != id) {
        pad = pad->next;
    }
    return pad;
}

static void add(PadList *list, SDL_GameController *controller) {
    Pad *pad = malloc(sizeof *pad);
    if (!pad) {
        SDL_GameControllerClose(controller);
        return;
    }
    *pad = (Pad){controller, SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)),
                 .next = list->first};
    list->first = pad;
}

// An event's device index is not used, since it is out of date once another pad has come or gone.
void pad_list_fill(PadList *list) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        const bool wanted = SDL_IsGameController(index) &&
                            !pad_list_find(list, SDL_JoystickGetDeviceInstanceID(index));
        SDL_GameController *controller = wanted ? SDL_GameControllerOpen(index) : NULL;
        if (controller) {
            add(list, controller);
        }
    }
}

void pad_list_remove(PadList *list, SDL_JoystickID id) {
    Pad **link = &list->first;
    while (*link && (*link)->id != id) {
        link = &(*link)->next;
    }
    Pad *pad = *link;
    if (pad) {
        *link = pad->next;
        SDL_GameControllerClose(pad->controller);
        free(pad);
    }
}

void pad_list_clear(PadList *list) {
    while (list->first) {
        pad_list_remove(list, list->first->id);
    }
}
