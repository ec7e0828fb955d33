// A thread that does jobs one after another, so that no frame waits for a disk. Whoever posts a job
// leaves its context alone until the worker is idle again, and so needs no lock of its own.
#pragma once

#include "base/error.h"

typedef struct Worker Worker;

Worker *worker_start(Error *error);

// Finishes its jobs first. NULL is ignored.
void worker_stop(Worker *worker);

void worker_post(Worker *worker, void (*job)(void *context), void *context);
bool worker_is_idle(Worker *worker);

enum { FOR_EVER = -1 };

// Until it is idle, or for that long.
void worker_wait(Worker *worker, int milliseconds);
