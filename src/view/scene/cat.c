#include "view/cat.h"

#include "core/rng.h"
#include "view/comfort.h"
#include "view/motion.h"

// In a cat's own units.
enum { NOD_DEPTH = 7, TAIL_ROOT_HEIGHT = 43, FACE_HEIGHT = 290, PORTRAIT_SIZE = 350 };

Phrase attribute_label(const Catalogue *catalogue, int attribute) {
    const Attribute *named = &catalogue->attributes[attribute];
    const char *name = translated_as("clipboard", named->name);
    // Translators: a row of the clipboard, such as "Tabby fur". Keep it to 14 letters.
    return named->slot == SLOT_FUR ? phrase("%s fur", name) : phrase("%s", name);
}

Phrase attribute_labels(const Catalogue *catalogue, AttributeSet attributes) {
    Phrase names = {""};
    for (AttributeSet left = attributes; left; left &= left - 1) {
        const Phrase name = attribute_label(catalogue, attribute_first(left));
        // Translators: items of a list.
        names = names.text[0] ? phrase("%s, %s", names.text, name.text) : name;
    }
    return names;
}

int cat_character(AttributeSet cat) {
    Rng rng = rng_seeded(cat, STREAM_EFFECTS);
    return rng_below(&rng, 10000);
}

CatPose cat_idle(const Canvas *canvas, AttributeSet cat, Point feet, float scale, Face face) {
    const double time = canvas->seconds + cat_character(cat) / 100.0;
    const bool blinks =
        comfort_moves(canvas) && (face == FACE_CALM || face == FACE_HOPEFUL || face == FACE_SMUG);
    return (CatPose){
        .cat = cat,
        .feet = feet,
        .scale = scale,
        .face = blinks && phase(time / 3.7) < 0.035f ? FACE_BLINK : face,
        .nod = 0.3f + 0.3f * wave(time / 2.6),
        .swish = wave(time / 1.9),
    };
}

CatPose cat_dressed_as(CatPose pose, const Arrival *arrival) {
    pose.cat = arrival->cat;
    pose.partner = arrival->partner;
    pose.size = arrival->size;
    pose.star = arrival->role == ROLE_HEADLINER || arrival->role == ROLE_LOOK_ALIKE;
    return pose;
}

CatPose cat_member(const CatPose *pose, AttributeSet member) {
    CatPose own = *pose;
    own.partner = 0;
    if (pose->partner) {
        const bool first = member == pose->cat;
        own.cat = member;
        own.scale *= 0.62f;
        own.feet.x += (first ? 92.0f : -108.0f) * pose->scale;
        own.swish *= first ? 1.0f : -1.0f;
    } else if (pose->size == SIZE_KITTEN) {
        own.scale *= 0.72f;
        own.size = SIZE_CAT;
    }
    return own;
}

void cat_use_star(Canvas *canvas, Trick trick) {
    art_change_star(&canvas->art, canvas->star, trick);
    canvas->star = trick;
}

// A cat's layers all share one anchor, scale and pose.
typedef struct {
    Canvas *canvas;
    float art_scale;
    AttributeSet cat;
    Pose pose;
    Trick star;  // whose fur, or TRICK_NONE for its own
    bool groups; // layers into one piece where it can, which pays only without a graphics card
} Layers;

static Layers layers_of(Canvas *canvas, AttributeSet cat, float scale) {
    const float art_scale = art_cat_scale(scale);
    return (Layers){canvas, art_scale, cat, {.scale = scale / art_scale}, TRICK_NONE, false};
}

static void draw_layer(const Layers *layers, Image layer, FurPart part, Point anchor) {
    const Sprite sprite = art_cat_layer(&layers->canvas->art, layer, part, layers->art_scale);
    sprite_draw_posed(layers->canvas, sprite, anchor, layers->pose);
}

