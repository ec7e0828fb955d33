#include "standing_card.h"

#include "menu.h"
#include "players.h"
#include "view/cat.h"
#include "view/couch.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/pictures.h"

static const Box next_card = {1016, 14, 256, 450};
static const Box own_card = {1016, 472, 256, 234};

AttributeSet standing_face(const Standing *row, const GameData *data, const SaveQueue *saves) {
    return row->rival ? row->rival->cat
                      : face_of_profile(data, saves, row->entry.scorers[0].profile);
}

static void draw_next(Canvas *canvas, const TablePicker *picker, const Standing *next,
                      int64_t best) {
    Box rest = box_inset(card_draw(canvas, next_card, CYAN), -10, 0);
    label_put(canvas, &rest, text_centred(TEXT_BODY, CYAN),
              next ? phrase("NEXT TO BEAT") : phrase("NOBODY ABOVE"));
    if (!next) {
        prose_draw(canvas, cut_bottom(&rest, 130), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   best > 0 ? phrase("It is lonely at the top. Beat yourself.")
                            : phrase("This ladder is waiting for its first score."));
        picture_draw_posed(canvas, PICTURE_TROPHY,
                           point_moved(box_centre(rest), 0, -8 * bounce(canvas->beats)),
                           (Pose){1, .tint = best > 0 ? NO_COLOUR : VIOLET});
        return;
    }
    label_draw(canvas, cut_bottom(&rest, 32), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               phrase("%s to go", points_brief(points_add(next->score - best, 1)).text));
    label_draw(canvas, cut_bottom(&rest, 36), text_centred(TEXT_LARGE, GOLD), standing_name(next));
    const CatPose pose = cat_idle(canvas, standing_face(next, picker->data, picker->saves),
                                  box_foot(cut_bottom(&rest, 212)), CAT_QUEUING, FACE_SMUG);
    cat_draw(canvas, &pose);
    bubble_draw(canvas, point_moved(box_foot(rest), 0, -10), TAIL_DOWN, rest.w,
                next->rival ? phrase("%s", asset_text(next->rival->boast))
                            : phrase("Catch me if you can."),
                1);
}

static void draw_own(Canvas *canvas, const TablePicker *picker, const Standings *standings,
                     const ScoreEntry *best) {
    const Standing *above = standings_above(standings, best);
    const int place = above ? above->place + 1 : 1;
    const bool on_it = place <= standings->count &&
                       standings->rows[place - 1].entry.run_id == best->run_id && best->score > 0;
    Box rest = box_inset(card_draw(canvas, own_card, GOLD), -8, 0);

    cat_draw_portrait(canvas, face_of_profile(picker->data, picker->saves, picker->saves->profile),
                      on_it ? FACE_JOY : FACE_HOPEFUL, cut_top(&rest, 72));
    label_put(canvas, &rest, text_centred(TEXT_BODY, GOLD),
              name_shown(save_queue_profile(picker->saves)->name.text));
    Block blocks[] = {
        on_it ? block_text(text_centred(TEXT_TITLE, WHITE), phrase("No. %d", place))
              : block_text(text_centred(TEXT_BODY, WHITE), phrase("Not on the ladder yet")),
        block_text(text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
                   best->score > 0 ? phrase("Best: %s", points_brief(best->score).text)
                                   : phrase("No score so far")),
    };
    column_draw(canvas, rest, blocks, COUNT_OF(blocks));
}

void standing_card_draw(Canvas *canvas, const TablePicker *picker, const Standings *standings) {
    const ScoreEntry best = records_best(&picker->saves->records, picker->page.id);
    draw_next(canvas, picker, standings_above(standings, &best), best.score);
    draw_own(canvas, picker, standings, &best);
}
