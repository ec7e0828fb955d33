// What the Tour's screens share: which nights are open, their venues, and how the story is shown.
#pragma once

#include "screens/screens.h"
#include "view/hud.h"

// A night opens when the one before it is cleared or cannot be played, and its venue has opened.
bool night_is_open(const App *app, Difficulty difficulty, int night);

// How many more stars the night's venue needs.
int night_stars_lacking(const App *app, Difficulty difficulty, int night);

// The venue's look and tune.
void venue_enter(App *app, int night);

// Empty for a run that is no night of the Tour. A Marathon has the names but no stars.
Billing night_billing(const GameData *data, const RunSetup *setup);

// Has the headliner who speaks in those lines, if one does, ready to be drawn.
void story_prepare(App *app, const StoryLine *lines, int count);

// The speaker's portrait, name and words, in a row of about 84 units.
void story_line_draw(App *app, const StoryLine *line, Box row);
bool story_is_headliner(const App *app, const StoryLine *line);

// Three in a row about `middle`, lit by the STAR_ bits.
void stars_draw(Canvas *canvas, Point middle, unsigned stars, float scale);

Colour rank_colour(Rank rank);
