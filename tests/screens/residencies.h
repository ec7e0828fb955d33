// Residencies that count as the player's own, played for them by a bot, whatever screens lie
// between the nights.
#pragma once

#include "playing.h"

// Until the next call, any takings pay the rent, and so many nights win.
void ease_the_rent(int nights);

// Plays the night that is being shown to its end.
void play_a_night(void);

// Shops, and shows the next night.
void shop_and_go_on(void);

// Plays so many nights of a new one, and stops between two.
void play_residency(Plan plan, int nights);

// From the office, back to the title.
void retire(void);
