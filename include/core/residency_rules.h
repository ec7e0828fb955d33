// The parts of the rules that only the Residency uses. assets/rules/residency.ini says what each is
// for, and cards change them from night to night.
#pragma once

enum {
    SEATS_MAX = 15,
    QUEUE_CATS_MAX = 99,
    EXTRA_SIZES_MAX = 3, // of one size, in the bag of sizes
    RESIDENCY_NIGHTS_MAX = 99,
    WEEK_NIGHTS = 3,
    FISH_MAX = 999,
};

// With no seats, the run has no room to fill.
typedef struct {
    int seats;
    int queue;       // cats
    int bribe_every; // cats; 0 for no bribes
    int bribe;       // fish
    int more_kittens;
    int more_chonks;
    int hat_percent;
    int finery_percent;
    int rows_off;
    int crashers_pay; // a bool
} RoomRules;

typedef struct {
    int first; // points
    int growth_milli;
    int nights; // to win
    int forgiven;
} RentRules;

// All in fish, but for the chances.
typedef struct {
    int fish; // to start with
    int pay;
    int bonus_every_milli; // of the rent
    int bonus_most;
    int empty_seat;
    int bell;
    int uncommon_percent;
    int rare_percent;
} OfficeRules;
