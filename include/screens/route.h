// Where a screen sends the player. Screens name a destination and never each other, so none needs
// to know what another is made from.
#pragma once

#include "base/files.h"
#include "playthrough/ranking.h"
#include "playthrough/replay.h"

// Each reads only what is named beside it.
typedef enum {
    TO_NOWHERE,
    TO_QUIT,
    TO_FULL_SCREEN, // or back from it
    TO_TITLE,
    TO_LOBBY,     // plan, path: the way into its mode, which for house rules opens on that file or
                  // table
    TO_START,     // plan: as from a menu, by way of its tutorial and of asking about a game that it
                  // displaces
    TO_PLAY,      // plan, id: at once, but from another game it too asks, unless the id of the game
                  // that it displaces shows that it has
    TO_CONTINUE,  // id
    TO_BRIEFING,  // plan, and the id of the game that it goes on with, if any
    TO_TUTORIAL,  // plan, then_play
    TO_RESULTS,   // of the game in play, as are the next two
    TO_LAST_WORD, // its final results, some time after its door has closed
    TO_INITIALS,
    TO_REPLAY,     // replay or path, or with neither the game in play, as are the next three
    TO_RUN_REPORT, // and the id of its entry in the table
    TO_RACE,
    TO_SHARE,
    TO_CHALLENGE,
    TO_MIXER,
    TO_CREDITS,
    TO_ENDING,
    TO_DIFFICULTY,
    TO_SCORES,  // table, and the id of a run to mark
    TO_HISTORY, // table
    TO_AWARDS,
    TO_DRESSING_ROOM,
    TO_GUEST_BOOK,
    TO_SCRAPBOOK,
    TO_PROFILES,
    TO_HELP,
    TO_OPTIONS,
    TO_ATTRACT,
} Destination;

typedef struct {
    Destination to;
    Plan plan;
    int64_t id;
    TableId table;
    Path path;
    const Replay *replay; // borrowed
    bool then_play;
} Route;
