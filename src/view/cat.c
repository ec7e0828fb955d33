#include "view/cat.h"

#include "core/rng.h"
#include "view/comfort.h"
#include "view/motion.h"
#include "wardrobe.h"

// In a cat's own units.
enum { NOD_DEPTH = 7, TAIL_ROOT_HEIGHT = 43, FACE_HEIGHT = 290, PORTRAIT_SIZE = 350 };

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
    canvas->star = trick;
    wardrobe_use_star(canvas->wardrobe, canvas->art, trick);
}

// A cat's layers all share one anchor, rack and pose.
typedef struct {
    Canvas *canvas;
    const Rack *rack;
    AttributeSet cat;
    Pose pose;
    bool star;
    bool gathers; // layers into one piece where it can, which pays only without a graphics card
} Dresser;

static Dresser dresser_for(Canvas *canvas, AttributeSet cat, float scale) {
    const Rack *rack = wardrobe_rack(canvas->wardrobe, scale);
    return (Dresser){canvas, rack, cat, {.scale = scale / rack->scale}, false, false};
}

static void draw_print(const Dresser *dresser, Print print, Point anchor) {
    sprite_draw_posed(dresser->canvas, art_sprite(dresser->canvas->art, print), anchor,
                      dresser->pose);
}

static void draw_layer(const Dresser *dresser, Slot slot, FurPart part, Point anchor) {
    const int attribute = catalogue_worn(dresser->canvas->catalogue, dresser->cat, slot);
    if (slot == SLOT_FUR && dresser->star) {
        draw_print(dresser, dresser->rack->star[part], anchor);
    } else if (attribute != NO_ATTRIBUTE) {
        draw_print(dresser, dresser->rack->layers[attribute][part], anchor);
    }
}

static void draw_item(const Dresser *dresser, Slot slot, Point anchor) {
    draw_layer(dresser, slot, 0, anchor);
}

static void draw_head(const Dresser *dresser, Face face, Point anchor) {
    draw_layer(dresser, SLOT_FUR, PART_HEAD, anchor);
    draw_print(dresser, dresser->rack->faces[face], anchor);
    draw_item(dresser, SLOT_NECK, anchor);
    draw_item(dresser, SLOT_EYES, anchor);
    draw_item(dresser, SLOT_HAT, anchor);
}

static void draw_whole_head(const Dresser *dresser, Face face, Point anchor) {
    Canvas *canvas = dresser->canvas;
    if (!dresser->gathers) {
        draw_head(dresser, face, anchor);
        return;
    }
    Dresser plain = *dresser;
    plain.pose = (Pose){.scale = 1};
    const Layering layering = layering_begin(canvas);
    draw_head(&plain, face, (Point){0, 0});
    sprite_draw_posed(canvas, layering_end(canvas, layering), anchor, dresser->pose);
}

static float girth_of(const CatPose *pose) {
    return pose->size == SIZE_CHONK ? 1 : 0;
}

static void draw_tail(Dresser dresser, const CatPose *pose, Point feet) {
    const float swish = 0.11f * pose->swish;
    dresser.pose.lean += swish;
    draw_layer(
        &dresser, SLOT_FUR, PART_TAIL,
        point_moved(feet, -(swish * TAIL_ROOT_HEIGHT + 30 * girth_of(pose)) * pose->scale, 0));
}

static void draw_all_but_tail(Dresser dresser, const CatPose *pose, Point feet) {
    const Point hand = point_moved(feet, 18 * girth_of(pose) * pose->scale, 0);
    dresser.pose.widen = 0.45f * girth_of(pose);
    draw_layer(&dresser, SLOT_FUR, PART_BODY, feet);
    dresser.pose.widen = 0.12f * girth_of(pose);
    draw_whole_head(&dresser, pose->face,
                    point_moved(feet, 0, pose->nod * NOD_DEPTH * pose->scale));
    dresser.pose.widen = 0;
    draw_item(&dresser, SLOT_HELD, hand);
    draw_layer(&dresser, SLOT_FUR, PART_PAW, hand);
}

