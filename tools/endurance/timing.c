#include "player.h"
#include "save/save_queue.h"
#include "trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TRIES = 21, BATCH = 1000, SCORE_MAX = 50000 };

static void fill(const char *folder, int runs) {
    static RecordChange changes[BATCH];
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    for (int done = 0; done < runs; done += BATCH) {
        const int count = int_min(BATCH, runs - done);
        Error error;
        for (int i = 0; i < count; i++) {
            changes[i] = player_run((int64_t)rng_next(&rng), 1 + rng_below(&rng, SCORE_MAX));
        }
        insist(records_save(folder, changes, count, &(Upkeep){0}, &error) == SAVE_WHOLE, &error);
    }
}

// Until the first reading, which has all that the high-score screen shows.
static void launch(const char *folder, int try) {
    static SaveQueue saves;
    Error error;
    (void)try;
    insist(save_queue_open(&saves, folder, NULL, &(EventLog){0}, &error), &error);
    saves.updates = INT32_MAX; // or closing would check the records
    save_queue_close(&saves);
}

static void list_scores(const char *folder, int try) {
    (void)try;
    insist(!records_need_repair(folder), &(Error){"the records need mending"});
    player_place(folder, 0);
}

static void save(const char *folder, int try) {
    insist(player_save(folder, try, SCORE_MAX / 2), &(Error){"a save failed"});
}

static void find_place(const char *folder, int try) {
    insist(player_place(folder, try) > 0, &(Error){"a run is missing"});
}

static void check(const char *folder, int try) {
    Error error;
    (void)try;
    insist(records_repair(folder, &(Upkeep){0}, &error), &error);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *one, const void *other) {
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

bool trial_times(int runs) {
    static const struct {
        const char *name;
        void (*run)(const char *folder, int try);
    } jobs[] = {{"launch", launch},
                {"--scores", list_scores},
                {"save", save},
                {"read with a middling run's place", find_place},
                {"check", check}};
    const Path folder = folder_make_temporary();
    fill(folder.text, runs);
    printf("%d runs, medians of %d\n", runs, TRIES);
    for (int job = 0; job < COUNT_OF(jobs); job++) {
        double times[TRIES];
        for (int i = 0; i < TRIES; i++) {
            const double start = now_ms();
            jobs[job].run(folder.text, i + 1);
            times[i] = now_ms() - start;
        }
        qsort(times, TRIES, sizeof *times, compare);
        printf("%8.1f ms  %s\n", times[TRIES / 2], jobs[job].name);
    }
    folder_remove(folder.text);
    return true;
}
