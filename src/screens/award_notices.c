#include "screens/award_notices.h"

#include "view/cards.h"
#include "view/cat.h"
#include "view/comfort.h"
#include "view/couch.h"
#include "view/flow.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

static float notice_seconds(const Notice *notice) {
    return notice->guest ? 2 : 3.5f;
}

static void announce(AwardNotices *notices, Notice notice) {
    if (notices->unannounced.count < COUNT_OF(notices->unannounced.items)) {
        notices->unannounced.items[notices->unannounced.count++] = notice;
    }
}

// Two players can earn the same one.
static void list_earned(AwardNotices *notices, const Award *award) {
    int place = 0;
    while (place < notices->earned.count && notices->earned.items[place] != award) {
        place++;
    }
    notices->earned.items[place] = award;
    notices->earned.count = int_max(notices->earned.count, place + 1);
}

static void take_gains(AwardNotices *notices, const AwardTracker *tracker, AwardGains gains,
                       Name winner) {
    const Deck *deck = notices->deck;
    if (gains.save) {
        save_queue_change(notices->saves, (RecordChange){CHANGE_AWARDS, .awards = tracker->bests,
                                                         .profile = tracker->profile});
    }
    if (gains.signing) {
        announce(notices, (Notice){.guest = gains.signing});
    }
    for (int i = 0; i < gains.count; i++) {
        announce(notices, (Notice){.award = gains.earned[i], .winner = winner});
        list_earned(notices, gains.earned[i]);
        for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
            if (strcmp(card->award.text, gains.earned[i]->id) == 0) {
                announce(notices, (Notice){.manager = card});
            }
        }
    }
}

// The records may have been read or restored since the tracker last looked.
static void recall(const SaveQueue *saves, AwardTracker *tracker, int64_t profile) {
    const ProfileSummary summary = records_summary(&saves->records, profile);
    if (tracker->profile != profile) {
        *tracker =
            (AwardTracker){tracker->awards, .rivals = tracker->rivals, .guests = tracker->guests,
                           .profile = profile, .player = tracker->player};
    }
    award_bests_merge(&tracker->bests,
                      profile == saves->profile ? &saves->progress.awards : &summary.awards);
}

static void keep_scrapbook(AwardNotices *notices, const Playthrough *playthrough) {
    const RecordChange change = {CHANGE_SCRAPBOOK, .scrapbook = scrapbook_of(playthrough),
                                 .profile = notices->saves->profile};
    Scrapbook book = notices->saves->progress.scrapbook;
    const int top_level = scrapbook_top_level(&book);
    if (scrapbook_merge(&book, &change.scrapbook)) {
        save_queue_change(notices->saves, change);
    }
    if (scrapbook_top_level(&book) > top_level) {
        announce(notices, (Notice){.level = scrapbook_top_level(&book)});
    }
    award_notices_note(notices, MEASURE_CARDS_MET, scrapbook_count(&book, notices->deck).met);
}

static void hear_for_side(AwardNotices *notices, const Playthrough *playthrough, int side,
                          const Event *event) {
    const Player *player = &playthrough->setup.players[side];
    const Profile *profile =
        household_find(&notices->saves->household, player_contender(player).profile);
    AwardTracker *tracker = &notices->sides[side];
    if (!profile) {
        return;
    }
    if (event->kind == EVENT_START) {
        recall(notices->saves, tracker, profile->id);
    }
    take_gains(notices, tracker, award_tracker_hear(tracker, playthrough, event), profile->name);
}

void award_notices_hear(AwardNotices *notices, const Playthrough *playthrough, const Run *run,
                        const Event *event) {
    AwardTracker *tracker = &notices->tracker;
    if (playthrough->setup.player_count > 1) {
        for (int side = 0; side < PLAYERS_MAX; side++) {
            if (run->setup.player == 0 || run->setup.player == side + 1) {
                hear_for_side(notices, playthrough, side, event);
            }
        }
        return;
    }
    if (event->kind == EVENT_START) {
        recall(notices->saves, tracker, notices->saves->profile);
    }
    take_gains(notices, tracker, award_tracker_hear(tracker, playthrough, event), (Name){""});
    if (setup_has_office(&playthrough->setup) &&
        (event->kind == EVENT_END || event->kind == EVENT_CHOICE)) {
        keep_scrapbook(notices, playthrough);
    }
}

void award_notices_note(AwardNotices *notices, Measure measure, int64_t value) {
    AwardTracker *tracker = &notices->tracker;
    recall(notices->saves, tracker, notices->saves->profile);
    take_gains(notices, tracker, award_tracker_note(tracker, measure, value), (Name){""});
}

void award_notices_update(AwardNotices *notices, Sound *sound, float seconds) {
    Notice *items = notices->unannounced.items;
    if (notices->unannounced.count > 0 && notices->age == 0) {
        sound_play(sound, items->guest ? CUE_FLIP : CUE_AWARD, 0);
    }
    notices->age += notices->unannounced.count > 0 ? fmaxf(seconds, 0.001f) : 0;
    if (notices->age > notice_seconds(items)) {
        notices->age = 0;
        memmove(items, items + 1, (size_t)--notices->unannounced.count * sizeof *items);
    }
}

void award_notices_draw(const AwardNotices *notices, Canvas *canvas) {
    const Notice *notice = &notices->unannounced.items[0];
    const float age = notices->age;
    const float lasts = notice_seconds(notice);
    if (notices->unannounced.count == 0) {
        return;
    }
    if (notice->award) {
        const Phrase heading = notice->winner.text[0]
                                   ? phrase("Award for %s!", name_shown(notice->winner.text).text)
                                   : phrase("Award earned!");
        award_picture_fit(canvas, notice->award,
                          notice_draw_toast(canvas, GOLD, heading,
                                            phrase("%s", asset_text(notice->award->name)), age,
                                            lasts),
                          true);
    } else if (notice->guest) {
        cat_draw_portrait(canvas, notice->guest->cat, FACE_JOY,
                          notice_draw_toast(canvas, PAPER, phrase("Signed the book"),
                                            phrase("%s", asset_text(notice->guest->name)), age,
                                            lasts));
    } else if (notice->manager) {
        card_badge_draw(canvas, notice->manager,
                        notice_draw_toast(canvas, CYAN, phrase("New manager!"),
                                          phrase("%s", asset_text(notice->manager->name)), age,
                                          lasts),
                        (Pose){.scale = 1});
    } else {
        picture_draw(
            canvas, PICTURE_STAR,
            box_centre(notice_draw_toast(canvas, CYAN, phrase("New level!"),
                                         phrase("Level %d is open", notice->level), age, lasts)));
    }
}
