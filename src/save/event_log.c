#include "save/event_log.h"

#include "base/system.h"
#include "save/event_text.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static bool describe(const EventLog *log, Error *error) {
    return log->code == 0 ||
           error_set(error, "cannot write the log %s: %s", log->path, strerror(log->code));
}

bool event_log_open(EventLog *log, const char *path, Error *error) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    *log = (EventLog){.stream = strcmp(path, "-") == 0 ? stdout : system_open_to_write(path),
                      .path = path};
    log->code = log->stream ? 0 : errno;
    return describe(log, error);
}

void event_log_write_lines(EventLog *log, const char *lines, size_t size) {
    if (log->stream && log->code == 0 &&
        (fwrite(lines, 1, size, log->stream) < size || fflush(log->stream) != 0)) {
        log->code = errno;
    }
}

void event_log_write(EventLog *log, const Run *run, const Event *event) {
    if (log->stream) {
        JsonLine line;
        const char *text = event_text(run, event, &line);
        event_log_write_lines(log, text, strlen(text));
    }
}

bool event_log_close(EventLog *log, Error *error) {
    if (log->stream && log->stream != stdout && fclose(log->stream) != 0 && log->code == 0) {
        log->code = errno;
    }
    log->stream = NULL;
    return describe(log, error);
}
