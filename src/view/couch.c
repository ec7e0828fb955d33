#include "view/couch.h"

#include "playthrough/household.h"
#include "view/cat.h"
#include "view/pictures.h"

Phrase name_shown(const char *name) {
    static const char guest[] = "Guest ";
    if (strncmp(name, guest, strlen(guest)) == 0 && strlen(name) == sizeof guest &&
        SDL_isdigit(name[strlen(guest)])) {
        return phrase("Guest %d", name[strlen(guest)] - '0');
    }
    return name_is_the_first(name) ? phrase("Bouncer") : phrase("%s", name);
}

Phrase player_name(const Player *player, int side) {
    if (player->name[0] != '\0') {
        return player_is_person(player) ? name_shown(player->name)
                                        : phrase("%s", asset_text(player->name));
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
