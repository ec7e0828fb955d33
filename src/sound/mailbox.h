// Carries calls from the main thread to the audio thread. Neither waits for the other. Controls
// keep only their latest value, so none is lost; cues queue, and are dropped if the queue is full.
#pragma once

#include "mixer.h"

#include <stdatomic.h>

enum { MAILBOX_CUES = 64 }; // a power of two, so that the counts can wrap

typedef struct {
    Cue cue;
    int detail;
    float pan;
} PostedCue;

typedef struct {
    atomic_int new_tune; // TUNE_COUNT once delivered
    atomic_uint tunes_posted;
    atomic_uint tunes_delivered;
    _Atomic(const Song *) sounding; // the mixer's song at the last delivery
    _Atomic MixerControls controls;
    PostedCue cues[MAILBOX_CUES];
    atomic_uint cues_posted;
    atomic_uint cues_delivered;
} Mailbox;

void mailbox_start(Mailbox *mailbox);

// On the main thread.
void mailbox_post_tune(Mailbox *mailbox, Tune tune);
void mailbox_post_controls(Mailbox *mailbox, MixerControls controls);
void mailbox_post_cue(Mailbox *mailbox, PostedCue cue);

// On the main thread. Drops the songs that the mixer has done with. `latest` was the last posted.
void mailbox_drop_spent_songs(Mailbox *mailbox, Playlist *playlist, Tune latest);

// While the audio thread is not running.
void mailbox_drop_cues(Mailbox *mailbox);

// On the audio thread.
void mailbox_deliver(Mailbox *mailbox, Mixer *mixer);
