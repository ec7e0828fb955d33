#include "mailbox.h"

void mailbox_start(Mailbox *mailbox) {
    atomic_init(&mailbox->new_tune, TUNE_COUNT);
    atomic_init(&mailbox->tunes_posted, 0);
    atomic_init(&mailbox->tunes_delivered, 0);
    atomic_init(&mailbox->sounding, NULL);
    atomic_init(&mailbox->controls, mixer_controls_at_start);
    atomic_init(&mailbox->cues_posted, 0);
    atomic_init(&mailbox->cues_delivered, 0);
}

void mailbox_post_tune(Mailbox *mailbox, Tune tune) {
    atomic_store(&mailbox->new_tune, (int)tune);
    atomic_fetch_add(&mailbox->tunes_posted, 1);
}

void mailbox_post_controls(Mailbox *mailbox, MixerControls controls) {
    atomic_store(&mailbox->controls, controls);
}

void mailbox_post_cue(Mailbox *mailbox, PostedCue cue) {
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    if (posted - atomic_load(&mailbox->cues_delivered) < MAILBOX_CUES) {
        mailbox->cues[posted % MAILBOX_CUES] = cue;
        atomic_store(&mailbox->cues_posted, posted + 1);
    }
}

void mailbox_drop_cues(Mailbox *mailbox) {
    atomic_store(&mailbox->cues_delivered, atomic_load(&mailbox->cues_posted));
}

// Once the latest tune is delivered, the mixer can only go from what it was sounding to that one.
void mailbox_drop_spent_songs(Mailbox *mailbox, Playlist *playlist, Tune latest) {
    if (atomic_load(&mailbox->tunes_delivered) != atomic_load(&mailbox->tunes_posted)) {
        return;
    }
    const Song *sounding = atomic_load(&mailbox->sounding);
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        if (tune != latest && playlist_song(playlist, tune) != sounding) {
            playlist_drop(playlist, tune);
        }
    }
}

static void deliver_tune(Mailbox *mailbox, Mixer *mixer) {
    // Counted first and reported last, so that the report never runs ahead of the mixer.
    const unsigned posted = atomic_load(&mailbox->tunes_posted);
    const int tune = atomic_exchange(&mailbox->new_tune, TUNE_COUNT);
    if (tune != TUNE_COUNT) {
        mixer_play_tune(mixer, (Tune)tune);
    }
    atomic_store(&mailbox->sounding, mixer->sequencer.song);
    atomic_store(&mailbox->tunes_delivered, posted);
}

void mailbox_deliver(Mailbox *mailbox, Mixer *mixer) {
    // Counted first, so that a cue posted after a new tune is played in that tune's key.
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    deliver_tune(mailbox, mixer);
    mixer->controls = atomic_load(&mailbox->controls);
    for (unsigned i = atomic_load(&mailbox->cues_delivered); i != posted; i++) {
        const PostedCue *call = &mailbox->cues[i % MAILBOX_CUES];
        mixer_play_at(mixer, call->cue, call->detail, call->pan);
    }
    atomic_store(&mailbox->cues_delivered, posted);
}
