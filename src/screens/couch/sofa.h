// What two players, or one and a house cat, have chosen before a game. It knows nothing of devices
// or drawing.
#pragma once

#include "content/game_data.h"
#include "save/save_queue.h"

// From the top of a side's panel.
typedef enum { ROW_WHO, ROW_HANDICAP, ROW_RIVAL, ROW_READY, ROW_COUNT } SeatRow;

typedef struct {
    bool taken;
    int64_t profile; // NO_PROFILE for a guest
    bool wants_new;  // "New profile" is showing, in the guest's place
    int handicap;
    SeatRow row;
    bool ready;
} Seat;

// One who is alone has the first seat.
typedef struct {
    const GameData *data;
    const SaveQueue *saves;
    const Mode *mode;
    Seat seats[PLAYERS_MAX];
    int rival;
} Sofa;

static inline bool sofa_is_full(const Sofa *sofa) {
    return sofa->seats[1].taken;
}

// As `wanted` if that is free, or else as the first profile that is, or else as a guest.
void sofa_sit(Sofa *sofa, int side, const Player *wanted);

bool sofa_has_row(const Sofa *sofa, SeatRow row);

// Both go one step back or on.
void sofa_move(Sofa *sofa, int side, int step);
void sofa_change(Sofa *sofa, int side, SeatRow row, int step);

// In a seat that is not taken, the house cat.
Player sofa_player(const Sofa *sofa, int side);

// A house cat is an opponent once the one before it has been beaten, and a partner at any time.
bool sofa_rival_is_open(const Sofa *sofa, int rival);
bool sofa_has_beaten(const Sofa *sofa, int rival);

// The first that is open and unbeaten, or else the last.
int sofa_next_rival(const Sofa *sofa);

Rivalry sofa_tally(const Sofa *sofa);
int sofa_suggested_handicap(const Sofa *sofa, int side);
