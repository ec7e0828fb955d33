#include "payslip.h"

#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/flow.h"
#include "view/panel.h"

enum { LINES_MAX = 7, LINE_HEIGHT = 42 };

typedef struct {
    Phrase label;
    int fish;
} Line;

static int write_lines(const Playthrough *playthrough, Line *lines) {
    const Residency *residency = &playthrough->residency;
    const Payslip *payslip = &residency->payslip;
    const int earned = payslip_total(payslip) + payslip->bribes;
    const Line all[] = {
        {phrase("Saved up"), int_max(residency->holdings.fish - earned, 0)},
        {phrase("The night's pay"), payslip->pay},
        {phrase("Bonus for takings"), payslip->bonus},
        {phrase("Empty seats"), payslip->empty_seats},
        {phrase("Cards and booking"), payslip->cards},
        {phrase("Bribes"), payslip->bribes},
    };
    int count = 0;
    if (playthrough->phase == PHASE_OVER) {
        lines[count++] = (Line){phrase("Left in the safe"), residency->holdings.fish};
        return count;
    }
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].fish != 0) {
            lines[count++] = all[i];
        }
    }
    lines[count++] = (Line){phrase("In the safe"), residency->holdings.fish};
    return count;
}

int payslip_line_count(const Playthrough *playthrough) {
    Line lines[LINES_MAX];
    return write_lines(playthrough, lines);
}

static void draw_sum(Canvas *canvas, Box *rest, Phrase label, int64_t sum, Colour colour) {
    Box row = cut_top(rest, LINE_HEIGHT);
    label_draw(canvas, cut_left(&row, 130), text_left(TEXT_BODY, PENCIL), label);
    label_draw(canvas, row, text_right(TEXT_LARGE, colour), points_brief(sum));
}

static void draw_rule(Canvas *canvas, Box *rest) {
    const Box gap = cut_top(rest, 16);
    canvas_fill(canvas, box_around(box_centre(gap), gap.w, 2), PAPER_SHADE, 1);
}

static void draw_line(Canvas *canvas, Box row, const Line *line, bool is_total, float age) {
    const TextStyle style = text_left(is_total ? TEXT_TITLE : TEXT_LARGE, is_total         ? INK
                                                                          : line->fish < 0 ? RED
                                                                                           : GREEN);
    const Phrase count = is_total ? phrase("%d", line->fish) : phrase("%+d", line->fish);
    const Box figure = cut_right(&row, fish_count_width(canvas, style, count));
    const float hop = 10 * arch(comfort_progress(canvas, age, 0, 0.8f));
    label_draw(canvas, row, text_left(is_total ? TEXT_LARGE : TEXT_BODY, INK), line->label);
    fish_count_draw(canvas, point_moved(box_centre(figure), 0, -hop), style, count);
}

void payslip_draw(const Playthrough *playthrough, Canvas *canvas, Box box, float counted) {
    const Residency *residency = &playthrough->residency;
    const NightStory *night = &residency->story[residency->night - 1];
    Line lines[LINES_MAX];
    const int count = write_lines(playthrough, lines);
    Box rest = box_inset(box, 24, 16);
    panel_draw(canvas, box, (PanelStyle){14, PAPER, INK, 3});
    label_put(canvas, &rest, text_centred(TEXT_LARGE, INK),
              night_number_text(&playthrough->doors[0].setup));
    label_put(canvas, &rest, text_centred(TEXT_SMALL, PENCIL), night_date_text(residency->night));
    draw_rule(canvas, &rest);
    draw_sum(canvas, &rest, phrase("Takings"), night->takings,
             night->takings < night->rent ? RED : GREEN);
    draw_sum(canvas, &rest, phrase("Rent"), night->rent, INK);
    draw_rule(canvas, &rest);
    Box total = cut_bottom(&rest, 68);
    draw_rule(canvas, &total);
    for (int i = 0; i < count && (float)i < counted; i++) {
        const bool is_total = i == count - 1;
        draw_line(canvas, is_total ? total : cut_top(&rest, LINE_HEIGHT), &lines[i], is_total,
                  counted - (float)i);
    }
}
