#include "progress.h"

#include "base/common.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { QUIET_MS = 300, REDRAW_MS = 100, BAR_WIDTH = 30, LINE_WIDTH = 56 };

Progress progress_start(int steps) {
    const int64_t now = milliseconds_now();
    return (Progress){.steps = steps,
                      .on_terminal = isatty(STDERR_FILENO) == 1,
                      .started_ms = now,
                      .next_drawing_ms = now + QUIET_MS};
}

static void draw(const Progress *progress, int64_t spent_ms) {
    const int64_t done = progress->done;
    const int64_t left_ms = spent_ms * (progress->steps - done) / done;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(BAR_WIDTH * done / progress->steps));
    char line[LINE_WIDTH + 1];
    snprintf(line, sizeof line, "[%-*s] %3d%%, %d s left", BAR_WIDTH, bar,
             (int)(100 * done / progress->steps), (int)((left_ms + 999) / 1000));
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
    fflush(stderr); // it has a buffer on Windows
}

void progress_step(Progress *progress) {
    progress->done++;
    const int64_t now = milliseconds_now();
    if (progress->on_terminal && now >= progress->next_drawing_ms) {
        draw(progress, now - progress->started_ms);
        progress->drawn = true;
        progress->next_drawing_ms = now + REDRAW_MS;
    }
}

void progress_end(const Progress *progress) {
    if (progress->drawn) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        fflush(stderr);
    }
}
