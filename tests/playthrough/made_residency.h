// A Residency with rules and a deck of the test's own, and players for it.
#pragma once

#include "made_cards.h"
#include "playthrough/office.h"
#include "shipped.h"

// A manager who brings nothing, and then cards that do little: eight staff at 2 to 9 fish, three
// favours, two refits, three twists and two Saturdays.
Deck plain_deck(void);

// The same manager, and random cards of every other kind.
Deck random_deck(Rng *rng);

void deck_add(Deck *deck, Card card);

// Under house rules: Classic's list, eight seats, a rent that stays at 1, no bribes, no bonus, and
// 5 fish a night. It borrows the deck.
PlaythroughSetup made_residency(const Deck *deck, uint64_t seed);

// Both play the night to its end. The first makes every right call, and the second lets nobody in.
void let_in_every_vip(Runner *runner);
void let_in_nobody(Runner *runner);

// It must be on offer.
void choose(Runner *runner, ChoiceKind kind, int index);

// A tick or a choice, mostly sensible but with every kind of input thrown in.
void input_at_random(Runner *runner, Rng *rng);
