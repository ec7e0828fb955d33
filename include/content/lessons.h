// The tutorial: a scripted queue, and what the bouncer says about each cat in it.
#pragma once

#include "base/document.h"
#include "core/dealer.h"

// What the lesson points at.
typedef enum {
    FOCUS_NONE,
    FOCUS_MATCHES,
    FOCUS_METER,
    FOCUS_COMBO,
    FOCUS_PAY,
    FOCUS_CHAIN,
    FOCUS_COUNT
} Focus;

typedef struct {
    char title[40];
    char text[100];
    Focus focus;
} Lesson;

typedef struct {
    Script script;
    Lesson lessons[SCRIPT_CATS_MAX]; // one for each cat
} Lessons;

// A cat without words of its own keeps the lesson before it.
bool lessons_read(Document document, const Catalogue *catalogue, Lessons *lessons, Error *error);
