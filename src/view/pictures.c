#include "view/pictures.h"

#include "view/colours.h"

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

void sprite_fit(Canvas *canvas, Sprite sprite, Box box, Colour tint) {
    const Box whole = sprite_box(sprite);
    if (sprite.texture) {
        const float scale = fminf(box.w / whole.w, box.h / whole.h);
        const Point middle = box_centre(whole);
        sprite_draw_posed(canvas, sprite,
                          point_moved(box_centre(box), -middle.x * scale, -middle.y * scale),
                          (Pose){.scale = scale, .tint = tint});
    }
}

void picture_fit(Canvas *canvas, Picture picture, Box box) {
    sprite_fit(canvas, picture_sprite(canvas, picture), box, NO_COLOUR);
}

void award_picture_fit(Canvas *canvas, const Award *award, Box box, bool earned) {
    const Sprite own = art_named(&canvas->art, GALLERY_AWARDS, award->id);
    sprite_fit(canvas, own, box, earned ? NO_COLOUR : PENCIL);
}

Sprite dress_sprite(Canvas *canvas, DressKind kind, const char *suffix) {
    char name[sizeof canvas->art.names->name];
    if (canvas->dress.awards[kind][0] == '\0') {
        return (Sprite){0};
    }
    snprintf(name, sizeof name, "%s%s", canvas->dress.awards[kind], suffix);
    return art_named(&canvas->art, GALLERY_DRESS, name);
}

void backdrop_draw(Canvas *canvas, Picture picture) {
    const SDL_Rect covered = picture_sprite(canvas, picture).pixels;
    if (covered.w != canvas->viewport.area.w || covered.h != canvas->viewport.area.h) {
        canvas_fill(canvas, canvas_window(canvas), NIGHT, 1);
    }
    picture_place(canvas, picture);
}
