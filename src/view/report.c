#include "view/report.h"

#include <string.h>

enum { FIRST_SPAN_TICKS = 8 };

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
    report->guest_points += payout->base;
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
    } else if (event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED) {
        const Meter before = run->state.meter + run->setup.rules.happy_hour.cost * METER_POINT;
        span_at(report, &run->setup.rules, event->tick, before)->meter = run->state.meter;
    } else if (event->kind == EVENT_END) {
        span_at(report, &run->setup.rules, event->tick, run->state.meter)->meter = run->state.meter;
    }
}
