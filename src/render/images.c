#include "render/images.h"

#include "headroom.h"

#include <string.h>

enum { IMAGES_MAX = 1024, VIEWPORTS_MAX = 3, HALVINGS_MAX = 3, SHARE_OF_FRAME_MS = 5 };

// Of a backdrop. The first saves memory, and the second fits between two frames.
enum { WORKER_BAND_PIXELS = 1 << 19, FRAME_BAND_PIXELS = 80000 };

// One image for one viewport.
typedef struct {
    Sprite sprite; // this and the next are the main thread's own
    bool given_up; // it has failed at every size, so no frame waits for it
    bool fresh;    // taken up since its viewport last changed
    bool wanted;   // a frame is waiting for it
    bool finished;
    int halvings;  // of the viewport, one for each failure
    Bitmap bitmap; // until it is collected
} Job;

struct Images {
    const char *folder;
    int count;
    int viewports_this_frame;
    int viewport_in_use;
    bool asked; // for any sprite, ever
    bool missed;
    bool has_been_whole; // some frame has had all that it asked for

    BackdropDraft draft; // this and the next are the worker's own, if there is one
    int draft_job;

    SDL_Thread *worker; // NULL where there are no threads, as in a browser: the frames do its work
    SDL_mutex *lock;    // guards everything below; the main thread may read what it alone writes
    SDL_cond *changed;
    bool working;
    bool stopping;
    Error failure; // the last job's to fail
    bool damaged;  // a file has no shapes
    Error damage;
    Viewport viewports[VIEWPORTS_MAX];
    ImageSource sources[IMAGES_MAX];
    int job_count;
    Job jobs[VIEWPORTS_MAX * IMAGES_MAX]; // `count` for each viewport that has been used
};

static Viewport viewport_of(const Images *images, int job) {
    const Viewport full = images->viewports[job / images->count];
    const int by = 1 << images->jobs[job].halvings;
    return (Viewport){{0, 0, (full.area.w + by - 1) / by, (full.area.h + by - 1) / by},
                      full.density / (float)by,
                      {full.origin.x / by, full.origin.y / by}};
}

static bool is_on_demand(const Images *images, int job) {
    return images->sources[job % images->count].on_demand;
}

static bool is_backdrop(const Images *images, int job) {
    return images->sources[job % images->count].under[0] != '\0';
}

static bool is_same_size(Viewport one, Viewport other) {
    return one.area.w == other.area.w && one.area.h == other.area.h;
}

// There is one draft, so a backdrop that is put off for another starts again.
static BackdropDraft *draft_for(Images *images, int job, Viewport viewport) {
    if (job != images->draft_job || !is_same_size(viewport, images->draft.viewport)) {
        SDL_FreeSurface(images->draft.surface);
        images->draft = (BackdropDraft){.viewport = viewport};
        images->draft_job = job;
    }
    return &images->draft;
}

// Returns false if it needs another turn.
static bool rasterise(Images *images, int job, const ImageSource *source, Viewport viewport,
                      Bitmap *bitmap, Error *error) {
    const int band = images->worker ? WORKER_BAND_PIXELS : FRAME_BAND_PIXELS;
    Svg svg = {0};
    Svg under = {0};
    bool finished = true;
    if (svg_load(&svg, images->folder, source->file, error) &&
        (!is_backdrop(images, job) || svg_load(&under, images->folder, source->under, error))) {
        if (is_backdrop(images, job)) {
            finished =
                backdrop_add_band(draft_for(images, job, viewport), &under, &svg, band, bitmap);
        } else {
            *bitmap = bitmap_of_svg(&svg, source->anchor, source->scale, viewport.density);
        }
        if (bitmap->blank) {
            error_set(error, "%s: cannot be drawn: it has no shapes", svg.file.path.text);
        } else if (!bitmap->surface) {
            error_set(error, "%s", SDL_GetError());
        }
    }
    svg_free(&svg);
    svg_free(&under);
    return finished;
}

// Backdrops come last, as one that has been begun keeps a frame's wants waiting.
static int urgency_of(const Images *images, int job) {
    enum { NOT_DUE, BACKDROP, SPRITE, WANTED };
    return images->jobs[job].fresh     ? NOT_DUE
           : images->jobs[job].wanted  ? WANTED
           : is_on_demand(images, job) ? NOT_DUE
           : is_backdrop(images, job)  ? BACKDROP
                                       : SPRITE;
}

// The first of the most urgent, or -1.
static int next_job(const Images *images) {
    int next = -1;
    for (int i = 0, most = 0; i < images->job_count; i++) {
        const int urgency = urgency_of(images, i);
        next = urgency > most ? i : next;
        most = int_max(most, urgency);
    }
    return next;
}

