#include "art.h"

#include "cutout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRINTS_MAX = 1024, HALVINGS_MAX = 3 };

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
    bool stale;   // not yet taken up for the present framing
    bool wanted;  // a frame is waiting for it
    int halvings; // of the framing, one for each failure
    bool finished;
    Cutout cutout; // until it is collected
} Job;

struct Art {
    const char *folder;
    Source sources[PRINTS_MAX];
    int source_count;
    int count;
    Sprite sprites[PRINTS_MAX];
    bool given_up[PRINTS_MAX]; // it has failed at every size, so no frame waits for it

    bool missed;

    SDL_Thread *worker;
    SDL_mutex *lock; // guards everything below
    SDL_cond *changed;
    Job jobs[PRINTS_MAX];
    Framing framing;
    bool working;
    bool stopping;
    Error failure; // the last job's to fail
    bool damaged;  // a file has no shapes
    Error damage;
};

static Framing halved(Framing framing, int halvings) {
    const int by = 1 << halvings;
    return (Framing){(framing.width + by - 1) / by,
                     (framing.height + by - 1) / by,
                     framing.density / (float)by,
                     {framing.origin.x / by, framing.origin.y / by}};
}

static Cutout print_plate(const char *folder, const Plate *plate, Framing framing, Error *error) {
    Drawing drawing = {0};
    Drawing backdrop = {0};
    Cutout cutout = {0};
    if (drawing_load(&drawing, folder, plate->drawing->text, error) &&
        (!plate->backdrop || drawing_load(&backdrop, folder, plate->backdrop->text, error))) {
        cutout = plate->backdrop
                     ? cutout_of_backdrop(&backdrop, &drawing, framing)
                     : cutout_of_drawing(&drawing, plate->anchor, plate->scale, framing.density);
        if (cutout.blank) {
            error_set(error, "%s: cannot be drawn: it has no shapes", drawing.file.path);
        } else if (!cutout.surface) {
            error_set(error, "%s", SDL_GetError());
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
    const int halvings = job->halvings;
    const Framing framing = halved(art->framing, halvings);
    job->stale = false;
    job->wanted = false;
    SDL_UnlockMutex(art->lock);
    Error error;
    const Cutout cutout = print_plate(art->folder, &plate, framing, &error);
    SDL_LockMutex(art->lock);
    if (job->plate.drawing != plate.drawing) { // replaced meanwhile
        SDL_FreeSurface(cutout.surface);
        return;
    }
    SDL_FreeSurface(job->cutout.surface);
    job->cutout = cutout;
    job->finished = true;
    if (cutout.blank && halvings == 0) { // fine art can come out blank when it is made smaller
        art->damaged = true;
        art->damage = error;
    } else if (!cutout.surface) {
        art->failure = error;
    }
}

// Called with the lock held.
static void wake_worker(Art *art) {
    art->working = true;
    SDL_CondBroadcast(art->changed);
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

Art *art_open(const char *asset_folder, Error *error) {
    Art *art = calloc(1, sizeof *art);
    if (art) {
        art->folder = asset_folder;
        art->lock = SDL_CreateMutex();
        art->changed = SDL_CreateCond();
        art->worker = art->lock && art->changed ? SDL_CreateThread(work, "art", art) : NULL;
    }
    if (!art || !art->worker) {
        error_set(error, "cannot start a thread for the art: %s", SDL_GetError());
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
        SDL_FreeSurface(art->jobs[i].cutout.surface);
        sprite_free(&art->sprites[i]);
    }
    SDL_DestroyCond(art->changed);
    SDL_DestroyMutex(art->lock);
    free(art);
}

// Each file is checked once, however many prints are made from it.
static const Source *find_drawing(Art *art, const char *file, Error *error) {
    Source source;
    snprintf(source.text, sizeof source.text, "art/%s.svg", file);
    for (int i = 0; i < art->source_count; i++) {
        if (strcmp(art->sources[i].text, source.text) == 0) {
            return &art->sources[i];
        }
    }
    Drawing drawing;
    const bool sound = drawing_load(&drawing, art->folder, source.text, error) &&
                       (art->source_count < PRINTS_MAX ||
                        error_set(error, "there is no room for %s", source.text));
    drawing_free(&drawing);
    if (!sound) {
        return NULL;
    }
    art->sources[art->source_count] = source;
    return &art->sources[art->source_count++];
}

static bool make_plate(Art *art, PrintOrder order, Plate *plate, Error *error) {
    *plate = (Plate){.scale = order.scale, .anchor = order.anchor, .on_demand = order.on_demand};
    if (order.backdrop) {
        plate->backdrop = find_drawing(art, order.backdrop, error);
        if (!plate->backdrop) {
            return false;
        }
    }
    plate->drawing = find_drawing(art, order.file, error);
    return plate->drawing != NULL;
}

bool art_read(Art *art, PrintOrder order, Error *error) {
    Plate plate;
    return make_plate(art, order, &plate, error);
}

bool art_add(Art *art, PrintOrder order, Print *print, Error *error) {
    if (art->count == PRINTS_MAX) {
        return error_set(error, "there are more than %d pictures", PRINTS_MAX);
    }
    *print = art->count++;
    return make_plate(art, order, &art->jobs[*print].plate, error);
}

void art_replace(Art *art, Print print, PrintOrder order) {
    Plate plate;
    Error error;
    Job *job = &art->jobs[print];
    if (!make_plate(art, order, &plate, &error) ||
        (plate.drawing == job->plate.drawing && plate.on_demand == job->plate.on_demand)) {
        return;
    }

    sprite_free(&art->sprites[print]);
    art->given_up[print] = false;
    SDL_LockMutex(art->lock);
    SDL_FreeSurface(job->cutout.surface);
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
        art->jobs[i].halvings = 0;
    }
    wake_worker(art);
    SDL_UnlockMutex(art->lock);
}

void art_try_again(Art *art) {
    SDL_LockMutex(art->lock);
    for (int i = 0; i < art->count; i++) {
        art->jobs[i].stale = art->jobs[i].stale || art->jobs[i].halvings > 0;
        art->jobs[i].halvings = 0;
    }
    wake_worker(art);
    SDL_UnlockMutex(art->lock);
}

// Called with the lock held. A print that fails keeps its old sprite, and is ordered at half the
// size if that would be finer.
static void collect(Art *art, Print print, Painter *painter) {
    Job *job = &art->jobs[print];
    Sprite made = {0};
    if (job->cutout.surface) {
        made = cutout_to_sprite(job->cutout, painter);
    } else {
        shortage_note(&painter->shortage, art->failure.text);
    }
    job->cutout.surface = NULL;
    job->finished = false;
    if (made.decal) {
        sprite_free(&art->sprites[print]);
        art->sprites[print] = made;
    } else if (job->halvings < HALVINGS_MAX) {
        job->halvings++;
        job->stale = halved(art->framing, job->halvings).density > art->sprites[print].density;
        wake_worker(art);
    } else {
        art->given_up[print] = true;
    }
}

bool art_collect(Art *art, Painter *painter, Error *error) {
    art->missed = false;
    SDL_LockMutex(art->lock);
    for (Print print = 0; print < art->count; print++) {
        if (art->jobs[print].finished) {
            collect(art, print, painter);
        }
    }
    const bool damaged = art->damaged;
    if (damaged) {
        *error = art->damage;
    }
    SDL_UnlockMutex(art->lock);
    return !damaged;
}

static bool is_awaited(const Art *art, Print print) {
    return !art->sprites[print].decal && !art->given_up[print];
}

Sprite art_sprite(Art *art, Print print) {
    const Sprite sprite = art->sprites[print];
    art->missed = art->missed || is_awaited(art, print);
    // Only this thread writes the framing, so it may read it without the lock.
    if (sprite.density != art->framing.density) {
        SDL_LockMutex(art->lock);
        art->jobs[print].wanted = true;
        wake_worker(art);
        SDL_UnlockMutex(art->lock);
    }
    return sprite;
}

bool art_complete(const Art *art) {
    for (Print print = 0; print < art->count; print++) {
        if (is_awaited(art, print) && !art->jobs[print].plate.on_demand) {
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
