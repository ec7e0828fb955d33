// Two panels, score and time, with a row for each bot. The scales are logarithmic, because the
// best bot scores thousands of times what the worst does.
#include "base/system.h"
#include "ladder.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { WIDTH = 1000, MARGIN = 24, TOP = 104, ROW_HEIGHT = 40, FOOT = 44 };

typedef struct {
    const char *title;
    int left;
    int width;
    Spread spreads[BOTS_MAX];
    int least_power; // of ten, at each end of the axis
    int most_power;
} Panel;

static void put_text(FILE *out, int x, int y, const char *style, const char *text) {
    fprintf(out, "<text x='%d' y='%d' %s>", x, y, style);
    for (; *text; text++) {
        if (strchr("<>&", *text)) {
            fprintf(out, "&#%d;", *text);
        } else {
            fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
        }
    }
    fputs("</text>\n", out);
}

static void put_number(FILE *out, int x, int y, const char *colour, double number) {
    fprintf(out, "<text x='%d' y='%d' text-anchor='middle' font-size='12' fill='%s'>%.0f</text>\n",
            x, y, colour, number);
}

static void put_box(FILE *out, int x, int y, int width, int height, const char *colour) {
    fprintf(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x, y, width, height,
            colour);
}

static void fit_axis(Panel *panel, int count) {
    double least = INFINITY;
    double most = 1;
    for (int i = 0; i < count; i++) {
        const Spread spread = panel->spreads[i];
        if (spread.p90 > 0) {
            least = fmin(least, fmax((double)spread.p10, 1));
            most = fmax(most, (double)spread.p90);
        }
    }
    panel->least_power = (int)floor(log10(fmin(least, most)));
    panel->most_power = int_max((int)ceil(log10(most)), panel->least_power + 1);
}

// A logarithmic axis has no zero, so that stands a little to its left.
static int x_of(const Panel *panel, double value) {
    if (value < 1) {
        return panel->left - MARGIN;
    }
    const int powers = panel->most_power - panel->least_power;
    return panel->left + (int)lround((log10(value) - panel->least_power) * panel->width / powers);
}

static void put_spread(FILE *out, const Panel *panel, Spread spread, int y) {
    const int from = x_of(panel, (double)spread.p10);
    const int middle = x_of(panel, (double)spread.median);
    put_box(out, from, y - 5, x_of(panel, (double)spread.p90) - from, 10, "#c9a3e6");
    put_box(out, middle - 1, y - 8, 3, 16, "#3d1560");
    put_number(out, middle, y - 12, "#3d1560", (double)spread.median);
}

static void put_panel(FILE *out, Panel *panel, int count) {
    fit_axis(panel, count);
    put_text(out, panel->left, TOP - 12, "font-weight='bold'", panel->title);
    for (int power = panel->least_power; power <= panel->most_power; power++) {
        const int x = x_of(panel, pow(10, power));
        put_box(out, x, TOP, 1, count * ROW_HEIGHT + 4, "#d5d0da");
        put_number(out, x, TOP + count * ROW_HEIGHT + 20, "#555555", pow(10, power));
    }
    for (int i = 0; i < count; i++) {
        put_spread(out, panel, panel->spreads[i], TOP + i * ROW_HEIGHT + 27);
    }
}

static void put_plot(FILE *out, const Ladder *ladder) {
    const int height = TOP + ladder->count * ROW_HEIGHT + FOOT;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='14'>\n",
            WIDTH, height, WIDTH, height);
    put_box(out, 0, 0, WIDTH, height, "#ffffff");
    put_text(out, MARGIN, 34, "font-size='18' font-weight='bold'", ladder_title(ladder).text);
    put_text(
        out, MARGIN, 56, "fill='#555555'",
        "Bars run from p10 to p90, with the median marked. The bots are estimates, not players.");
    Panel score = {.title = "Score (log scale)", .left = 220, .width = 390};
    Panel time = {.title = "Seconds (log scale)", .left = 690, .width = 260};
    for (int i = 0; i < ladder->count; i++) {
        const Rung *rung = &ladder->rungs[i];
        const int y = TOP + i * ROW_HEIGHT;
        if (i % 2 == 0) {
            put_box(out, MARGIN / 2, y, WIDTH - MARGIN, ROW_HEIGHT, "#f6f3f9");
        }
        put_text(out, MARGIN, y + 25, "", rung_name(ladder, rung).text);
        score.spreads[i] = rung->score;
        time.spreads[i] = (Spread){
            seconds_from_ms(rung->milliseconds.least), seconds_from_ms(rung->milliseconds.p10),
            seconds_from_ms(rung->milliseconds.median), seconds_from_ms(rung->milliseconds.p90)};
    }
    put_panel(out, &score, ladder->count);
    put_panel(out, &time, ladder->count);
    fputs("</svg>\n", out);
}

bool ladder_plot(const Ladder *ladder, const char *path, Error *error) {
    FILE *out = system_open_to_write(path);
    bool written = false;
    if (out) {
        put_plot(out, ladder);
        written = !ferror(out);
        written = fclose(out) == 0 && written;
    }
    return written || error_set(error, "cannot write the plot %s: %s", path, strerror(errno));
}
