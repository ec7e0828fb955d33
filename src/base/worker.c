#include "base/worker.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

typedef struct Job {
    void (*run)(void *context);
    void *context;
    struct Job *next;
} Job;

struct Worker {
    pthread_t thread;
    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    Job *jobs; // the first stays here while it runs
    bool stopping;
};

static void *work(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (worker->jobs || !worker->stopping) {
        Job *job = worker->jobs;
        if (!job) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        pthread_mutex_unlock(&worker->lock);
        job->run(job->context);
        pthread_mutex_lock(&worker->lock);
        worker->jobs = job->next;
        free(job);
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_start(Error *error) {
    Worker *worker = allocate(sizeof *worker);
    *worker = (Worker){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
        error_set(error, "cannot start a thread");
        free(worker);
        return NULL;
    }
    return worker;
}

void worker_stop(Worker *worker) {
    if (worker) {
        pthread_mutex_lock(&worker->lock);
        worker->stopping = true;
        pthread_cond_broadcast(&worker->changed);
        pthread_mutex_unlock(&worker->lock);
        pthread_join(worker->thread, NULL);
        free(worker);
    }
}

void worker_post(Worker *worker, void (*job)(void *context), void *context) {
    Job *posted = allocate(sizeof *posted);
    *posted = (Job){job, context, NULL};
    pthread_mutex_lock(&worker->lock);
    Job **end = &worker->jobs;
    while (*end) {
        end = &(*end)->next;
    }
    *end = posted;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

bool worker_is_idle(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    const bool idle = !worker->jobs;
    pthread_mutex_unlock(&worker->lock);
    return idle;
}

void worker_wait(Worker *worker, int milliseconds) {
    enum { MILLION = 1000000, BILLION = 1000000000 };
    struct timespec end = {0};
    clock_gettime(CLOCK_REALTIME, &end);
    const int64_t nanoseconds = end.tv_nsec + (int64_t)milliseconds * MILLION;
    end = (struct timespec){end.tv_sec + (time_t)(nanoseconds / BILLION),
                            (long)(nanoseconds % BILLION)};
    int timed_out = 0;
    pthread_mutex_lock(&worker->lock);
    while (worker->jobs && !timed_out) {
        timed_out = milliseconds == FOR_EVER
                        ? pthread_cond_wait(&worker->changed, &worker->lock)
                        : pthread_cond_timedwait(&worker->changed, &worker->lock, &end);
    }
    pthread_mutex_unlock(&worker->lock);
}
