// The rows of the options screen: what each is called, says and does.
#pragma once

#include "save/save_queue.h"
#include "screens/ui.h"
#include "view/text.h"

typedef enum {
    PAGE_GENERAL,
    PAGE_CONTROLS,
    PAGE_ACCESS,
    PAGE_ASSISTS,
    PAGE_RECORDS,
    PAGE_COUNT
} Page;

enum { PAGE_ROWS_MAX = 8 };

// All that the options can change.
typedef struct {
    Ui *ui;
    Settings *settings;
    SaveQueue *saves;
} Changeable;

typedef enum { ROW_SWITCH, ROW_SLIDER, ROW_CHOICE, ROW_BUTTON } RowKind;

typedef struct {
    int *percent;
    int least;
    int step;
} Slider;

// Made afresh whenever it is needed, as it points into the settings and words their values.
typedef struct {
    RowKind kind;
    Phrase name;
    Phrase help;
    Phrase value; // of a choice, or on a button
    union {
        bool *on;
        Slider slider;
        void (*choose)(Changeable *it, int step); // the one before or after
        void (*press)(Changeable *it);
    };
} OptionRow;

typedef struct {
    Phrase name;
    Phrase note; // under the rows; may be empty
    int count;
    OptionRow rows[PAGE_ROWS_MAX];
} OptionPage;

OptionPage option_page(Changeable *it, Page page);