static void draw_worn(const Layers *layers, Slot slot, FurPart part, Point anchor) {
    const Canvas *canvas = layers->canvas;
    const int attribute = catalogue_worn(canvas->catalogue, layers->cat, slot);
    if (slot == SLOT_FUR && layers->star != TRICK_NONE) {
        draw_layer(layers, canvas->art.stars[layers->star], part, anchor);
    } else if (attribute != NO_ATTRIBUTE) {
        draw_layer(layers, canvas->art.attributes[attribute], part, anchor);
    }
}

static void draw_head(const Layers *layers, Face face, Point anchor) {
    draw_worn(layers, SLOT_FUR, PART_HEAD, anchor);
    draw_layer(layers, layers->canvas->art.faces[face], 0, anchor);
    draw_worn(layers, SLOT_NECK, 0, anchor);
    draw_worn(layers, SLOT_EYES, 0, anchor);
    draw_worn(layers, SLOT_HAT, 0, anchor);
}

static void draw_whole_head(const Layers *layers, Face face, Point anchor) {
    Canvas *canvas = layers->canvas;
    if (!layers->groups) {
        draw_head(layers, face, anchor);
        return;
    }
    Layers plain = *layers;
    plain.pose = (Pose){.scale = 1};
    renderer_begin_group(canvas->renderer);
    draw_head(&plain, face, (Point){0, 0});
    sprite_draw_posed(canvas, canvas_end_group(canvas), anchor, layers->pose);
}

static float girth_of(const CatPose *pose) {
    return pose->size == SIZE_CHONK ? 1 : 0;
}

static void draw_tail(Layers layers, const CatPose *pose, Point feet) {
    const float swish = 0.11f * pose->swish;
    layers.pose.lean += swish;
    draw_worn(
        &layers, SLOT_FUR, PART_TAIL,
        point_moved(feet, -(swish * TAIL_ROOT_HEIGHT + 30 * girth_of(pose)) * pose->scale, 0));
}

static void draw_all_but_tail(Layers layers, const CatPose *pose, Point feet) {
    const Point hand = point_moved(feet, 18 * girth_of(pose) * pose->scale, 0);
    layers.pose.widen = 0.45f * girth_of(pose);
    draw_worn(&layers, SLOT_FUR, PART_BODY, feet);
    layers.pose.widen = 0.12f * girth_of(pose);
    draw_whole_head(&layers, pose->face, point_moved(feet, 0, pose->nod * NOD_DEPTH * pose->scale));
    layers.pose.widen = 0;
    draw_worn(&layers, SLOT_HELD, 0, hand);
    draw_worn(&layers, SLOT_FUR, PART_PAW, hand);
}

static void draw_layers(Canvas *canvas, const CatPose *pose, bool groups) {
    Layers layers = layers_of(canvas, pose->cat, pose->scale);
    layers.star = pose->whose == TRICK_NONE && pose->star ? canvas->star : pose->whose;
    const Layers upright = layers;
    const Point feet = point_moved(pose->feet, 0, -pose->lift);
    layers.groups = groups && pose->scale <= CAT_QUEUING; // a large head is dear to group
    layers.pose.fade = pose->fade;
    layers.pose.lean = pose->lean;
    draw_tail(layers, pose, feet);
    if (pose->scale > CAT_DANCING || !groups) {
        draw_all_but_tail(layers, pose, feet);
        return;
    }
    // So small a head seldom moves by a whole pixel.
    renderer_begin_group(canvas->renderer);
    draw_all_but_tail(upright, pose, (Point){0, 0});
    sprite_draw_posed(canvas, canvas_end_group(canvas), feet,
                      (Pose){1, .fade = pose->fade, .lean = pose->lean});
}

