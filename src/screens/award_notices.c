#include "screens/award_notices.h"

#include "view/cards.h"
#include "view/comfort.h"
#include "view/flow.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

static const float notice_seconds = 3.5f;

static void announce(AwardNotices *notices, Notice notice) {
    if (notices->unannounced.count < COUNT_OF(notices->unannounced.items)) {
        notices->unannounced.items[notices->unannounced.count++] = notice;
    }
}

static void take_gains(AwardNotices *notices, AwardGains gains) {
    const Deck *deck = notices->deck;
    if (gains.save) {
        save_queue_change(notices->saves,
                          (RecordChange){CHANGE_AWARDS, .awards = notices->tracker.bests});
    }
    for (int i = 0; i < gains.count; i++) {
        announce(notices, (Notice){.award = gains.earned[i]});
        for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
            if (strcmp(card->award.text, gains.earned[i]->id) == 0) {
                announce(notices, (Notice){.manager = card});
            }
        }
    }
}

// The records may have been read or restored since the tracker last looked.
static void recall(AwardNotices *notices) {
    award_bests_merge(&notices->tracker.bests, &notices->saves->progress.awards);
}

static void keep_scrapbook(AwardNotices *notices, const Playthrough *playthrough) {
    const RecordChange change = {CHANGE_SCRAPBOOK, .scrapbook = scrapbook_of(playthrough)};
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

void award_notices_hear(AwardNotices *notices, const Playthrough *playthrough, const Event *event) {
    if (event->kind == EVENT_START) {
        recall(notices);
    }
    take_gains(notices, award_tracker_hear(&notices->tracker, playthrough, event));
    if (setup_has_office(&playthrough->setup) &&
        (event->kind == EVENT_END || event->kind == EVENT_CHOICE)) {
        keep_scrapbook(notices, playthrough);
    }
}

void award_notices_note(AwardNotices *notices, Measure measure, int64_t value) {
    recall(notices);
    take_gains(notices, award_tracker_note(&notices->tracker, measure, value));
}

void award_notices_update(AwardNotices *notices, Sound *sound, float seconds) {
    Notice *items = notices->unannounced.items;
    if (notices->unannounced.count > 0 && notices->age == 0) {
        sound_play(sound, CUE_AWARD, 0);
    }
    notices->age += notices->unannounced.count > 0 ? fmaxf(seconds, 0.001f) : 0;
    if (notices->age > notice_seconds) {
        notices->age = 0;
        memmove(items, items + 1, (size_t)--notices->unannounced.count * sizeof *items);
    }
}

// Where an award's notice goes.
static void draw_opening(Canvas *canvas, const Notice *notice, float age) {
    const Box window = canvas_window(canvas);
    const float out =
        ease_out(comfort_progress(canvas, fminf(age, notice_seconds - age), 0, 0.25f));
    const Box card = {mix(window.x + window.w, 1008, out), 648, 268, 66};
    Box rest = box_inset(card, 8, 4);
    const Box picture = cut_left(&rest, rest.h);
    panel_draw(canvas, card, (PanelStyle){16, CYAN, INK, 3});
    if (notice->manager) {
        card_badge_draw(canvas, notice->manager, picture, (Pose){.scale = 1});
    } else {
        picture_draw(canvas, PICTURE_STAR, box_centre(picture));
    }
    label_draw(canvas, box_row(rest, 0, 2, 0), text_plain(TEXT_SMALL, INK, ALIGN_LEFT),
               notice->manager ? phrase("New manager!") : phrase("New level!"));
    label_draw(canvas, box_row(rest, 1, 2, 0), text_left(TEXT_SMALL, INK),
               notice->manager ? phrase("%s", notice->manager->name)
                               : phrase("Level %d is open", notice->level));
}

void award_notices_draw(const AwardNotices *notices, Canvas *canvas) {
    const Notice *notice = &notices->unannounced.items[0];
    if (notices->unannounced.count == 0) {
        return;
    }
    if (notice->award) {
        notice_draw_award(canvas, phrase("%s", notice->award->name), notices->age, notice_seconds);
    } else {
        draw_opening(canvas, notice, notices->age);
    }
}
