// A real run with a queue that the test spells out, stepped a press at a time.
#pragma once

#include "shipped.h"

// Under the stage's rules and those of After Hours alike.
enum { DOOR_TICKS = 30, STUMBLE_TICKS = 90, LIST_TICKS = 120 };

typedef struct {
    Run run;
    Events events; // of the latest step
} Stage;

// Nothing drains or multiplies, the list stays, and any guest pays `base`.
Rules stage_rules(int base);

Rules after_hours_rules(void);

// A letter a cat, and after them whatever the rules deal. One queue serves every live stage.
//
//   1 to 5  a guest with that many matches      x  a cat to turn away
//   c, C    a guest with one sprig, or five     g  one with a gift
//   t       one with a tip                      e  one with an entourage's ticket
Stage stage_start(Rules rules, const char *queue);

// The same, where there are seats.
Stage stage_start_with(Rules rules, Terms terms, const char *queue);

void stage_press(Stage *stage, Action action);

// Lets time pass until an action would be taken on that tick.
void stage_wait_until(Stage *stage, int tick);

// Each waits for the next cat first.
Call stage_right(Stage *stage);
Call stage_wrong(Stage *stage);

// Makes that many right calls, and returns the score.
int64_t stage_play(Stage *stage, int calls);

int stage_count(const Stage *stage, EventKind kind);

// The latest step must have had exactly one of that kind.
Event stage_event(const Stage *stage, EventKind kind);

// The chain's multiplier, in thousandths.
int64_t stage_chain(const Stage *stage);