// Without a graphics card, stretching a cat costs half as much once it is in one piece. On the move
// between two sizes it holds its head and tail still, so that it is put together only once.
// A leaving cat is grouped before it shrinks, and so not in the same frame as the arriving one.
static void draw_one(Canvas *canvas, const CatPose *pose) {
    const float art_scale = art_cat_scale(pose->scale);
    const bool plain = fabsf(pose->scale - art_scale) < 0.001f && pose->fade == 0;
    if (!pose->in_transit || !renderer_bakes(canvas->renderer) ||
        (plain && art_scale < CAT_AT_DOOR)) {
        draw_layers(canvas, pose, renderer_bakes(canvas->renderer));
        return;
    }
    renderer_begin_group(canvas->renderer);
    draw_layers(canvas,
                &(CatPose){pose->cat, .scale = art_scale, .face = pose->face, .nod = 0.3f,
                           .size = pose->size, .star = pose->star, .whose = pose->whose},
                false);
    sprite_draw_posed(canvas, canvas_end_group(canvas), point_moved(pose->feet, 0, -pose->lift),
                      (Pose){.scale = pose->scale / art_scale,
                             .fade = pose->fade,
                             .lean = pose->lean,
                             .fleeting = true});
}

// The one behind is drawn last, so that what it holds is not hidden.
void cat_draw(Canvas *canvas, const CatPose *pose) {
    const CatPose first = cat_member(pose, pose->cat);
    draw_one(canvas, &first);
    if (pose->partner) {
        CatPose second = cat_member(pose, 0);
        second.cat = pose->partner;
        draw_one(canvas, &second);
    }
}

void cat_draw_shadow(Canvas *canvas, const CatPose *pose) {
    Layers layers = layers_of(canvas, pose->cat, pose->scale);
    layers.pose.fade = pose->fade;
    layers.pose.widen = pose->partner || pose->size == SIZE_CHONK ? 0.35f : 0;
    draw_layer(&layers, canvas->art.shadow, 0, pose->feet);
}

static bool is_fur(const Canvas *canvas, int attribute) {
    return canvas->catalogue->attributes[attribute].slot == SLOT_FUR;
}

// From the feet of a cat at this scale.
static Box attribute_box(Canvas *canvas, int attribute, float scale) {
    const FurPart part = is_fur(canvas, attribute) ? PART_HEAD : 0;
    const Box box =
        sprite_box(art_cat_layer(&canvas->art, canvas->art.attributes[attribute], part, scale));
    const float stretch = scale / art_cat_scale(scale);
    return (Box){box.x * stretch, box.y * stretch, box.w * stretch, box.h * stretch};
}

Box cat_attribute_box(Canvas *canvas, const CatPose *pose, int attribute) {
    return box_moved(attribute_box(canvas, attribute, pose->scale), pose->feet.x, pose->feet.y);
}

void cat_draw_attribute(Canvas *canvas, int attribute, Box box, float degrees) {
    const Box natural = attribute_box(canvas, attribute, CAT_QUEUING);
    if (natural.w == 0) {
        return;
    }
    const float scale = CAT_QUEUING * fminf(box.w / natural.w, box.h / natural.h);
    const Point middle = box_centre(attribute_box(canvas, attribute, scale));
    const Point feet = point_moved(box_centre(box), -middle.x, -middle.y);
    Layers layers = layers_of(canvas, attribute_bit(attribute), scale);
    if (is_fur(canvas, attribute)) {
        draw_head(&layers, FACE_CALM, feet);
    } else {
        layers.pose.degrees = degrees;
        draw_layer(&layers, canvas->art.attributes[attribute], 0, feet);
    }
}

static void draw_portrait(Canvas *canvas, AttributeSet cat, Face face, bool star, Box box) {
    const float scale = fminf(box.w, box.h) / PORTRAIT_SIZE;
    Layers layers = layers_of(canvas, cat & ~canvas->catalogue->in_slot[SLOT_NECK], scale);
    layers.star = star ? canvas->star : TRICK_NONE;
    draw_head(&layers, face, point_moved(box_centre(box), 0, (FACE_HEIGHT + 45) * scale));
}

void cat_draw_portrait(Canvas *canvas, AttributeSet cat, Face face, Box box) {
    draw_portrait(canvas, cat, face, false, box);
}

void cat_draw_star_portrait(Canvas *canvas, AttributeSet cat, Box box) {
    draw_portrait(canvas, cat, FACE_SMUG, true, box);
}
