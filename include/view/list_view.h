// The guest list, written on the clipboard.
#pragma once

#include "core/dealer.h"
#include "view/text.h"

typedef struct {
    GuestList list;
    AttributeSet news; // what the last change brought
    float age;         // seconds since then
    Verdict marked;    // whose reasons are ringed
    float marked_age;
    float marked_for;
    float face_up_for; // seconds more, when the rules turn it over
    float turned;      // from 0, face up, to 1
} ListView;

ListView list_view_start(const GuestList *list);
void list_view_change(ListView *view, const GuestList *list);

// Rings the rows that decided a verdict, for that many seconds.
void list_view_mark(ListView *view, Verdict verdict, float seconds);

// Keeps it face up for at least that many seconds.
void list_view_show(ListView *view, float seconds);

void list_view_update(ListView *view, bool turns_over, float seconds);

// The rows that `highlighted` matches are picked out. It may be NULL.
void list_view_draw(const ListView *view, Canvas *canvas, Phrase heading,
                    const Arrival *highlighted);

enum { LIST_BAND_HEIGHT = 36 };

// A section's rows hang under its band.
typedef struct {
    Box band;
    float line_height;
} SectionPlace;

// A paired row takes two.
int section_lines(const Section *section);

// The sections alone, on paper that is already drawn. There is a place for each Side.
void list_view_draw_sections(const ListView *view, Canvas *canvas, const SectionPlace *places,
                             const Arrival *highlighted);
