// Confetti, hearts, stars and puffs of dust. They are drawn behind the cats and the clipboard.
#pragma once

#include "core/rng.h"
#include "view/pictures.h"

enum { SPARKS_MAX = 192 };

typedef struct {
    Picture picture;
    Colour colour; // a scrap of confetti if this is set
    Point at;
    Point speed; // units a second
    float gravity;
    float life; // seconds left
} Spark;

typedef struct {
    Spark items[SPARKS_MAX];
    int next; // to be replaced
    float confetti_owed;
    Rng rng;
} Sparks;

// Throws pictures outward from the rim of an oval.
void sparks_burst(Sparks *sparks, Picture picture, Box oval, int count, float speed);

void sparks_fire_confetti(Sparks *sparks, Point from, int count);

// Called each frame for as long as it should fall.
void sparks_rain_confetti(Sparks *sparks, float seconds);

void sparks_update(Sparks *sparks, float seconds);
void sparks_draw(const Sparks *sparks, Canvas *canvas);
