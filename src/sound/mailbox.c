#include "mailbox.h"

void mailbox_start(Mailbox *mailbox) {
    atomic_init(&mailbox->new_tune, TUNE_COUNT);
    atomic_init(&mailbox->tunes_posted, 0);
    atomic_init(&mailbox->tunes_delivered, 0);
    atomic_init(&mailbox->sounding, NULL);
    atomic_init(&mailbox->zone, ZONE_1X);
    atomic_init(&mailbox->paused, false);
    atomic_init(&mailbox->muted, false);
    atomic_init(&mailbox->music_percent, 100);
    atomic_init(&mailbox->effects_percent, 100);
    atomic_init(&mailbox->cues_posted, 0);
    atomic_init(&mailbox->cues_delivered, 0);
}

void mailbox_post_tune(Mailbox *mailbox, Tune tune) {
    atomic_store(&mailbox->new_tune, (int)tune);
    atomic_fetch_add(&mailbox->tunes_posted, 1);
}

void mailbox_post_zone(Mailbox *mailbox, Zone zone) {
    atomic_store(&mailbox->zone, (int)zone);
}

void mailbox_post_paused(Mailbox *mailbox, bool paused) {
    atomic_store(&mailbox->paused, paused);
}

void mailbox_post_muted(Mailbox *mailbox, bool muted) {
    atomic_store(&mailbox->muted, muted);
}

void mailbox_post_volumes(Mailbox *mailbox, int music, int effects) {
    atomic_store(&mailbox->music_percent, music);
    atomic_store(&mailbox->effects_percent, effects);
}

void mailbox_post_cue(Mailbox *mailbox, Cue cue, int detail) {
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    if (posted - atomic_load(&mailbox->cues_delivered) < MAILBOX_CUES) {
        mailbox->cues[posted % MAILBOX_CUES] = (PostedCue){cue, detail};
        atomic_store(&mailbox->cues_posted, posted + 1);
    }
}

void mailbox_drop_cues(Mailbox *mailbox) {
    atomic_store(&mailbox->cues_delivered, atomic_load(&mailbox->cues_posted));
}

// Once the latest tune is delivered, the mixer can only go from what it was sounding to that one.
void mailbox_drop_spent_songs(Mailbox *mailbox, Repertoire *repertoire, Tune latest) {
    if (atomic_load(&mailbox->tunes_delivered) != atomic_load(&mailbox->tunes_posted)) {
        return;
    }
    const Song *sounding = atomic_load(&mailbox->sounding);
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        if (tune != latest && repertoire_song(repertoire, tune) != sounding) {
            repertoire_drop(repertoire, tune);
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
    atomic_store(&mailbox->sounding, mixer_song(mixer));
    atomic_store(&mailbox->tunes_delivered, posted);
}

void mailbox_deliver(Mailbox *mailbox, Mixer *mixer) {
    // Counted first, so that a cue posted after a new tune is played in that tune's key.
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    deliver_tune(mailbox, mixer);
    mixer_set_zone(mixer, (Zone)atomic_load(&mailbox->zone));
    mixer_set_paused(mixer, atomic_load(&mailbox->paused));
    mixer_set_muted(mixer, atomic_load(&mailbox->muted));
    mixer_set_volumes(mixer, atomic_load(&mailbox->music_percent),
                      atomic_load(&mailbox->effects_percent));
    for (unsigned i = atomic_load(&mailbox->cues_delivered); i != posted; i++) {
        const PostedCue *call = &mailbox->cues[i % MAILBOX_CUES];
        mixer_play(mixer, call->cue, call->detail);
    }
    atomic_store(&mailbox->cues_delivered, posted);
}