// Called with the lock held, which it lets go of while it works.
static void do_job(Images *images, int index) {
    Job *job = &images->jobs[index];
    const ImageSource source = images->sources[index % images->count];
    const Viewport viewport = viewport_of(images, index);
    const bool full_size = job->halvings == 0;
    const bool wanted = job->wanted;
    job->fresh = true;
    job->wanted = false;
    SDL_UnlockMutex(images->lock);
    Error error;
    Bitmap bitmap = {0};
    const bool finished = rasterise(images, index, &source, viewport, &bitmap, &error);
    SDL_LockMutex(images->lock);
    if (!job->fresh && is_on_demand(images, index)) { // given up meanwhile
        SDL_FreeSurface(bitmap.surface);
        return;
    }
    if (!finished) {
        job->fresh = false;
        job->wanted = job->wanted || wanted;
        return;
    }
    SDL_FreeSurface(job->bitmap.surface);
    job->bitmap = (Bitmap){bitmap.surface, bitmap.corner, .density = bitmap.density};
    job->finished = true;
    if (bitmap.blank && full_size) { // fine art can come out blank when it is made smaller
        images->damaged = true;
        images->damage = error;
    } else if (!bitmap.surface) {
        images->failure = error;
    }
}

// Called with the lock held.
static void wake_worker(Images *images) {
    images->working = true;
    SDL_CondBroadcast(images->changed);
}

static int work(void *context) {
    Images *images = context;
    SDL_LockMutex(images->lock);
    while (!images->stopping) {
        const int job = images->working ? next_job(images) : -1;
        if (job >= 0) {
            do_job(images, job);
        } else {
            images->working = false;
            SDL_CondBroadcast(images->changed);
            SDL_CondWait(images->changed, images->lock);
        }
    }
    SDL_UnlockMutex(images->lock);
    return 0;
}

Images *images_open(const char *asset_folder) {
    Images *images = allocate(sizeof *images);
    images->folder = asset_folder;
    images->lock = SDL_CreateMutex();
    images->changed = SDL_CreateCond();
    SDL_LockMutex(images->lock);
    images->worker = images->lock && images->changed ? SDL_CreateThread(work, "art", images) : NULL;
    SDL_UnlockMutex(images->lock);
    return images;
}

static void free_job(Job *job) {
    SDL_FreeSurface(job->bitmap.surface);
    sprite_free(&job->sprite);
    *job = (Job){0};
}

void images_close(Images *images) {
    if (!images) {
        return;
    }
    if (images->worker) {
        SDL_LockMutex(images->lock);
        images->stopping = true;
        SDL_CondBroadcast(images->changed);
        SDL_UnlockMutex(images->lock);
        SDL_WaitThread(images->worker, NULL);
    }
    for (int i = 0; i < images->job_count; i++) {
        free_job(&images->jobs[i]);
    }
    SDL_FreeSurface(images->draft.surface);
    SDL_DestroyCond(images->changed);
    SDL_DestroyMutex(images->lock);
    free(images);
}

// Images that are made from one file come in a row, so it need be read only for the first.
static bool check_file(const char *folder, const char *name, const char *name_before,
                       Error *error) {
    Svg svg = {0};
    const bool sound =
        name[0] == '\0' || strcmp(name, name_before) == 0 || svg_load(&svg, folder, name, error);
    svg_free(&svg);
    return sound;
}

bool images_add(Images *images, const ImageSource *source, Error *error) {
    if (images->count == IMAGES_MAX) {
        return error_set(error, "there are more than %d pictures", IMAGES_MAX);
    }
    const ImageSource before = images->sources[int_max(images->count - 1, 0)];
    images->sources[images->count++] = *source;
    return check_file(images->folder, source->under, before.under, error) &&
           check_file(images->folder, source->file, before.file, error);
}

void images_reset(Images *images, Image image, bool on_demand) {
    SDL_LockMutex(images->lock);
    images->sources[image].on_demand = on_demand;
    for (int i = image; i < images->job_count; i += images->count) {
        free_job(&images->jobs[i]);
    }
    wake_worker(images);
    SDL_UnlockMutex(images->lock);
}

// Called with the lock held.
static void order_again(Images *images, int first, int count, bool only_failed) {
    for (Job *job = images->jobs + first; job < images->jobs + first + count; job++) {
        job->fresh = job->fresh && only_failed && job->halvings == 0;
        job->halvings = 0;
    }
    wake_worker(images);
}

