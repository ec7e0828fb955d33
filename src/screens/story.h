// How the Tour's venues, story and stars are shown.
#pragma once

#include "screens/ui.h"
#include "view/headliner.h"

Look venue_look(int night);
Tune venue_tune(int night);

Headliner headliner_of(const Tour *tour, int venue, Trick trick);
Tune headliner_tune(Trick trick);

// Brings in the venue's look and tune.
void venue_enter(Ui *ui, int night);

// Has the headliner who speaks in those lines, if one does, ready to be drawn.
void story_prepare(Canvas *canvas, const Tour *tour, const StoryLine *lines, int count);

// The speaker's portrait, name and words.
void story_line_draw(Canvas *canvas, const Tour *tour, const StoryLine *line, Box row);

// Three in a row about `middle`, lit by the STAR_ bits.
void stars_draw(Canvas *canvas, Point middle, unsigned stars, float scale);

Colour rank_colour(Rank rank);
