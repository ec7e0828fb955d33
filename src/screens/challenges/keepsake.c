#include "keepsake.h"

#include "days.h"
#include "menu.h"
#include "view/cat.h"
#include "view/club.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/pictures.h"

static void hear(void *report, const Run *run, const Event *event) {
    if (event->kind == EVENT_START) {
        *(Report *)report = (Report){0};
    }
    report_hear(report, run, event);
}

bool keepsake_open(Keepsake *keepsake, const GameData *data, Replay *replay, Error *error) {
    if (!replay_verify(replay, NULL, error)) {
        return false;
    }
    Runner *runner = allocate(sizeof *runner);
    *keepsake = (Keepsake){.replay = replay};
    runner_start_replay(runner, replay);
    runner_listen(runner, (Listener){hear, &keepsake->report});
    runner_finish(runner);
    keepsake->final = runner->playthrough;
    free(runner);
    if (!catalogues_deal_alike(replay->setup.catalogue, &data->catalogue)) {
        keepsake->report.miss_count = 0; // they would be drawn as other cats
        keepsake->final.residency.best_guest.paid = 0;
    }
    challenge_code(replay, &data->rulebook, &keepsake->code, &keepsake->no_code);
    return true;
}

void keepsake_close(Keepsake *keepsake) {
    replay_free(keepsake->replay);
    keepsake->replay = NULL;
}

Phrase keepsake_players(const Keepsake *keepsake) {
    const PlaythroughSetup *setup = &keepsake->replay->setup;
    const Name first = player_known_as(&setup->players[0]);
    if (setup->player_count > 1) {
        return phrase("%s & %s", first.text, player_known_as(&setup->players[1]).text);
    }
    return first.text[0] ? phrase("%s", first.text) : phrase("A bouncer");
}

static void draw_details(const Keepsake *keepsake, Canvas *canvas) {
    const Playthrough *final = &keepsake->final;
    const MatchSide *sides = final->match.sides;
    const Totals totals = playthrough_totals(final);
    const Squares squares = playthrough_squares(final);
    const Figure figures[] = {
        {minutes_text(totals.ticks), phrase("on the door")},
        {phrase("%d%%", accuracy_percent(totals.right_calls, totals.calls)), phrase("right")},
        {phrase("%d", totals.best_combo), phrase("best combo")},
    };
    Box rest = box_inset(card_draw(canvas, (Box){748, 24, 508, 672}, GOLD), 0, 8);
    if (keepsake->code.text[0] != '\0') {
        Box ticket = cut_bottom(&rest, 124);
        panel_draw(canvas, ticket, (PanelStyle){.radius = 16, .fill = PAPER});
        ticket = box_inset(ticket, 12, 12);
        label_put(canvas, &ticket, text_centred(TEXT_BODY, PENCIL),
                  phrase("Beat it with this challenge"));
        label_draw(canvas, ticket, text_centred(TEXT_TITLE, INK),
                   phrase("%s", challenge_code_grouped(keepsake->code.text).text));
    }
    Box score;
    Box row;
    Box line;
    Block blocks[] = {
        block_text(text_centred(TEXT_TITLE, WHITE), keepsake_players(keepsake)),
        block_room(140, &score),
        block_text(text_centred(TEXT_LARGE, CYAN),
                   totals.assisted ? phrase("%s, assisted", setup_full_name(&final->setup).text)
                                   : setup_full_name(&final->setup)),
        block_room(squares.text[0] ? 44 : 0, &line),
        block_room(figures_height(canvas), &row),
    };
    column_draw(canvas, rest, blocks, COUNT_OF(blocks));
    text_draw_squeezed(canvas, box_centre(score), score.w, text_centred(TEXT_GIANT, GOLD),
                       final->setup.mode->has_two_doors
                           ? phrase("%d – %d", sides[0].rounds_won, sides[1].rounds_won)
                           : points_brief(totals.score),
                       (Pose){.scale = 1});
    squares_draw(canvas, line, &squares);
    figures_draw(canvas, row, figures, COUNT_OF(figures));
}

void keepsake_draw_picture(const Keepsake *keepsake, Canvas *canvas, AttributeSet face) {
    const Club club = club_start(ZONE_4X);
    const CatPose pose = {face, DOOR_SPOT, CAT_AT_DOOR, .face = FACE_JOY};
    club_draw(&club, canvas);
    picture_draw(canvas, PICTURE_LOGO, (Point){196, 190});
    cat_draw_shadow(canvas, &pose);
    cat_draw(canvas, &pose);
    draw_details(keepsake, canvas);
}
