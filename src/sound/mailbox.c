#include "mailbox.h"

void mailbox_start(Mailbox *mailbox) {
    atomic_init(&mailbox->new_tune, TUNE_COUNT);
    atomic_init(&mailbox->zone, ZONE_1X);
    atomic_init(&mailbox->paused, false);
    atomic_init(&mailbox->cues_posted, 0);
    atomic_init(&mailbox->cues_delivered, 0);
}

void mailbox_post_tune(Mailbox *mailbox, Tune tune) {
    atomic_store(&mailbox->new_tune, (int)tune);
}

void mailbox_post_zone(Mailbox *mailbox, Zone zone) {
    atomic_store(&mailbox->zone, (int)zone);
}

void mailbox_post_paused(Mailbox *mailbox, bool paused) {
    atomic_store(&mailbox->paused, paused);
}

void mailbox_post_cue(Mailbox *mailbox, Cue cue, int detail) {
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    if (posted - atomic_load(&mailbox->cues_delivered) < MAILBOX_CUES) {
        mailbox->cues[posted % MAILBOX_CUES] = (PostedCue){cue, detail};
        atomic_store(&mailbox->cues_posted, posted + 1);
    }
}

void mailbox_deliver(Mailbox *mailbox, Mixer *mixer) {
    // Counted first, so that a cue posted after a new tune is played in that tune's key.
    const unsigned posted = atomic_load(&mailbox->cues_posted);
    const int tune = atomic_exchange(&mailbox->new_tune, TUNE_COUNT);
    if (tune != TUNE_COUNT) {
        mixer_play_tune(mixer, (Tune)tune);
    }
    mixer_set_zone(mixer, (Zone)atomic_load(&mailbox->zone));
    mixer_set_paused(mixer, atomic_load(&mailbox->paused));
    for (unsigned i = atomic_load(&mailbox->cues_delivered); i != posted; i++) {
        const PostedCue *call = &mailbox->cues[i % MAILBOX_CUES];
        mixer_play(mixer, call->cue, call->detail);
    }
    atomic_store(&mailbox->cues_delivered, posted);
}
