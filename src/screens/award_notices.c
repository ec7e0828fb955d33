#include "screens/award_notices.h"

#include "view/notices.h"

static const float award_seconds = 3.5f;

static void take_gains(AwardNotices *notices, AwardGains gains) {
    AwardGains *queue = &notices->unannounced;
    if (gains.save) {
        save_queue_change(notices->saves,
                          (RecordChange){CHANGE_AWARDS, .awards = notices->tracker.bests});
    }
    for (int i = 0; i < gains.count && queue->count < AWARDS_MAX; i++) {
        queue->earned[queue->count++] = gains.earned[i];
    }
}

// The records may have been read or restored since the tracker last looked.
static void recall(AwardNotices *notices) {
    award_bests_merge(&notices->tracker.bests, &notices->saves->progress.awards);
}

void award_notices_hear(AwardNotices *notices, const Playthrough *playthrough, const Event *event) {
    if (event->kind == EVENT_START) {
        recall(notices);
    }
    take_gains(notices, award_tracker_hear(&notices->tracker, playthrough, event));
}

void award_notices_note(AwardNotices *notices, Measure measure, int64_t value) {
    recall(notices);
    take_gains(notices, award_tracker_note(&notices->tracker, measure, value));
}

void award_notices_update(AwardNotices *notices, Sound *sound, float seconds) {
    AwardGains *queue = &notices->unannounced;
    if (queue->count > 0 && notices->age == 0) {
        sound_play(sound, CUE_AWARD, 0);
    }
    notices->age += queue->count > 0 ? fmaxf(seconds, 0.001f) : 0;
    if (notices->age > award_seconds) {
        notices->age = 0;
        queue->count--;
        for (int i = 0; i < queue->count; i++) {
            queue->earned[i] = queue->earned[i + 1];
        }
    }
}

void award_notices_draw(const AwardNotices *notices, Canvas *canvas) {
    if (notices->unannounced.count > 0) {
        notice_draw_award(canvas, phrase("%s", notices->unannounced.earned[0]->name), notices->age,
                          award_seconds);
    }
}
