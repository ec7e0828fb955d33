// The Residency's cards, as pictures. Each is made when it is first asked for, a frame or two
// later.
#pragma once

#include "core/run.h"
#include "view/text.h"

enum { CARD_PICTURE_WIDTH = 200, CARD_PICTURE_HEIGHT = 240 };

// The pose's scale is that of the whole picture, such as CARD_SMALL.
void card_picture_draw(Canvas *canvas, const Card *card, Point feet, Pose pose);

// Whole, and as large as fits the box.
void card_picture_fit(Canvas *canvas, const Card *card, Box box);

// The head and shoulders of staff and managers, or the whole of anything else, clipped to the box.
// It leaves the canvas unclipped.
void card_badge_draw(Canvas *canvas, const Card *card, Box box, Pose pose);

// So many fish, as a number and a coin, about `middle`.
void fish_count_draw(Canvas *canvas, Point middle, TextStyle style, Phrase count);
float fish_count_width(Canvas *canvas, TextStyle style, Phrase count);

// A pill that says "+20" or "×2.5", of that width. It draws nothing for a part that does nothing.
void tag_part_draw(Canvas *canvas, Point middle, float width, TagPart part, Pose pose);

Colour rarity_colour(Rarity rarity);

// "Rare staff", "Favour" or "Saturday's rule".
Phrase card_kind_name(const Card *card);

// "Thursday", for a night from 1.
Phrase weekday_name(int night);

Phrase night_date_text(int night);               // "Week 2, Friday"
Phrase night_number_text(const RunSetup *night); // "Night 5 of 12"
