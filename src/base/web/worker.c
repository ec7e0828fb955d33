// A page has one thread and its files are in memory, so each job is done as it is posted.
#include "base/worker.h"

#include <stdlib.h>

struct Worker {
    char nothing;
};

Worker *worker_start(Error *error) {
    (void)error;
    return allocate(sizeof(Worker));
}

void worker_stop(Worker *worker) {
    free(worker);
}

void worker_post(Worker *worker, void (*job)(void *context), void *context) {
    (void)worker;
    job(context);
}

bool worker_is_idle(Worker *worker) {
    (void)worker;
    return true;
}

void worker_wait(Worker *worker, int milliseconds) {
    (void)worker;
    (void)milliseconds;
}
