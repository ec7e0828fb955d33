#include "jingles.h"

#include "content/field_text.h"
#include "content/ini_values.h"

static const char *const names[JINGLE_COUNT] = {
    [CUE_MENU_MOVE] = "menu-move",
    [CUE_MENU_CONFIRM] = "menu-confirm",
    [CUE_MENU_BACK] = "menu-back",
    [CUE_COUNTDOWN] = "count",
    [CUE_GO] = "go",
    [CUE_ADMIT] = "admit",
    [CUE_REFUSE] = "refuse",
    [CUE_WRONG] = "wrong",
    [CUE_LIST_CHANGE] = "list-change",
    [CUE_ZONE_UP] = "zone-up",
    [CUE_ZONE_DOWN] = "zone-down",
    [CUE_RIVAL_PASSED] = "rival-passed",
    [CUE_GAME_OVER] = "game-over",
    [CUE_NEW_BEST] = "new-best",
    [CUE_CHAIN_UP] = "chain-up",
    [CUE_CHAIN_BROKEN] = "chain-broken",
    [CUE_CATNIP] = "catnip",
    [CUE_GIFT] = "gift",
    [CUE_TIP_THROWN] = "tip-thrown",
    [CUE_TIP_CAUGHT] = "tip-caught",
    [CUE_TIP_DROPPED] = "tip-dropped",
    [CUE_SWIPE] = "swipe",
    [CUE_TICKET] = "ticket",
    [CUE_ENTOURAGE] = "entourage",
    [CUE_ENTOURAGE_LOST] = "entourage-lost",
    [CUE_HAPPY_HOUR] = "happy-hour",
    [CUE_CLOCK] = "clock",
    [CUE_NIGHT_CLEARED] = "night-cleared",
    [CUE_STAR] = "star",
    [CUE_HEADLINER] = "headliner",
    [CUE_QUICK_CHANGE] = "quick-change",
    [CUE_MOUSE] = "mouse",
    [CUE_MOUSE_FOUND] = "mouse-found",
    [CUE_FLIP] = "flip",
    [CUE_AWARD] = "award",
    [CUE_CARD_ADDS] = "card-adds",
    [CUE_CARD_MULTIPLIES] = "card-multiplies",
    [CUE_TILL] = "till",
    [CUE_PASS] = "pass",
    [CUE_BRIBE] = "bribe",
    [CUE_FAVOUR] = "favour",
    [CUE_GROWS] = "grows",
    [CUE_RENT_MET] = "rent-met",
    [CUE_DOOR_SHUT] = "door-shut",
    [CUE_RENT_MISSED] = "rent-missed",
    [CUE_FISH] = "fish",
    [CUE_BUY] = "buy",
    [CUE_SELL] = "sell",
    [CUE_BELL] = "bell",
    [CUE_DENIED] = "denied",
    [CUE_RESIDENCY_WON] = "residency-won",
    [CUE_WHISTLE_EARNED] = "whistle-earned",
    [CUE_WHISTLE] = "whistle",
    [CUE_WHISTLE_SPENT] = "whistle-spent",
    [CUE_GROWL] = "growl",
    [CUE_BARK] = "bark",
    [CUE_WHIMPER] = "whimper",
    [CUE_VOTE] = "vote",
    [JINGLE_STREAK] = "streak",
    [JINGLE_HEARTBEAT] = "heartbeat",
    [JINGLE_ENTOURAGE_WHOLE] = "entourage-whole",
    [JINGLE_CLOCK_URGENT] = "clock-urgent",
    [JINGLE_DRUM_ROLL] = "drum-roll",
    [JINGLE_VICTORY_CALL] = "victory-call",
};

static const Field fields[] = {
    {NULL, "step", FIELD_DECIMAL, offsetof(Jingle, step_ms), 10, 500, 60},
    {NULL, "hush", FIELD_DECIMAL, offsetof(Jingle, hush_ms), 0, 8000, 0},
};

typedef struct {
    Jingles *jingles;
    const Instruments *instruments;
    FieldReader fields; // its values are the jingle being read
} Reading;

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    const int id = choice_find(word_of(entry->section), names, JINGLE_COUNT);
    if (id < 0) {
        return error_set(error, "unknown effect [%s]", entry->section);
    }
    Jingle *jingle = &reading->jingles->items[id];
    if (jingle != reading->fields.values) {
        if (jingle->step_ms != 0) {
            return error_set(error, "[%s] is given twice", entry->section);
        }
        reading->fields = (FieldReader){.table = {fields, COUNT_OF(fields)}, .values = jingle};
        fields_set_neutral(reading->fields.table, jingle);
    }
    if (field_table_find(reading->fields.table, entry) >= 0) {
        return field_reader_visit(&reading->fields, entry, error);
    }
    return tracks_read(&jingle->tracks, entry, reading->instruments, BARS_MAY_BE_SHORT, error);
}

bool jingles_read(Jingles *jingles, Document document, const Instruments *instruments,
                  Error *error) {
    Reading reading = {.jingles = jingles, .instruments = instruments};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    for (int i = 0; i < JINGLE_COUNT; i++) {
        if (names[i] && jingles->items[i].tracks.count == 0) {
            return error_set(error, "%s: [%s] has nothing to play", document.name, names[i]);
        }
    }
    return true;
}

int jingle_takes(const Jingle *jingle) {
    int takes = 1;
    for (int i = 0; i < jingle->tracks.count; i++) {
        takes = int_max(takes, jingle->tracks.items[i].bars);
    }
    return takes;
}
