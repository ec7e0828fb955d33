#include "figures.h"

#include "content/field_text.h"

#include <string.h>

static const char *const names[FIGURE_TOTAL] = {
    [FIGURE_MENU_MOVE] = "menu-move",
    [FIGURE_MENU_CONFIRM] = "menu-confirm",
    [FIGURE_MENU_BACK] = "menu-back",
    [FIGURE_COUNT] = "count",
    [FIGURE_GO] = "go",
    [FIGURE_ADMIT] = "admit",
    [FIGURE_STREAK] = "streak",
    [FIGURE_REFUSE] = "refuse",
    [FIGURE_WRONG] = "wrong",
    [FIGURE_LIST_CHANGE] = "list-change",
    [FIGURE_ZONE_UP] = "zone-up",
    [FIGURE_ZONE_DOWN] = "zone-down",
    [FIGURE_RIVAL_PASSED] = "rival-passed",
    [FIGURE_GAME_OVER] = "game-over",
    [FIGURE_NEW_BEST] = "new-best",
    [FIGURE_HEARTBEAT] = "heartbeat",
    [FIGURE_CHAIN_UP] = "chain-up",
    [FIGURE_CHAIN_BROKEN] = "chain-broken",
    [FIGURE_CATNIP] = "catnip",
    [FIGURE_GIFT] = "gift",
    [FIGURE_TIP_THROWN] = "tip-thrown",
    [FIGURE_TIP_CAUGHT] = "tip-caught",
    [FIGURE_TIP_DROPPED] = "tip-dropped",
    [FIGURE_SWIPE] = "swipe",
    [FIGURE_TICKET] = "ticket",
    [FIGURE_ENTOURAGE] = "entourage",
    [FIGURE_ENTOURAGE_WHOLE] = "entourage-whole",
    [FIGURE_ENTOURAGE_LOST] = "entourage-lost",
    [FIGURE_HAPPY_HOUR] = "happy-hour",
    [FIGURE_CLOCK] = "clock",
    [FIGURE_CLOCK_URGENT] = "clock-urgent",
    [FIGURE_NIGHT_CLEARED] = "night-cleared",
    [FIGURE_STAR] = "star",
    [FIGURE_DRUM_ROLL] = "drum-roll",
    [FIGURE_HEADLINER] = "headliner",
    [FIGURE_QUICK_CHANGE] = "quick-change",
    [FIGURE_MOUSE] = "mouse",
    [FIGURE_MOUSE_FOUND] = "mouse-found",
    [FIGURE_FLIP] = "flip",
    [FIGURE_AWARD] = "award",
};

static const Field fields[] = {
    {NULL, "step", FIELD_DECIMAL, offsetof(Figure, step_ms), 10, 500, 60},
    {NULL, "hush", FIELD_DECIMAL, offsetof(Figure, hush_ms), 0, 8000, 0},
};

typedef struct {
    Figures *figures;
    const Instruments *instruments;
    FieldReader fields; // its values are the figure being read
} Reading;

static Figure *find_figure(Figures *figures, const char *name) {
    for (int i = 0; i < FIGURE_TOTAL; i++) {
        if (strcmp(names[i], name) == 0) {
            return &figures->items[i];
        }
    }
    return NULL;
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    Figure *figure = find_figure(reading->figures, entry->section);
    if (!figure) {
        return error_set(error, "unknown effect [%s]", entry->section);
    }
    if (figure != reading->fields.values) {
        if (figure->step_ms != 0) {
            return error_set(error, "[%s] is given twice", entry->section);
        }
        reading->fields = (FieldReader){.table = {fields, COUNT_OF(fields)}, .values = figure};
        fields_set_neutral(reading->fields.table, figure);
    }
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(fields[i].key, entry->key) == 0) {
            return field_reader_visit(&reading->fields, entry, error);
        }
    }
    return tracks_read(&figure->tracks, entry, reading->instruments, BARS_MAY_BE_SHORT, error);
}

bool figures_read(Figures *figures, Document document, const Instruments *instruments,
                  Error *error) {
    Reading reading = {.figures = figures, .instruments = instruments};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    for (int i = 0; i < FIGURE_TOTAL; i++) {
        if (figures->items[i].tracks.count == 0) {
            return error_set(error, "%s: [%s] has nothing to play", document.name, names[i]);
        }
    }
    return true;
}

int figure_takes(const Figure *figure) {
    int takes = 1;
    for (int i = 0; i < figure->tracks.count; i++) {
        takes = int_max(takes, figure->tracks.items[i].bars);
    }
    return takes;
}
