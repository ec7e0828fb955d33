#include "view/report.h"

#include "base/language.h"
#include "playthrough/ranking.h"
#include "view/club.h"
#include "view/figures.h"
#include "view/marks.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

#include <string.h>

enum { FIRST_SPAN_TICKS = 8, BILL_WIDTH = 310, MISSED_CAT_HEIGHT = 104 };

static void merge_spans(Report *report) {
    const Span *from = report->spans;
    for (int i = 0; i < REPORT_SPANS / 2; i++, from += 2) {
        report->spans[i] = (Span){from[1].meter, from[0].wrong_call || from[1].wrong_call};
    }
    report->span_count = REPORT_SPANS / 2;
    report->span_doublings++;
}

// Nothing but the drain moves the meter between events, so the spans in between are worked out
// back from the level that it had fallen to by `tick`.
static Span *span_at(Report *report, const Rules *rules, int tick, Meter meter) {
    while (report->span_count * (FIRST_SPAN_TICKS << report->span_doublings) <= tick) {
        if (report->span_count == REPORT_SPANS) {
            merge_spans(report);
        }
        report->spans[report->span_count++].wrong_call = false;
        const int end = report->span_count * (FIRST_SPAN_TICKS << report->span_doublings);
        const int64_t drained_since =
            meter_drained_by(rules, tick) - meter_drained_by(rules, int_min(end, tick));
        report->spans[report->span_count - 1].meter = meter_moved(rules, meter, drained_since);
    }
    return &report->spans[report->span_count - 1];
}

static void keep_miss(Report *report, const Call *call) {
    if (report->miss_count == REPORT_MISSES_MAX) {
        report->miss_count--;
        memmove(report->misses, report->misses + 1, (size_t)report->miss_count * sizeof *call);
    }
    report->misses[report->miss_count++] = *call;
}

static void hear_call(Report *report, const Rules *rules, int tick, const Call *call) {
    Span *span = span_at(report, rules, tick, call->meter_before);
    span->meter = call->meter;
    span->wrong_call = span->wrong_call || !call->right;
    const Payout *payout = &call->payout;
    report->guest_points = points_add(report->guest_points, payout->base);
    report->guests += payout->points > 0;
    report->combo_points += payout->combo_bonus;
    report->multiplier_points =
        points_add(report->multiplier_points, payout->points - payout->base - payout->combo_bonus);
    report->extra_points = points_add(report->extra_points, call->points - payout->points);
    report->deciding_ticks += tick - report->cat_arrived;
    if (!call->right) {
        keep_miss(report, call);
    }
}

void report_hear(Report *report, const Run *run, const Event *event) {
    if (event->kind == EVENT_CAT) {
        report->cat_arrived = event->tick;
    } else if (event->kind == EVENT_CALL) {
        hear_call(report, &run->setup.rules, event->tick, &event->call);
    } else if (event->kind == EVENT_TIP) {
        report->extra_points = points_add(report->extra_points, event->tip.payout.points);
    } else if (event->kind == EVENT_FAVOUR) {
        report->extra_points = points_add(report->extra_points, event->favour.points);
    } else if (event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED) {
        const Meter before = run->state.meter + run->setup.rules.happy_hour.cost * METER_POINT;
        span_at(report, &run->setup.rules, event->tick, before)->meter = run->state.meter;
    } else if (event->kind == EVENT_END) {
        span_at(report, &run->setup.rules, event->tick, run->state.meter)->meter = run->state.meter;
    }
}

static void draw_figures(const Report *report, Canvas *canvas, const Run *run, Box row) {
    const RunState *state = &run->state;
    const bool chained = chain_in_play(&run->setup.rules);
    const int hundredths = report->deciding_ticks / int_max(state->calls, 1) * 100 / TICK_RATE;
    const Figure figures[] = {
        {list_name(run), phrase("reached")},
        {minutes_text(state->tick), phrase("on the door")},
        {phrase("%d%%", accuracy_percent(state->right_calls, state->calls)),
         phrase("%d of %d right", state->right_calls, state->calls)},
        // Translators: seconds and hundredths, as in 0.85 s.
        {phrase("%d.%02d s", hundredths / 100, hundredths % 100), phrase("to decide")},
        {chained ? phrase("×%s", multiplier_brief(state->best_chain).text)
                 : phrase("%d", state->best_combo),
         chained ? phrase("best chain") : phrase("best combo")},
    };
    figures_draw(canvas, row, figures, COUNT_OF(figures));
}

static void draw_plot(const Report *report, Canvas *canvas, const Rules *rules, Box plot,
                      float unrolled) {
    const Box scale = cut_left(&plot, 1.4f * text_height(canvas, TEXT_CRAMPED) + 4);
    const float floor = plot.y + plot.h;
    const float units_a_point = plot.h / (float)rules->meter.most;
    const float step = plot.w / (float)int_max(report->span_count, 1);
    const int shown = (int)((float)report->span_count * unrolled);
    canvas_fill(canvas, plot, PLUM, 1);
    for (int i = 0; i < shown; i++) {
        const Meter meter = report->spans[i].meter;
        const float height = meter_points(meter) * units_a_point;
        canvas_fill(canvas, (Box){plot.x + step * (float)i, floor - height, step, height},
                    zone_colour(meter_zone(rules, meter)), 1);
    }
    for (int marker = ZONE_1X; marker <= ZONE_4X; marker++) {
        const float y = floor - (float)(marker * rules->meter.marker_every) * units_a_point;
        canvas_fill(canvas, (Box){plot.x, y, plot.w, 1}, NIGHT, 0.7f);
        text_draw(canvas, (Point){scale.x + scale.w - 4, y},
                  text_plain(TEXT_CRAMPED, LILAC, ALIGN_RIGHT),
                  rules->pay.meter_multiplies ? zone_label(rules, (Zone)marker)
                                              : phrase("%d", marker * rules->meter.marker_every));
    }
    for (int i = 0; i < shown; i++) {
        const Point at = {plot.x + step * ((float)i + 0.5f), floor - 6};
        if (report->spans[i].wrong_call) {
            canvas_fill(canvas, (Box){at.x, plot.y, 1, plot.h}, NIGHT, 0.5f);
            panel_draw(canvas, box_around(at, 18, 18), (PanelStyle){PILL, RED, INK, 2});
            picture_draw_posed(canvas, PICTURE_CROSS, at, (Pose){.scale = 0.45f});
        }
    }
}

