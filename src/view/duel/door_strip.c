#include "parts.h"

#include "view/comfort.h"
#include "view/figures.h"
#include "view/flow.h"
#include "view/meter_bar.h"
#include "view/panel.h"
#include "view/side_colours.h"

static const Box strip = {382, 4, 620, 84};
static const float reaction_seconds = 1.2f;

static Face face_of(DuelDoor door) {
    const Hud *hud = &door.view->hud;
    const Ending ending = door.run->state.ending;
    if (ending != ENDING_NONE) {
        return ending == ENDING_OUTLASTED ? FACE_JOY : FACE_SAD;
    }
    if (hud->seconds[SINCE_TROUBLE_OVER] < reaction_seconds) {
        return hud->trouble.turn == TROUBLE_LANDED ? FACE_OUTRAGED : FACE_JOY;
    }
    if (hud->seconds[SINCE_WHISTLE] < reaction_seconds) {
        return FACE_SMUG;
    }
    return door.run->state.duel.trouble_count > 0 || hud->zone == ZONE_DANGER ? FACE_CAUGHT
                                                                              : FACE_CALM;
}

void door_strip_draw(DuelDoor door, Canvas *canvas) {
    const Hud *hud = &door.view->hud;
    const Run *run = door.run;
    const Player *player = duel_player(door);
    const Phrase name = player_name(player, door.side);
    Box rest = box_inset(strip, 8, 5);
    panel_draw(canvas, strip, (PanelStyle){20, NIGHT, side_colour(door.side), 3});
    player_draw_face(canvas, player, face_of(door), cut_left(&rest, rest.h));
    text_draw_posed(canvas, box_centre(cut_right(&rest, 72)), 72,
                    text_centred(TEXT_TITLE, zone_colour(hud->zone)),
                    phrase("%d×", run_boost(run).meter),
                    comfort_swell(canvas, hud->seconds[SINCE_ZONE], 0.3f, 0.22f));
    Box line = box_inset(cut_top(&rest, 32), 4, 0);
    const Box score = cut_right(&line, 130);
    text_draw_rolling(canvas, (Point){score.x + score.w, box_centre(score).y}, score.w,
                      text_right(TEXT_BODY, WHITE), points_brief(hud->score), (Pose){.scale = 1});
    for (int round = ROUNDS_TO_WIN; round > 0; round--) {
        picture_draw_posed(canvas,
                           door.match->sides[door.side].rounds_won >= round ? PICTURE_STAR
                                                                            : PICTURE_STAR_EMPTY,
                           box_centre(cut_right(&line, 30)), (Pose){.scale = 0.85f});
    }
    label_draw(canvas, line, text_left(TEXT_BODY, side_colour(door.side)),
               player->handicap > 0 ? phrase("%s +%d", name.text, player->handicap) : name);
    const float shake = 7 * comfort_shake(canvas, hud->seconds[SINCE_WRONG_CALL], 9, 0.35f);
    meter_bar_draw_bare(canvas, box_moved(box_inset(rest, 4, 8), shake, -1), &run->setup.rules,
                        run->state.meter, hud->trail, duel_threat(&run->state.duel));
}
