// The short scores of effects.ini. Each bar of a figure is a take, and one is picked each time.
#pragma once

#include "track.h"

typedef enum {
    FIGURE_MENU_MOVE,
    FIGURE_MENU_CONFIRM,
    FIGURE_MENU_BACK,
    FIGURE_COUNT,
    FIGURE_GO,
    FIGURE_ADMIT,
    FIGURE_STREAK,
    FIGURE_REFUSE,
    FIGURE_WRONG,
    FIGURE_LIST_CHANGE,
    FIGURE_ZONE_UP,
    FIGURE_ZONE_DOWN,
    FIGURE_RIVAL_PASSED,
    FIGURE_GAME_OVER,
    FIGURE_NEW_BEST,
    FIGURE_HEARTBEAT,
    FIGURE_CHAIN_UP,
    FIGURE_CHAIN_BROKEN,
    FIGURE_CATNIP,
    FIGURE_GIFT,
    FIGURE_TIP_THROWN,
    FIGURE_TIP_CAUGHT,
    FIGURE_TIP_DROPPED,
    FIGURE_SWIPE,
    FIGURE_TICKET,
    FIGURE_ENTOURAGE,
    FIGURE_ENTOURAGE_WHOLE,
    FIGURE_ENTOURAGE_LOST,
    FIGURE_HAPPY_HOUR,
    FIGURE_CLOCK,
    FIGURE_CLOCK_URGENT,
    FIGURE_NIGHT_CLEARED,
    FIGURE_STAR,
    FIGURE_DRUM_ROLL,
    FIGURE_HEADLINER,
    FIGURE_QUICK_CHANGE,
    FIGURE_MOUSE,
    FIGURE_MOUSE_FOUND,
    FIGURE_FLIP,
    FIGURE_AWARD,
    FIGURE_TOTAL
} FigureId;

typedef struct {
    int step_ms;
    int hush_ms; // for how long the music makes way
    Tracks tracks;
} Figure;

typedef struct {
    Figure items[FIGURE_TOTAL];
} Figures;

// `figures` starts zeroed. Every figure must be in the file.
bool figures_read(Figures *figures, Document document, const Instruments *instruments,
                  Error *error);

int figure_takes(const Figure *figure);
