#include "art.h"

#include "cutout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRINTS_MOST = 1024 };

// A file's place under the asset folder. Its text is read afresh for each print, since keeping all
// of it would take megabytes.
typedef struct {
    char text[96];
} Source;

// Sources never change once they are listed, so either thread may use them.
typedef struct {
    const Source *drawing;
    const Source *backdrop;
    float scale;
    Point anchor;
    bool on_demand;
} Plate;

typedef struct {
    Plate plate;
    bool stale;  // not yet taken up for the present framing
    bool wanted; // a frame is waiting for it
    Cutout finished;
} Job;

struct Art {
    const char *folder;
    Source sources[PRINTS_MOST];
    int source_count;
    int count;
    Sprite sprites[PRINTS_MOST];

    bool missed;

    SDL_Thread *worker;
    SDL_mutex *lock; // guards everything below
    SDL_cond *changed;
    Job jobs[PRINTS_MOST];
    Framing framing;
    bool working;
    bool stopping;
    bool failed;
    Problem failure;
};

static Cutout print_plate(const char *folder, const Plate *plate, Framing framing,
                          Problem *problem) {
    Drawing drawing = {0};
    Drawing backdrop = {0};
    Cutout cutout = {0};
    if (drawing_load(&drawing, folder, plate->drawing->text, problem) &&
        (!plate->backdrop || drawing_load(&backdrop, folder, plate->backdrop->text, problem))) {
        cutout = plate->backdrop
                     ? cutout_of_backdrop(&backdrop, &drawing, framing)
                     : cutout_of_drawing(&drawing, plate->anchor, plate->scale, framing.density);
        if (!cutout.surface) {
            problem_set(problem, "%s: cannot be drawn: %s", drawing.file.path, SDL_GetError());
        }
    }
    drawing_free(&drawing);
    drawing_free(&backdrop);
    return cutout;
}

static bool is_due(const Job *job) {
    return job->stale && (job->wanted || !job->plate.on_demand);
}

static int next_job(const Art *art) {
    int next = -1;
    for (int i = art->count - 1; i >= 0; i--) {
        if (is_due(&art->jobs[i]) && (next < 0 || art->jobs[i].wanted || !art->jobs[next].wanted)) {
            next = i;
        }
    }
    return next;
}

// Called with the lock held, which it lets go of while it works.
static void do_job(Art *art, Print print) {
    Job *job = &art->jobs[print];
    const Plate plate = job->plate;
    const Framing framing = art->framing;
    job->stale = false;
    job->wanted = false;
    SDL_UnlockMutex(art->lock);
    Problem problem;
    const Cutout cutout = print_plate(art->folder, &plate, framing, &problem);
    SDL_LockMutex(art->lock);
    if (job->plate.drawing != plate.drawing) { // replaced meanwhile
        SDL_FreeSurface(cutout.surface);
        return;
    }
    SDL_FreeSurface(job->finished.surface);
    job->finished = cutout;
    if (!cutout.surface) {
        art->failed = true;
        art->failure = problem;
    }
}

static int work(void *context) {
    Art *art = context;
    SDL_LockMutex(art->lock);
    while (!art->stopping) {
        const Print print = art->working ? next_job(art) : -1;
        if (print >= 0) {
            do_job(art, print);
        } else {
            art->working = false;
            SDL_CondBroadcast(art->changed);
            SDL_CondWait(art->changed, art->lock);
        }
    }
    SDL_UnlockMutex(art->lock);
    return 0;
}

Art *art_open(const char *asset_folder, Problem *problem) {
    Art *art = calloc(1, sizeof *art);
    if (art) {
        art->folder = asset_folder;
        art->lock = SDL_CreateMutex();
        art->changed = SDL_CreateCond();
        art->worker = art->lock && art->changed ? SDL_CreateThread(work, "art", art) : NULL;
    }
    if (!art || !art->worker) {
        problem_set(problem, "cannot start a thread for the art: %s", SDL_GetError());
        art_close(art);
        return NULL;
    }
    return art;
}

void art_close(Art *art) {
    if (!art) {
        return;
    }
    if (art->worker) {
        SDL_LockMutex(art->lock);
        art->stopping = true;
        SDL_CondBroadcast(art->changed);
        SDL_UnlockMutex(art->lock);
        SDL_WaitThread(art->worker, NULL);
    }
    for (int i = 0; i < art->count; i++) {
        SDL_FreeSurface(art->jobs[i].finished.surface);
        sprite_free(&art->sprites[i]);
    }
    SDL_DestroyCond(art->changed);
    SDL_DestroyMutex(art->lock);
    free(art);
}

