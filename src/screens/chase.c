#include "chase.h"

#include "view/motion.h"
#include "view/notices.h"

Chase chase_start(Standings standings) {
    return (Chase){.standings = standings, .passed_age = LONG_AGO};
}

static bool is_a_moment(const Standing *row) {
    return row->rival || row->rank == 1;
}

void chase_update(Chase *chase, App *app, int64_t score, float seconds) {
    chase->passed_age += seconds;
    for (int i = 0; i < chase->standings.count; i++) {
        const Standing *row = &chase->standings.rows[i];
        if (is_a_moment(row) && row->score >= chase->score && row->score < score) {
            chase->passed = *row;
            chase->passed_age = 0;
            sound_play(app->sound, row->rival ? CUE_RIVAL_PASSED : CUE_NEW_BEST, 0);
            scene_celebrate(&app->scene);
            break;
        }
    }
    chase->score = score;
}

Phrase chase_caption(const Chase *chase) {
    const Standing *next = standings_next(&chase->standings, chase->score);
    if (!next) {
        return phrase("Top cat!");
    }
    const ShortText points = points_text(next->score);
    if (next->rival) {
        return phrase("Beat %s: %s", next->rival->name, points.text);
    }
    return next->rank == 1
               ? phrase("Beat your best: %s", points.text)
               : phrase("Beat no. %d, %s: %s", next->rank, next->entry.name.text, points.text);
}

void chase_draw(const Chase *chase, Canvas *canvas) {
    const Rival *rival = chase->passed.rival;

    notice_draw_passed(canvas, rival ? rival->cat : 0,
                       rival ? phrase("Passed %s!", rival->name) : phrase("A new best!"),
                       chase->passed_age);
}
