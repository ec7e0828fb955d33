// Finds the attributes that a player gets wrong, so that Practice can deal more of them.
#pragma once

#include "core/event.h"

enum { DRILL_ATTRIBUTES_MAX = 3 }; // what the shortest list holds

// In thousandths of a call, because the records let old calls fade.
typedef struct {
    char id[ATTRIBUTE_ID_SIZE]; // not an index, which another catalogue would misread
    int seen_milli;             // calls that the attribute decided
    int missed_milli;           // those of them that were wrong
} AttributeTally;

// A zeroed DrillTally is empty.
typedef struct {
    int count;
    AttributeTally items[ATTRIBUTES_MAX];
} DrillTally;

// Give it every event of a run. A call is decided by the cat's NOT ALLOWED matches or, if it has
// none, by its VIP ones. A cat that matches nothing counts for no attribute.
void drill_hear(DrillTally *tally, const Catalogue *catalogue, const Event *event);

// For RunSetup.drill: the attributes missed most for how often they were seen, or 0 if there are no
// misses to speak of. Ids that the catalogue lacks are passed over.
AttributeSet drill_pick(const DrillTally *tally, const Catalogue *catalogue);