// Each file is checked once, however many prints are made from it.
static const Source *find_drawing(Art *art, const char *file, Problem *problem) {
    Source source;
    snprintf(source.text, sizeof source.text, "art/%s.svg", file);
    for (int i = 0; i < art->source_count; i++) {
        if (strcmp(art->sources[i].text, source.text) == 0) {
            return &art->sources[i];
        }
    }
    Drawing drawing;
    const bool sound = drawing_load(&drawing, art->folder, source.text, problem) &&
                       (art->source_count < PRINTS_MOST ||
                        problem_set(problem, "there is no room for %s", source.text));
    drawing_free(&drawing);
    if (!sound) {
        return NULL;
    }
    art->sources[art->source_count] = source;
    return &art->sources[art->source_count++];
}

static bool make_plate(Art *art, PrintOrder order, Plate *plate, Problem *problem) {
    *plate = (Plate){.scale = order.scale, .anchor = order.anchor, .on_demand = order.on_demand};
    if (order.backdrop) {
        plate->backdrop = find_drawing(art, order.backdrop, problem);
        if (!plate->backdrop) {
            return false;
        }
    }
    plate->drawing = find_drawing(art, order.file, problem);
    return plate->drawing != NULL;
}

bool art_read(Art *art, PrintOrder order, Problem *problem) {
    Plate plate;
    return make_plate(art, order, &plate, problem);
}

bool art_add(Art *art, PrintOrder order, Print *print, Problem *problem) {
    if (art->count == PRINTS_MOST) {
        return problem_set(problem, "there are more than %d pictures", PRINTS_MOST);
    }
    *print = art->count++;
    return make_plate(art, order, &art->jobs[*print].plate, problem);
}

void art_replace(Art *art, Print print, PrintOrder order) {
    Plate plate;
    Problem problem;
    Job *job = &art->jobs[print];
    if (!make_plate(art, order, &plate, &problem) ||
        (plate.drawing == job->plate.drawing && plate.on_demand == job->plate.on_demand)) {
        return;
    }

    sprite_free(&art->sprites[print]);
    SDL_LockMutex(art->lock);
    SDL_FreeSurface(job->finished.surface);
    *job = (Job){plate, .stale = true};
    art->working = art->framing.density > 0;
    SDL_CondBroadcast(art->changed);
    SDL_UnlockMutex(art->lock);
}

void art_frame(Art *art, Framing framing) {
    SDL_LockMutex(art->lock);
    art->framing = framing;
    for (int i = 0; i < art->count; i++) {
        art->jobs[i].stale = true;
    }
    art->working = true;
    SDL_CondBroadcast(art->changed);
    SDL_UnlockMutex(art->lock);
}

bool art_collect(Art *art, Painter *painter, Problem *problem) {
    art->missed = false;
    SDL_LockMutex(art->lock);
    for (int i = 0; i < art->count; i++) {
        if (art->jobs[i].finished.surface) {
            sprite_free(&art->sprites[i]);
            art->sprites[i] = cutout_to_sprite(art->jobs[i].finished, painter);
            art->jobs[i].finished.surface = NULL;
        }
    }
    const bool failed = art->failed;
    if (failed) {
        *problem = art->failure;
    }
    SDL_UnlockMutex(art->lock);
    return !failed;
}

Sprite art_sprite(Art *art, Print print) {
    const Sprite sprite = art->sprites[print];
    art->missed = art->missed || sprite.density == 0;
    // Only this thread writes the framing, so it may read it without the lock.
    if (sprite.density != art->framing.density) {
        SDL_LockMutex(art->lock);
        art->jobs[print].wanted = true;
        art->working = true;
        SDL_CondBroadcast(art->changed);
        SDL_UnlockMutex(art->lock);
    }
    return sprite;
}

bool art_complete(const Art *art) {
    for (int i = 0; i < art->count; i++) {
        if (art->sprites[i].density == 0 && !art->jobs[i].plate.on_demand) {
            return false;
        }
    }
    return true;
}

bool art_missed(const Art *art) {
    return art->missed;
}

void art_wait(Art *art) {
    SDL_LockMutex(art->lock);
    while (art->working) {
        SDL_CondWait(art->changed, art->lock);
    }
    SDL_UnlockMutex(art->lock);
}
