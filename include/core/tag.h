// A cat's price tag in the Residency: (its cover + what the cards add) x what they multiply,
// rounded down once. It follows from what is on screen apart from the list.
#pragma once

#include "core/card.h"
#include "core/dealer.h"
#include "core/meter.h"
#include "core/points.h"

enum { STAFF_SLOTS = 5, FAVOUR_SLOTS = 2 };

// The places of a hand.
enum {
    HAND_STAFF,
    HAND_FAVOURS = HAND_STAFF + STAFF_SLOTS,
    HAND_TWIST = HAND_FAVOURS + FAVOUR_SLOTS,
    HAND_SATURDAY,
    HAND_SIZE
};

typedef unsigned HandSet; // bit n is place n

typedef struct {
    Card card;
    int growth;
    int grown_tonight;
    int guests_left; // that a favour will still act on, once it has been called in
    bool off;        // a member of staff, for tonight
} Held;

// The cards that can act during a night. The staff keep to the first places, in order of hiring.
typedef struct {
    Held at[HAND_SIZE];
} Hand;

// A cat that was let in. A pair shares a seat.
typedef struct {
    Arrival arrival;
    bool crasher;
    int64_t paid;
} Seated;

// The club's inside, and all else that a card can look at.
typedef struct {
    Hand hand;
    int seats;
    int taken;
    Seated seated[SEATS_MAX]; // in order of arrival
    int fish;
    Meter meter; // as the cat reached the door
} Room;

// What one card does to a tag.
typedef struct {
    int64_t adds;
    int64_t times_milli; // 0 if it does not multiply
} TagPart;

typedef struct {
    int cover;
    HandSet acting;
    TagPart parts[HAND_SIZE];
    int64_t value;
} Tag;

// A cat as the cards see it. A pair counts as one cat that wears all that either does.
typedef struct {
    const Rules *rules;
    const Catalogue *catalogue;
    const Room *room;
    const Arrival *arrival;
    int cats_left; // in the queue, with this one
} Caller;

bool caller_meets(const Caller *caller, const Clause *when);

Tag tag_price(const Caller *caller);

// What its cover and those of its parts come to.
int64_t tag_sum(const Tag *tag, HandSet places);

// What the card gives for a count or a growth of so many.
TagPart tag_part(const Card *card, int count);

int hand_staff_count(const Hand *hand);

static inline int room_empty_seats(const Room *room) {
    return room->seats - room->taken;
}
