#include "view/frame_meter.h"

#include "platform/clock.h"
#include "view/panel.h"

#include <math.h>

enum { FRAMES_A_READING = 30, TALLEST_MS = 40, SLOW_MS = 25 };

static const Box card = {8, 94, 384, 148};
static const Box plot = {20, 150, 360, 80};

static ShortText tenths(float value) {
    return decimal_shown(lroundf(value * 10) * 100);
}

void frame_meter_note(FrameMeter *meter, FrameTimes frame) {
    const int64_t place = meter->count % METERED_FRAMES;
    meter->works[place] = (float)(frame.drawn - frame.begun) / MILLISECOND;
    meter->intervals[place] =
        meter->count > 0 ? (float)(frame.shown - meter->last_shown) / MILLISECOND : 0;
    meter->last_shown = frame.shown;
    if (++meter->count % FRAMES_A_READING != 0) {
        return;
    }
    const int count = meter->count < METERED_FRAMES ? (int)meter->count : METERED_FRAMES;
    float time = 0;
    float work = 0;
    float worst = 0;
    for (int i = 0; i < count; i++) {
        time += meter->intervals[i];
        work += meter->works[i];
        worst = fmaxf(worst, meter->intervals[i]);
    }
    meter->figures = phrase("%s fps · draw %s ms · worst %s ms",
                            points_shown(lroundf((float)count * 1000 / time)).text,
                            tenths(work / (float)count).text, tenths(worst).text);
}

static void draw_bar(Canvas *canvas, int column, float milliseconds, Colour colour) {
    const float width = plot.w / METERED_FRAMES;
    const float height = plot.h * fminf(milliseconds / TALLEST_MS, 1);
    canvas_fill(canvas,
                (Box){plot.x + width * (float)column, plot.y + plot.h - height, width, height},
                colour, 1);
}

void frame_meter_draw(const FrameMeter *meter, Canvas *canvas) {
    if (!meter->shown) {
        return;
    }
    panel_draw(canvas, card, (PanelStyle){12, NIGHT, LILAC, 2});
    text_draw(canvas, (Point){plot.x, card.y + 28},
              (TextStyle){TEXT_CRAMPED, WHITE, ALIGN_LEFT, LETTERS_BOLD}, meter->figures);
    for (int column = 0; column < METERED_FRAMES; column++) {
        const int64_t place = (meter->count + column) % METERED_FRAMES;
        const float interval = meter->intervals[place];
        draw_bar(canvas, column, interval, interval > SLOW_MS ? CORAL : VIOLET);
        draw_bar(canvas, column, meter->works[place], CYAN);
    }
    canvas_fill(canvas, (Box){plot.x, plot.y + plot.h * (1 - 1000.0f / 60 / TALLEST_MS), plot.w, 1},
                LILAC, 1);
}