static void draw_layers(Canvas *canvas, const CatPose *pose, bool gathers) {
    Dresser dresser = dresser_for(canvas, pose->cat, pose->scale);
    dresser.star = pose->star;
    const Dresser upright = dresser;
    const Point feet = point_moved(pose->feet, 0, -pose->lift);
    dresser.gathers = gathers && pose->scale <= CAT_QUEUING; // a large head is dear to gather
    dresser.pose.fade = pose->fade;
    dresser.pose.lean = pose->lean;
    draw_tail(dresser, pose, feet);
    if (pose->scale > CAT_DANCING || !gathers) {
        draw_all_but_tail(dresser, pose, feet);
        return;
    }
    // So small a head seldom moves by a whole pixel.
    const Layering layering = layering_begin(canvas);
    draw_all_but_tail(upright, pose, (Point){0, 0});
    sprite_draw_posed(canvas, layering_end(canvas, layering), feet,
                      (Pose){1, .fade = pose->fade, .lean = pose->lean});
}

// Without a graphics card, stretching a cat costs half as much once it is in one piece. On the move
// between two sizes it holds its head and tail still, so that it is put together only once.
// A leaving cat is gathered before it shrinks, and so not in the same frame as the arriving one.
static void draw_one(Canvas *canvas, const CatPose *pose) {
    const float rack_scale = wardrobe_rack(canvas->wardrobe, pose->scale)->scale;
    const bool plain = fabsf(pose->scale - rack_scale) < 0.001f && pose->fade == 0;
    if (!pose->in_transit || !canvas_bakes(canvas) || (plain && rack_scale < CAT_AT_DOOR)) {
        draw_layers(canvas, pose, canvas_bakes(canvas));
        return;
    }
    const Layering layering = layering_begin(canvas);
    draw_layers(canvas,
                &(CatPose){pose->cat, .scale = rack_scale, .face = pose->face, .nod = 0.3f,
                           .size = pose->size, .star = pose->star},
                false);
    sprite_draw_posed(canvas, layering_end(canvas, layering),
                      point_moved(pose->feet, 0, -pose->lift),
                      (Pose){.scale = pose->scale / rack_scale,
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
    Dresser dresser = dresser_for(canvas, pose->cat, pose->scale);
    dresser.pose.fade = pose->fade;
    dresser.pose.widen = pose->partner || pose->size == SIZE_CHONK ? 0.35f : 0;
    draw_print(&dresser, dresser.rack->shadow, pose->feet);
}

static bool is_fur(const Canvas *canvas, int attribute) {
    return canvas->catalogue->attributes[attribute].slot == SLOT_FUR;
}

static Print telling_print(const Canvas *canvas, const Rack *rack, int attribute) {
    return rack->layers[attribute][is_fur(canvas, attribute) ? PART_HEAD : 0];
}

// From the feet of a cat at this scale.
static Box attribute_box(Canvas *canvas, int attribute, float scale) {
    const Rack *rack = wardrobe_rack(canvas->wardrobe, scale);
    const Box box = sprite_box(art_sprite(canvas->art, telling_print(canvas, rack, attribute)));
    const float stretch = scale / rack->scale;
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
    Dresser dresser = dresser_for(canvas, attribute_bit(attribute), scale);
    if (is_fur(canvas, attribute)) {
        draw_head(&dresser, FACE_CALM, feet);
    } else {
        dresser.pose.degrees = degrees;
        draw_print(&dresser, telling_print(canvas, dresser.rack, attribute), feet);
    }
}

static void draw_portrait(Canvas *canvas, AttributeSet cat, Face face, bool star, Box box) {
    const float scale = fminf(box.w, box.h) / PORTRAIT_SIZE;
    Dresser dresser = dresser_for(canvas, cat & ~canvas->catalogue->in_slot[SLOT_NECK], scale);
    dresser.star = star;
    draw_head(&dresser, face, point_moved(box_centre(box), 0, (FACE_HEIGHT + 45) * scale));
}

void cat_draw_portrait(Canvas *canvas, AttributeSet cat, Face face, Box box) {
    draw_portrait(canvas, cat, face, false, box);
}

void cat_draw_star_portrait(Canvas *canvas, AttributeSet cat, Box box) {
    draw_portrait(canvas, cat, FACE_SMUG, true, box);
}