void images_remake(Images *images, bool only_failed) {
    SDL_LockMutex(images->lock);
    order_again(images, 0, images->job_count, only_failed);
    SDL_UnlockMutex(images->lock);
}

void images_use_viewport(Images *images, Viewport viewport) {
    int index = 0;
    while (index < images->viewports_this_frame &&
           !is_same_size(images->viewports[index], viewport)) {
        index++;
    }
    images->viewport_in_use = int_min(index, VIEWPORTS_MAX - 1);
    images->viewports_this_frame =
        int_max(images->viewports_this_frame, images->viewport_in_use + 1);
    if (index < VIEWPORTS_MAX && !is_same_size(images->viewports[index], viewport)) {
        SDL_LockMutex(images->lock);
        images->viewports[index] = viewport;
        images->job_count = int_max(images->job_count, (index + 1) * images->count);
        order_again(images, index * images->count, images->count, false);
        SDL_UnlockMutex(images->lock);
    }
}

// Called with the lock held. An image that fails keeps its old sprite, and is ordered at half the
// size if that would be finer.
static void collect(Images *images, int index, Renderer *renderer) {
    Job *job = &images->jobs[index];
    if (!job->bitmap.surface) {
        SDL_SetError("%s", images->failure.text); // each thread has its own
    }
    const Sprite made = renderer_make_sprite(renderer, job->bitmap);
    job->bitmap.surface = NULL;
    job->finished = false;
    if (made.texture) {
        sprite_free(&job->sprite);
        job->sprite = made;
    } else if (job->halvings < HALVINGS_MAX) {
        job->halvings++;
        job->fresh = viewport_of(images, index).density <= job->sprite.density;
        wake_worker(images);
    } else {
        job->given_up = true;
    }
}

// Called with the lock held.
static void work_without_thread(Images *images, Uint64 milliseconds) {
    const Uint64 start = SDL_GetTicks64();
    while (!images->worker && images->working && SDL_GetTicks64() - start < milliseconds) {
        const int job = next_job(images);
        images->working = job >= 0;
        if (job >= 0) {
            do_job(images, job);
        }
    }
}

// Called with the lock held. At launch the frames have nothing better to do.
static void help_worker(Images *images, Uint64 milliseconds) {
    const Uint64 start = SDL_GetTicks64();
    for (int i = 0; i < images->job_count && SDL_GetTicks64() - start < milliseconds; i++) {
        if (images->jobs[i].wanted && !images->jobs[i].fresh && !is_backdrop(images, i)) {
            do_job(images, i);
        }
    }
}

bool images_begin_frame(Images *images, Renderer *renderer, Error *error) {
    // A frame with holes in it is not worth hurrying.
    const Uint64 share = images->missed ? 4 * SHARE_OF_FRAME_MS : SHARE_OF_FRAME_MS;
    SDL_LockMutex(images->lock);
    work_without_thread(images, share);
    if (images->worker && !images->has_been_whole) {
        help_worker(images, share);
    }
    images->has_been_whole = images->has_been_whole || (images->asked && !images->missed);
    images->missed = false;
    images->viewports_this_frame = 0;
    for (int i = 0; i < images->job_count; i++) {
        if (images->jobs[i].finished) {
            collect(images, i, renderer);
        }
    }
    const bool damaged = images->damaged;
    if (damaged) {
        *error = images->damage;
    }
    SDL_UnlockMutex(images->lock);
    return !damaged;
}

static bool is_awaited(const Job *job) {
    return !job->sprite.texture && !job->given_up;
}

Sprite images_sprite(Images *images, Image image) {
    Job *job = &images->jobs[images->viewport_in_use * images->count + image];
    images->asked = true;
    images->missed = images->missed || is_awaited(job);
    if (job->sprite.density != images->viewports[images->viewport_in_use].density) {
        SDL_LockMutex(images->lock);
        job->wanted = true;
        wake_worker(images);
        SDL_UnlockMutex(images->lock);
    }
    return job->sprite;
}

bool images_complete(const Images *images) {
    for (int i = 0; i < int_max(images->job_count, images->count); i++) {
        if (is_awaited(&images->jobs[i]) && !is_on_demand(images, i)) {
            return false;
        }
    }
    return true;
}

bool images_missed(const Images *images) {
    return images->missed;
}

void images_wait(Images *images) {
    SDL_LockMutex(images->lock);
    work_without_thread(images, UINT64_MAX);
    while (images->working) {
        SDL_CondWait(images->changed, images->lock);
    }
    SDL_UnlockMutex(images->lock);
}
