#include "halves.h"

#include "view/comfort.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/side_colours.h"
#include "view/widgets.h"

enum { SHEET_TOP = 130, ROWS_HEIGHT = 250, ROW_HEIGHT_MAX = 80, BOARD_COLOUR = 0xa96a38 };
static const float crossing_seconds = 0.5f;
static const float answered_seconds = 0.25f; // for which a vote still shows after the call

static float holder_x(int player) {
    return player == 0 ? 124 : PAPER_SHEET.x;
}

// The one that is in, or else the one that made the call just now.
static Vote vote_shown(const RunView *view, const Run *run, int player) {
    const bool lingers = view->hud.seconds[SINCE_CALL] <
                         fmaxf(answered_seconds, leaver_stays(&run->setup.rules, &view->hud.call));
    const Vote vote = run->state.votes[player];
    return vote == VOTE_NONE && lingers ? view->hud.votes[player] : vote;
}

static void draw_holder(const RunView *view, Canvas *canvas, const Run *run, int player) {
    const Player *holder = &view->couch.players[player];
    const Vote vote = vote_shown(view, run, player);
    const bool slipped =
        view->hud.call.misread[player] && view->hud.seconds[SINCE_WRONG_CALL] < 1.5f;
    Box pill = {holder_x(player) - 8, SHEET_TOP - 38, PAPER_SHEET.w + 16, 38};
    panel_draw(canvas, pill, (PanelStyle){PILL, side_colour(player), INK, 3});
    player_draw_face(canvas, holder, slipped ? FACE_CAUGHT : FACE_CALM,
                     box_around(box_centre(cut_left(&pill, 54)), 54, 54));
    const Point badge = box_centre(cut_right(&pill, pill.h));
    label_draw(canvas, pill, text_left(TEXT_BODY, INK), player_name(holder, player));
    if (vote == VOTE_NONE) {
        text_draw(canvas, badge, text_centred(TEXT_BODY, INK), phrase("?"));
        return;
    }
    panel_draw(canvas, box_around(badge, 42, 42),
               (PanelStyle){PILL, vote == VOTE_YES ? GREEN : RED, WHITE, 3});
    picture_draw(canvas, vote == VOTE_YES ? PICTURE_TICK : PICTURE_CROSS, badge);
}

void halves_draw(const RunView *view, Canvas *canvas, const Run *run, const Arrival *highlighted) {
    const bool swapped = halves_swap_at(&run->setup.rules, run->state.list_changes);
    const float crossed =
        swapped ? ease_in_out(comfort_progress(canvas, view->list.age, 0, crossing_seconds)) : 1;
    SectionPlace places[SIDE_COUNT] = {0};
    panel_draw(canvas, (Box){PAPER_SHEET.x - 2, 120, PAPER_SHEET.w + 5, 519},
               (PanelStyle){.radius = 4, .fill = BOARD_COLOUR});
    for (int player = 0; player < PLAYERS_MAX; player++) {
        const Side side = run_half_held(&run->setup.rules, &run->state, player);
        const Point corner = {mix(holder_x(1 - player), holder_x(player), crossed),
                              SHEET_TOP + (player == 0 ? 150.0f : -30.0f) * arch(crossed)};
        const float rows = (float)int_max(section_lines(&view->list.list.sides[side]), 1);
        places[side] = (SectionPlace){{corner.x, corner.y, PAPER_SHEET.w, LIST_BAND_HEIGHT},
                                      floorf(fminf(ROW_HEIGHT_MAX, ROWS_HEIGHT / rows))};
        picture_draw(canvas, PICTURE_HALF_SHEET, corner);
    }
    list_view_draw_sections(&view->list, canvas, places, highlighted);
    for (int player = 0; player < PLAYERS_MAX; player++) {
        draw_holder(view, canvas, run, player);
    }
}

void halves_draw_answers(const RunView *view, Canvas *canvas, const Run *run) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        const bool holds_vips = run_half_held(&run->setup.rules, &run->state, player) == SIDE_VIP;
        const bool prompted = player_is_person(&view->couch.players[player]);
        const Vote vote = vote_shown(view, run, player);
        canvas->grip = view->couch.sides->of[player];
        button_draw(canvas, answer_button(player, false),
                    (ButtonLook){RED, WHITE, prompted ? BUTTON_TURN_AWAY : 0, vote == VOTE_NO},
                    holds_vips ? phrase("Has none") : phrase("Banned!"));
        button_draw(canvas, answer_button(player, true),
                    (ButtonLook){GREEN, WHITE, prompted ? BUTTON_LET_IN : 0, vote == VOTE_YES},
                    holds_vips ? phrase("Has one!") : phrase("Clean"));
    }
    canvas->grip = (Grip){0};
}
