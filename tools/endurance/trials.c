#include "trials.h"

#include "disk.h"
#include "player.h"
#include "save/kept_replays.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char first_name[] = "records.db";
static const char backup_name[] = "records-backup.db";

// The child dies with this program, even if that fails.
static pid_t start_child(void) {
    fflush(stdout);
    const pid_t child = fork();
    insist(child >= 0, &(Error){"cannot start a process"});
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
    return child;
}

static void repair(const char *folder) {
    Upkeep upkeep = {0};
    Error error;
    insist(records_repair(folder, &upkeep, &error), &error);
    insist(upkeep.backup_trouble.text[0] == '\0', &upkeep.backup_trouble);
}

static bool has_replay(const char *folder, int64_t run_id) {
    Path path;
    return kept_replay_path(&path, folder, run_id, &(Error){0}) && file_exists(path.text);
}

enum { WRITERS = 2, KILL_WITHIN_MICROSECONDS = 30000, RUNS_MAX = 1 << 20 };

// Shared between the processes.
typedef struct {
    _Atomic int latest_run;
    _Atomic bool reported[RUNS_MAX];
} Receipts;

// Each run is a new best, so that each has a replay to write and one to remove.
static pid_t start_writer(const char *folder, Receipts *receipts) {
    const pid_t child = start_child();
    if (child != 0) {
        return child;
    }
    for (;;) {
        const int run = ++receipts->latest_run;
        insist(run < RUNS_MAX, &(Error){"too many runs"});
        receipts->reported[run] = player_save(folder, run, run);
    }
}

static void kill_writer(pid_t writer) {
    int status = 0;
    kill(writer, SIGKILL);
    waitpid(writer, &status, 0);
    insist(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, &(Error){"a writer failed"});
}

static int count_lost(const char *folder, const Receipts *receipts) {
    int lost = 0;
    for (int run = 1; run <= receipts->latest_run; run++) {
        lost += receipts->reported[run] && player_place(folder, run) == 0;
    }
    return lost;
}

bool trial_kills(int kills) {
    const Path folder = folder_make_temporary();
    Receipts *receipts =
        mmap(NULL, sizeof *receipts, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    insist(receipts != MAP_FAILED, &(Error){"out of memory"});
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    for (int left = kills; left > 0; left -= WRITERS) {
        pid_t writers[WRITERS];
        const int count = int_min(left, WRITERS);
        for (int i = 0; i < count; i++) {
            writers[i] = start_writer(folder.text, receipts);
        }
        for (int i = 0; i < count; i++) {
            usleep((useconds_t)rng_below(&rng, KILL_WITHIN_MICROSECONDS));
            kill_writer(writers[i]);
        }
        player_place(folder.text, 0);
    }
    insist(player_save(folder.text, RUNS_MAX, 1), &(Error){"the records take no more saves"});
    int reported = 0;
    for (int run = 1; run <= receipts->latest_run; run++) {
        reported += receipts->reported[run];
    }
    repair(folder.text);
    const bool damaged = file_exists(path_in(folder.text, "records.db.damaged-1").text) ||
                         file_exists(path_in(folder.text, "records-backup.db.damaged-1").text);
    const int lost = count_lost(folder.text, receipts);
    file_remove(path_in(folder.text, first_name).text);
    const int lost_from_backup = count_lost(folder.text, receipts);
    printf("%d kills, %d runs reported saved, %d lost, %d lost from the backup, %s file damaged\n",
           kills, reported, lost, lost_from_backup, damaged ? "a" : "no");
    folder_remove(folder.text);
    return lost == 0 && lost_from_backup == 0 && !damaged;
}

typedef enum { START_NEW, START_SOUND, START_DAMAGED, START_NO_BACKUP, START_APART } Start;

static const char *const start_names[] = {"no records", "sound records", "records.db damaged",
                                          "no backup", "an older records.db"};

enum { OLD_RUNS = 2, NEW_RUN = OLD_RUNS + 1 };

static void prepare(const char *folder, Start start) {
    const Path first = path_in(folder, first_name);
    Error error = {"the first runs could not be saved"};
    File older;
    if (start == START_NEW) {
        return;
    }
    insist(player_save(folder, 1, 1) && file_read(&older, first.text, SIZE_MAX, &error) &&
               player_save(folder, OLD_RUNS, OLD_RUNS),
           &error);
    if (start == START_NO_BACKUP) {
        file_remove(path_in(folder, backup_name).text);
    } else if (start != START_SOUND) {
        const size_t size = start == START_DAMAGED ? older.size / 2 : older.size;
        insist(file_replace(first.text, older.bytes, size, &error), &error);
    }
    file_free(&older);
}

typedef struct {
    bool came; // false once the save has fewer writes than that
    bool reported;
} Outcome;

static Outcome save_through(const char *folder, DiskMishap mishap, int write_number) {
    enum { CAME = 2, REPORTED = 4 };
    const pid_t child = start_child();
    if (child == 0) {
        disk_arm(mishap, write_number);
        const bool saved = player_save(folder, NEW_RUN, NEW_RUN);
        _exit((disk_disarm() ? CAME : 0) | (saved ? REPORTED : 0));
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (mishap == DISK_KILLS && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
        return (Outcome){.came = true};
    }
    insist(WIFEXITED(status) && WEXITSTATUS(status) != EXIT_FAILURE, &(Error){"a save crashed"});
    return (Outcome){WEXITSTATUS(status) & CAME, WEXITSTATUS(status) & REPORTED};
}

static bool has_runs(const char *folder, Start start, Outcome outcome) {
    return (start == START_NEW || (player_place(folder, 1) && player_place(folder, OLD_RUNS))) &&
           (!outcome.reported || player_place(folder, NEW_RUN));
}

// Before a repair, after it, and in the backup alone. A kill must not part a score from its replay.
static bool lost_nothing(const char *folder, Start start, DiskMishap mishap, Outcome outcome) {
    bool whole =
        has_runs(folder, start, outcome) &&
        (mishap != DISK_KILLS || !player_place(folder, NEW_RUN) || has_replay(folder, NEW_RUN));
    repair(folder);
    whole = whole && has_runs(folder, start, outcome);
    file_remove(path_in(folder, first_name).text);
    return whole && has_runs(folder, start, outcome);
}

// Returns how many of its tries lost something.
static int try_each_write(Start start, DiskMishap mishap, int stride, int *tries) {
    static const char *const mishap_names[] = {"full from", "full only at", "killed at"};
    int losses = 0;
    Outcome outcome = {.came = true};
    for (int number = 1 + (int)mishap % stride; outcome.came; number += stride) {
        const Path folder = folder_make_temporary();
        prepare(folder.text, start);
        outcome = save_through(folder.text, mishap, number);
        insist(outcome.came || (number > stride && outcome.reported),
               &(Error){"a save met no mishap, and yet failed or wrote nothing"});
        *tries += outcome.came;
        if (!lost_nothing(folder.text, start, mishap, outcome)) {
            printf("LOST: %s, %s write %d\n", start_names[start], mishap_names[mishap], number);
            losses++;
        }
        folder_remove(folder.text);
    }
    return losses;
}

bool trial_writes(int stride) {
    int losses = 0;
    int tries = 0;
    disk_skip_syncs();
    for (int start = 0; start < COUNT_OF(start_names); start++) {
        for (DiskMishap mishap = 0; mishap < DISK_MISHAP_COUNT; mishap++) {
            losses += try_each_write((Start)start, mishap, stride, &tries);
        }
    }
    printf("%d saves met a mishap, and %d lost something\n", tries, losses);
    return losses == 0;
}
