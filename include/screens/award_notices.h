// Saves the awards as they are earned, and announces each in turn.
#pragma once

#include "save/save_queue.h"
#include "screens/ui.h"

typedef struct {
    SaveQueue *saves; // borrowed
    AwardTracker tracker;
    AwardGains unannounced;
    float age; // seconds that the first of them has been shown
} AwardNotices;

// Every event of the player's own game.
void award_notices_hear(AwardNotices *notices, const Playthrough *playthrough, const Event *event);

// For a measure of the player.
void award_notices_note(AwardNotices *notices, Measure measure, int64_t value);

void award_notices_update(AwardNotices *notices, Sound *sound, float seconds);
void award_notices_draw(const AwardNotices *notices, Canvas *canvas);
