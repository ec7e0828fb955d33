// Points and boxes, in units that do not depend on the window, and where units lie among pixels.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef SDL_FPoint Point;
typedef SDL_FRect Box;

// The window, or a part of it that is drawn on as if it were one.
typedef struct {
    SDL_Rect area;    // in the window's pixels
    float density;    // pixels to a unit
    SDL_Point origin; // the pixel of unit 0, 0, from the area's corner
} Viewport;

static inline Point point_moved(Point point, float x, float y) {
    return (Point){point.x + x, point.y + y};
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_around(Point centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box box_grown(Box box, float margin) {
    return (Box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

static inline Box box_moved(Box box, float x, float y) {
    return (Box){box.x + x, box.y + y, box.w, box.h};
}

static inline bool box_holds(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}
