// What guests bring. Like the queue, it follows from the seed alone. It stays out of sight until
// the cat is let in, as only a VIP brings anything, and so it would give the call away.
#pragma once

#include "core/rng.h"
#include "core/rules.h"

typedef struct {
    int sprigs; // of catnip
    bool gift;
    bool tip;
    bool ticket; // for an entourage
} Presents;

// Each kind comes at an uneven but bounded interval, so that luck cannot decide a run.
typedef struct {
    Rng rng;
    int catnip_in; // VIPs
    int gift_in;
    int tip_in;
    int ticket_in; // cats of any kind; once due, it comes with the next VIP
} PresentDealer;

PresentDealer presents_start(const Rules *rules, uint64_t seed);

// Asked once for each cat, in the queue's order.
Presents presents_next(PresentDealer *dealer, const Rules *rules, bool vip);
