// What the HUD gains on a night with seats: price tags, the hand, the takings against the rent, and
// the guests. Like a Hud, a RoomView remembers what has lately happened, and how many seconds ago.
#pragma once

#include "core/run.h"
#include "render/geometry.h"
#include "view/coach.h"
#include "view/till.h"

typedef struct {
    Seated guest;
    int seat;
} Evicted;

typedef struct {
    Till till;
    Coach coach;
    Moments moments; // whoever sounds them empties it

    int64_t takings; // rolling up to what has landed
    bool rent_met;   // by that
    float since_landed;
    float since_rent_met;
    float since_end;

    int fish;
    int fish_gained;
    float since_fish;

    int growth[STAFF_SLOTS];
    bool withered[STAFF_SLOTS]; // by the latest change
    float since_growth[STAFF_SLOTS];
    float since_favour[FAVOUR_SLOTS]; // it was last called in, or acted

    Seated seated[SEATS_MAX];
    int taken;
    float since_seated;
    Evicted evicted[SEATS_MAX];
    int evicted_count;
    float since_evicted;
} RoomView;

RoomView room_view_start(const Run *run);
void room_view_hear(RoomView *view, const Run *run, const Event *event);

// Once the night has ended the till hurries, and is done within a second.
void room_view_update(RoomView *view, const Run *run, float seconds);

// What can be clicked. A favour keeps its box all night.
Box favour_box(const Run *run, int place);
Box shut_door_box(const Run *run);
