#include "view/dancers.h"

#include "view/cat.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"

static const int room_in_zone[ZONE_COUNT] = {0, 2, 3, 4, DANCERS_MAX};

Point dancers_spot(int spot) {
    static const Point spots[DANCERS_MAX] = {
        {1078, 476}, {1214, 476}, {1110, 418}, {1184, 418}, {1146, 486},
    };
    return spots[spot];
}

int dancers_make_way(Dancers *dancers, Zone zone) {
    const int room = int_max(room_in_zone[zone], 1);
    int spot = (dancers->last_spot + 1) % room;
    for (int i = room - 1; i >= 0; i--) {
        spot = dancers->spots[i].cat || dancers->spots[i].making_way ? spot : i;
    }
    dancers->spots[spot].making_way = true;
    dancers->last_spot = spot;
    return spot;
}

void dancers_join(Dancers *dancers, int spot, AttributeSet cat) {
    dancers->spots[spot] = (Dancer){.cat = cat, .presence = (float)(cat != 0)};
}

void dancers_update(Dancers *dancers, Zone zone, float seconds) {
    for (int i = 0; i < DANCERS_MAX; i++) {
        Dancer *dancer = &dancers->spots[i];
        const bool staying = dancer->cat && !dancer->making_way && i < room_in_zone[zone];
        const float walk_seconds = dancer->making_way || staying ? 0.5f : 2.5f;
        dancer->presence = approach(dancer->presence, staying ? 1 : 0, seconds / walk_seconds);
    }
}

static void draw_dancer(const Dancer *dancer, Canvas *canvas, int spot, Zone zone) {
    const Point home = dancers_spot(spot);
    const float wings =
        home.x < box_centre(DOORWAY).x ? DOORWAY.x - 50 : DOORWAY.x + DOORWAY.w + 50;
    const Point feet = {mix(wings, home.x, comfort_progress(canvas, dancer->presence, 0, 1)),
                        home.y};
    const Face face = zone == ZONE_DANGER ? FACE_SAD : zone == ZONE_1X ? FACE_CALM : FACE_JOY;
    const float energy = (float)zone / ZONE_4X;
    CatPose pose = cat_idle(canvas, dancer->cat, feet, CAT_DANCING, face);
    pose.lean = 0.13f * energy * wave(canvas->beats / 2 + spot * 0.5 + 0.25);
    pose.lift = dancer->presence < 1 ? 4 * bounce(canvas->seconds * 4)
                                     : 15 * energy * energy * bounce(canvas->beats);
    cat_draw(canvas, &pose);
}

void dancers_draw(const Dancers *dancers, Canvas *canvas, Zone zone) {
    static const int back_to_front[DANCERS_MAX] = {2, 3, 0, 1, 4};
    canvas_clip(canvas, DOORWAY);
    for (int i = 0; i < DANCERS_MAX; i++) {
        const int spot = back_to_front[i];
        if (dancers->spots[spot].presence > 0) {
            draw_dancer(&dancers->spots[spot], canvas, spot, zone);
        }
    }
    canvas_unclip(canvas);
}
