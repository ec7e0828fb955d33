#include "store/event_log.h"

#include "formats/event_text.h"
#include "store/system.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static bool describe(const EventLog *log, Problem *problem) {
    return log->error == 0 ||
           problem_set(problem, "cannot write the log %s: %s", log->path, strerror(log->error));
}

bool event_log_open(EventLog *log, const char *path, Problem *problem) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    *log = (EventLog){.stream = strcmp(path, "-") == 0 ? stdout : system_open_to_write(path),
                      .path = path};
    log->error = log->stream ? 0 : errno;
    return describe(log, problem);
}

void event_log_write_lines(EventLog *log, const char *lines, size_t size) {
    if (log->stream && log->error == 0 &&
        (fwrite(lines, 1, size, log->stream) < size || fflush(log->stream) != 0)) {
        log->error = errno;
    }
}

void event_log_write(EventLog *log, const Run *run, const Event *event) {
    if (log->stream) {
        JsonLine line;
        const char *text = event_text(run, event, &line);
        event_log_write_lines(log, text, strlen(text));
    }
}

bool event_log_close(EventLog *log, Problem *problem) {
    if (log->stream && log->stream != stdout && fclose(log->stream) != 0 && log->error == 0) {
        log->error = errno;
    }
    log->stream = NULL;
    return describe(log, problem);
}
