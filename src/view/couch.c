#include "view/couch.h"

#include "view/cat.h"
#include "view/pictures.h"

Phrase player_name(const Player *player, int side) {
    if (player->name[0] != '\0') {
        return phrase("%s", player->name);
    }
    return player_is_person(player) ? phrase("Player %d", side + 1)
                                    : phrase("The %s bot", player->bot);
}

void player_draw_face(Canvas *canvas, const Player *player, Face face, Box box) {
    if (player->face != 0) {
        cat_draw_portrait(canvas, player->face, face, box);
    } else {
        picture_draw(canvas, PICTURE_PAW, box_centre(box));
    }
}
