#include "view/pictures.h"

#include <math.h>

void pictures_use_look(Canvas *canvas, Look look) {
    art_change_look(&canvas->art, canvas->look, look);
    canvas->look = look;
}

Sprite picture_sprite(Canvas *canvas, Picture picture) {
    return art_picture(&canvas->art, canvas->look, picture);
}

void picture_draw(Canvas *canvas, Picture picture, Point at) {
    sprite_draw(canvas, picture_sprite(canvas, picture), at);
}

void picture_draw_posed(Canvas *canvas, Picture picture, Point at, Pose pose) {
    sprite_draw_posed(canvas, picture_sprite(canvas, picture), at, pose);
}

void picture_place(Canvas *canvas, Picture picture) {
    picture_draw(canvas, picture, (Point){0, 0});
}

SDL_Surface *picture_window_icon(const char *asset_folder, Error *error) {
    return svg_load_icon(asset_folder, "art/ui/icon.svg", 128, error);
}

void picture_fit(Canvas *canvas, Picture picture, Box box) {
    const Sprite sprite = picture_sprite(canvas, picture);
    const Box whole = sprite_box(sprite);
    if (sprite.texture) {
        const float scale = fminf(box.w / whole.w, box.h / whole.h);
        const Point middle = box_centre(whole);
        sprite_draw_posed(canvas, sprite,
                          point_moved(box_centre(box), -middle.x * scale, -middle.y * scale),
                          (Pose){.scale = scale});
    }
}
