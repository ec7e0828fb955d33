// The list on the bouncer's clipboard: a VIP side and a NOT ALLOWED side, each a few rows of
// attributes. Judging a cat against it says what letting that cat in is worth.
#pragma once

#include "core/catalogue.h"
#include "core/rules.h"

typedef enum { SIDE_VIP, SIDE_BANNED, SIDE_COUNT } Side;

// A cat matches a row when it has every attribute in it. Rows run head to toe.
typedef struct {
    int count;
    AttributeSet rows[SECTION_ROWS_MAX];
} Section;

typedef struct {
    Section sides[SIDE_COUNT];
} GuestList;

typedef struct {
    AttributeSet matched[SIDE_COUNT]; // the attributes of the rows that the cat matches
    int vip_rows;                     // how many it matches
    int worth;                        // meter points if it is let in; never 0
} Verdict;

Verdict guest_list_judge(const GuestList *list, const Rules *rules, AttributeSet cat);

// The section has room, and none of its rows shares a slot with the new one.
void section_add(Section *section, const Catalogue *catalogue, AttributeSet row);

AttributeSet section_attributes(const Section *section);
AttributeSet guest_list_attributes(const GuestList *list);
int guest_list_rows(const GuestList *list);

// The attributes that are on a side of `list` and were not on that side `before`.
AttributeSet guest_list_added(const GuestList *list, const GuestList *before);