static void add_line(ScoreBill *bill, Phrase name, int64_t points) {
    if (points > 0 || bill->count == 0) {
        bill->lines[bill->count].name = name;
        bill->lines[bill->count++].points = points;
    }
}

ScoreBill report_bill(const Report *report, const Run *run) {
    const NightState *night = &run->state.night;
    ScoreBill bill = {0};
    add_line(&bill, phrase(plural("%d guest", "%d guests", report->guests), report->guests),
             report->guest_points);
    add_line(&bill, phrase("Combos"), report->combo_points);
    add_line(&bill, phrase("Multipliers"), report->multiplier_points);
    add_line(&bill, phrase("Tips and extras"), report->extra_points);
    add_line(&bill, phrase("%d left queuing", night->leftovers), night->leftover_points);
    add_line(&bill, phrase("Earlier nights"), run->setup.opening_score);
    return bill;
}

static void draw_bill(const Report *report, Canvas *canvas, const Run *run, Box paper) {
    const ScoreBill bill = report_bill(report, run);
    panel_draw(canvas, paper, (PanelStyle){.radius = 12, .fill = PAPER});
    paper = box_inset(paper, 14, 6);
    for (int i = 0; i <= bill.count; i++) {
        const bool total = i == bill.count;
        const Phrase points = points_brief(total ? run->state.score : bill.lines[i].points);
        const TextStyle style = text_right(bill.count > 3 ? TEXT_CRAMPED : TEXT_BODY, INK);
        Box row = box_row(paper, i, bill.count + 1, 0);
        if (total) {
            canvas_fill(canvas, (Box){row.x, row.y, row.w, 2}, INK, 1);
        }
        label_draw(canvas, cut_right(&row, text_width(canvas, style, points) + 10), style, points);
        label_draw(canvas, row,
                   total ? text_left(style.size, INK) : text_plain(style.size, INK, ALIGN_LEFT),
                   total ? phrase("Score") : bill.lines[i].name);
    }
}

static Phrase reason_for(const Canvas *canvas, const Call *call) {
    const int reason = attribute_first(marks_reasons(call->verdict));
    return reason == NO_ATTRIBUTE ? phrase("Not listed")
                                  : attribute_label(canvas->catalogue, reason);
}

static void draw_miss(Canvas *canvas, const Call *call, Box place) {
    const bool vip = marks_side(call->verdict) == SIDE_VIP;
    const Box reason = cut_bottom(&place, 24);
    const Box tag = cut_bottom(&place, 26);
    const CatPose pose = cat_idle(canvas, call->cat, (Point){box_centre(tag).x, tag.y + 10},
                                  CAT_DANCING, vip ? FACE_SAD : FACE_SMUG);
    cat_draw(canvas, &pose);
    panel_draw(canvas, tag, (PanelStyle){.radius = 8, .fill = vip ? GREEN : RED});
    label_draw(canvas, box_inset(tag, 3, 0), text_centred(TEXT_CRAMPED, WHITE),
               vip ? phrase("Let in") : phrase("Turn away"));
    label_draw(canvas, reason, text_plain(TEXT_CRAMPED, WHITE, ALIGN_CENTRE),
               reason_for(canvas, call));
}

static void draw_misses(const Report *report, Canvas *canvas, const RunState *state, Box row) {
    const int wrong = state->calls - state->right_calls;
    if (wrong == 0) {
        label_draw(canvas, row, text_centred(TEXT_LARGE, LIME),
                   state->calls > 0 ? phrase("Not one wrong call!")
                                    : phrase("Nobody got an answer."));
    } else if (report->miss_count > 0) {
        label_draw(canvas, cut_top(&row, 28), text_plain(TEXT_SMALL, LILAC, ALIGN_LEFT),
                   wrong > report->miss_count
                       ? phrase("What you should have done, and why: the last %d of %d",
                                report->miss_count, wrong)
                       : phrase("What you should have done, and why"));
    }
    for (int i = 0; i < report->miss_count; i++) {
        draw_miss(canvas, &report->misses[i], box_column(row, i, REPORT_MISSES_MAX, 8));
    }
}

void report_draw(const Report *report, Canvas *canvas, const Run *run, Box box, float age) {
    draw_figures(report, canvas, run, cut_top(&box, figures_height(canvas)));
    draw_misses(report, canvas, &run->state, cut_bottom(&box, MISSED_CAT_HEIGHT + 82));
    box = box_inset(box, 0, 6);
    draw_bill(report, canvas, run, cut_right(&box, BILL_WIDTH));
    cut_right(&box, 14);
    label_draw(canvas, cut_bottom(&box, 30), text_plain(TEXT_CRAMPED, LILAC, ALIGN_RIGHT),
               phrase("Your meter, from start to finish"));
    draw_plot(report, canvas, &run->setup.rules, box, ease_out(progress(age, 0, 1)));
}
