#include "match_card.h"

#include "playthrough/ranking.h"
#include "view/cat.h"
#include "view/couch.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/side_colours.h"
#include "view/widgets.h"

enum { MIDDLE_WIDTH = 250, LINES = 6 };

typedef struct {
    Phrase name;
    int64_t values[PLAYERS_MAX];
    bool percent;
} Line;

static Box side_box(Box box, int side) {
    return box_column(box, side, PLAYERS_MAX, MIDDLE_WIDTH);
}

static Box middle_box(Box box) {
    return box_around(box_centre(box), MIDDLE_WIDTH, box.h);
}

static void draw_player(Canvas *canvas, Box box, const Playthrough *playthrough, int side) {
    const Player *player = &playthrough->setup.players[side];
    const int winner = match_winner(&playthrough->match);
    const Phrase name = player_name(player, side);
    label_draw(canvas, cut_bottom(&box, 36), text_centred(TEXT_BODY, side_colour(side)),
               player->handicap > 0 ? phrase("%s +%d", name.text, player->handicap) : name);
    const Point middle =
        point_moved(box_centre(box), 0, winner == side ? -8 * bounce(canvas->beats) : 0);
    player_draw_face(canvas, player,
                     winner == side     ? FACE_JOY
                     : winner == NOBODY ? FACE_CALM
                                        : FACE_SAD,
                     box_around(middle, box.h, box.h));
    if (winner == side) {
        picture_draw_posed(canvas, PICTURE_TROPHY, point_moved(middle, side == 0 ? -82 : 82, 30),
                           (Pose){.scale = 0.55f});
    }
}

// Each says how long it lasted, and points to its winner.
static void draw_rounds(Canvas *canvas, Box box, const Match *match) {
    const int first = int_max(match->round_count - 3, 0);
    for (int i = first; i < match->round_count; i++) {
        const MatchRound *round = &match->rounds[i];
        const Box pill = box_inset(box_row(box, i - first, 3, 4), 36, 0);
        const Phrase length = minutes_text(round->ticks);
        panel_draw(
            canvas, pill,
            (PanelStyle){.radius = PILL,
                         .fill = round->winner == NOBODY ? LILAC : side_colour(round->winner)});
        label_draw(canvas, pill, text_centred(TEXT_SMALL, INK),
                   round->winner == 0   ? phrase("← %s", length.text)
                   : round->winner == 1 ? phrase("%s →", length.text)
                                        : length);
    }
}

static void draw_line(Canvas *canvas, Box row, const Line *line) {
    panel_draw(canvas, row, (PanelStyle){.radius = 10, .fill = PLUM});
    label_draw(canvas, middle_box(row), text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE), line->name);
    for (int side = 0; side < PLAYERS_MAX; side++) {
        const int64_t value = line->values[side];
        const bool ahead = value > line->values[1 - side];
        if (ahead) {
            panel_draw(canvas, box_inset(side_box(row, side), 40, 2),
                       (PanelStyle){.radius = PILL, .fill = side_colour(side)});
        }
        label_draw(canvas, side_box(row, side), text_centred(TEXT_BODY, ahead ? INK : WHITE),
                   line->percent ? phrase("%d%%", (int)value) : points_brief(value));
    }
}

static Phrase tally_text(const Playthrough *playthrough, const Rivalry *tally) {
    if (!tally) {
        return phrase("This match is not on the tally.");
    }
    const int leader = tally->wins[1] > tally->wins[0];
    if (tally->wins[0] == tally->wins[1]) {
        return phrase("All matches: level, at %d each", tally->wins[0]);
    }
    return phrase("All matches: %s leads, %d to %d",
                  player_name(&playthrough->setup.players[leader], leader).text,
                  tally->wins[leader], tally->wins[1 - leader]);
}

void match_card_draw(Canvas *canvas, Box box, const Playthrough *playthrough,
                     const Rivalry *tally) {
    const Match *match = &playthrough->match;
    const MatchSide *one = &match->sides[0];
    const MatchSide *two = &match->sides[1];
    const int winner = match_winner(match);
    const Line lines[LINES] = {
        {phrase("Score"), .values = {one->score, two->score}},
        {phrase("Right calls"),
         {accuracy_percent(one->right_calls, one->calls),
          accuracy_percent(two->right_calls, two->calls)},
         true},
        {phrase("Best combo"), .values = {one->best_combo, two->best_combo}},
        {phrase("Meter taken with dogs"), .values = {two->meter_lost, one->meter_lost}},
        {phrase("Trouble cut down"), .values = {one->meter_saved, two->meter_saved}},
        {phrase("Whistles spent at home"), .values = {one->spent, two->spent}},
    };
    label_put(
        canvas, &box, text_centred(TEXT_TITLE, GOLD),
        winner == NOBODY
            ? phrase("No winner tonight")
            : phrase("%s wins!", player_name(&playthrough->setup.players[winner], winner).text));
    const Box players = cut_top(&box, 190);
    Box middle = box_inset(middle_box(players), 0, 6);
    label_put(canvas, &middle, text_centred(TEXT_HUGE, WHITE),
              phrase("%d – %d", one->rounds_won, two->rounds_won));
    draw_rounds(canvas, middle, match);
    for (int side = 0; side < PLAYERS_MAX; side++) {
        draw_player(canvas, side_box(players, side), playthrough, side);
    }
    label_draw(canvas, cut_bottom(&box, 52), text_centred(TEXT_LARGE, CYAN),
               tally_text(playthrough, tally));
    for (int i = 0; i < LINES; i++) {
        draw_line(canvas, box_row(box_inset(box, 0, 4), i, LINES, 5), &lines[i]);
    }
}
