// The cat at the door and the three behind it. Their places follow from the run's own ticks, so a
// cat arrives at the very moment that a call on it counts.
#pragma once

#include "core/run.h"
#include "view/cat.h"

typedef struct {
    const Arrival *arrivals; // QUEUE_LENGTH of them; NULL shows no queue
    float step;              // 0 is one place back from where the run has them, and 1 is there
    const int64_t *tags;     // one for each, where there are seats; NULL shows none
    bool rushed;             // see Leaver
    bool glimpsed;           // of a run that goes too fast for the staff and the till to keep up
    bool cramped;            // there is no street, so those who wait are small, below the door
    float drop;              // of those who wait, to keep their hats clear of something
    float pulled;            // of the cat at the door, to the right
} Queue;

Queue queue_of_run(const Run *run, float tick_fraction);

// Place 0 is the door.
CatPose queue_pose(const Canvas *canvas, Queue queue, int place, Zone zone);

// Brings the sign of a coming list change back over whatever has been drawn above the queue.
void queue_redraw_marker(Canvas *canvas, Queue queue);

// In the dark, only the eyes of those who are waiting show.
void queue_draw(Canvas *canvas, Queue queue, Zone zone, bool dark);
void queue_draw_cramped(Canvas *canvas, Queue queue, Zone zone, bool dark);
