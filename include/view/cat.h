// A cat, put together from the layers of its attributes.
#pragma once

#include "core/dealer.h"
#include "view/canvas.h"
#include "view/text.h"

typedef struct {
    AttributeSet cat;
    Point feet;
    float scale;
    Face face;
    float nod;   // the head sinks, from 0 to 1
    float swish; // the tail, from -1 to 1
    float lean;  // as in Pose
    float lift;  // units off the ground; the shadow stays behind
    float fade;
    bool in_transit; // its scale or fade changes from frame to frame
    CatSize size;
    bool star;            // wears the headliner's fur
    Trick whose;          // if that is not the night's own headliner
    AttributeSet partner; // stands beside it, and both are drawn smaller
} CatPose;

// What the clipboard calls it. A fur says that it is one.
Phrase attribute_label(const Catalogue *catalogue, int attribute);
Phrase attribute_labels(const Catalogue *catalogue, AttributeSet attributes);

// A number of the cat's own, for its voice and its rhythm.
int cat_character(AttributeSet cat);

// Standing about: it breathes, blinks and swishes its tail in its own time.
CatPose cat_idle(const Canvas *canvas, AttributeSet cat, Point feet, float scale, Face face);

// The quick-change artist is one cat, so he comes and goes in a puff and never queues.
static inline bool is_conjured(Trick trick, const Arrival *arrival) {
    return trick == TRICK_QUICK_CHANGES && arrival->role == ROLE_HEADLINER;
}

// Gives the pose the arrival's size, partner and star's fur.
CatPose cat_dressed_as(CatPose pose, const Arrival *arrival);

// One of a pair, or the cat itself, just as it is drawn.
CatPose cat_member(const CatPose *pose, AttributeSet member);

// Whose fur a star wears. Only one's is kept rasterised.
void cat_use_star(Canvas *canvas, Trick trick);

void cat_draw(Canvas *canvas, const CatPose *pose);
void cat_draw_shadow(Canvas *canvas, const CatPose *pose);

// Where an attribute is on the cat. For fur that is the head.
Box cat_attribute_box(Canvas *canvas, const CatPose *pose, int attribute);

// One attribute, as large as fits the box. Fur is shown as a head.
void cat_draw_attribute(Canvas *canvas, int attribute, Box box, float degrees);

// The head and what is worn on it, with the face in the middle of the box.
void cat_draw_portrait(Canvas *canvas, AttributeSet cat, Face face, Box box);
void cat_draw_star_portrait(Canvas *canvas, AttributeSet cat, Box box);
