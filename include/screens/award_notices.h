// Saves the awards and the scrapbook as they are earned, and announces in turn each award, each
// signature, and each manager or level that opens.
#pragma once

#include "save/save_queue.h"
#include "screens/ui.h"

// Just one of its first four parts is set.
typedef struct {
    const Award *award;
    const Guest *guest;
    const Card *manager;
    int level;
    Name winner; // in a game for two
} Notice;

typedef struct {
    SaveQueue *saves;                // borrowed
    const Deck *deck;                // likewise
    AwardTracker tracker;            // of the profile whose turn it is
    AwardTracker sides[PLAYERS_MAX]; // in a game for two
    struct {
        int count;
        Notice items[2 * AWARDS_MAX];
    } unannounced;
    float age; // seconds that the first of them has been shown

    struct {
        int count;
        const Award *items[AWARDS_MAX];
    } earned; // in the game in play; it empties this as it starts
} AwardNotices;

// Every event of the player's own game.
void award_notices_hear(AwardNotices *notices, const Playthrough *playthrough, const Run *run,
                        const Event *event);

// For a measure of the player.
void award_notices_note(AwardNotices *notices, Measure measure, int64_t value);

void award_notices_update(AwardNotices *notices, Sound *sound, float seconds);
void award_notices_draw(const AwardNotices *notices, Canvas *canvas);
