#include "frame_log.h"

#include "base/system.h"
#include "platform/clock.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static void count_calls(void *context, const Run *run, const Event *event) {
    (void)run;
    ((FrameLog *)context)->calls += event->kind == EVENT_CALL;
}

bool frame_log_open(FrameLog *log, App *app, Error *error) {
    const char *path = system_variable(FRAME_LOG_VARIABLE);
    *log = (FrameLog){.file = path ? system_open_to_write(path) : NULL};
    if (log->file) {
        app->ui.onlooker = (Listener){count_calls, log};
    }
    return !path || log->file || error_set(error, "%s: %s", path, strerror(errno));
}

void frame_log_close(FrameLog *log) {
    if (log->file) {
        fclose(log->file);
    }
}

void frame_log_write(FrameLog *log, const App *app, FrameTimes times) {
    if (log->file && app_running(app)) {
        const FrameWork work = renderer_work(app->ui.canvas->renderer);
        fprintf(log->file, "%" SDL_PRIs64 ",%" SDL_PRIs64 ",%d,%d,%d,%s,%d,%d,%d\n", times.shown,
                (int64_t)clock() * (SECOND / CLOCKS_PER_SEC), app->ui.curtain <= 0,
                (int)app->ui.scene.club.zone, log->calls, stack_top(&app->ui.stack)->kind->name,
                work.commands, work.texture_switches, work.textures_made);
        fflush(log->file);
    }
}
