#include "view/cat.h"

#include "core/rng.h"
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
    const bool eyes_open = face == FACE_CALM || face == FACE_HOPEFUL || face == FACE_SMUG;
    return (CatPose){
        .cat = cat,
        .feet = feet,
        .scale = scale,
        .face = eyes_open && phase(time / 3.7) < 0.035f ? FACE_BLINK : face,
        .nod = 0.3f + 0.3f * wave(time / 2.6),
        .swish = wave(time / 1.9),
    };
}

// A cat's layers all share one anchor, rack and pose.
typedef struct {
    Canvas *canvas;
    const Rack *rack;
    AttributeSet cat;
    Pose pose;
} Dresser;

static Dresser dresser_for(Canvas *canvas, AttributeSet cat, float scale) {
    const Rack *rack = wardrobe_rack(canvas->wardrobe, scale);
    return (Dresser){canvas, rack, cat, {.scale = scale / rack->scale}};
}

static void draw_print(const Dresser *dresser, Print print, Point anchor) {
    sprite_draw_posed(dresser->canvas, art_sprite(dresser->canvas->art, print), anchor,
                      dresser->pose);
}

static void draw_layer(const Dresser *dresser, Slot slot, FurPart part, Point anchor) {
    const int attribute = catalogue_worn(dresser->canvas->catalogue, dresser->cat, slot);
    if (attribute != NO_ATTRIBUTE) {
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

void cat_draw(Canvas *canvas, const CatPose *pose) {
    Dresser dresser = dresser_for(canvas, pose->cat, pose->scale);
    const Point feet = point_moved(pose->feet, 0, -pose->lift);
    const float swish = 0.11f * pose->swish;
    dresser.pose.fade = pose->fade;
    dresser.pose.lean = pose->lean + swish;
    draw_layer(&dresser, SLOT_FUR, PART_TAIL,
               point_moved(feet, -swish * TAIL_ROOT_HEIGHT * pose->scale, 0));
    dresser.pose.lean = pose->lean;
    draw_layer(&dresser, SLOT_FUR, PART_BODY, feet);
    draw_head(&dresser, pose->face, point_moved(feet, 0, pose->nod * NOD_DEPTH * pose->scale));
    draw_item(&dresser, SLOT_HELD, feet);
    draw_layer(&dresser, SLOT_FUR, PART_PAW, feet);
}

void cat_draw_shadow(Canvas *canvas, const CatPose *pose) {
    Dresser dresser = dresser_for(canvas, pose->cat, pose->scale);
    dresser.pose.fade = pose->fade;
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

void cat_draw_portrait(Canvas *canvas, AttributeSet cat, Face face, Box box) {
    const float scale = fminf(box.w, box.h) / PORTRAIT_SIZE;
    const Dresser dresser =
        dresser_for(canvas, cat & ~canvas->catalogue->in_slot[SLOT_NECK], scale);
    draw_head(&dresser, face, point_moved(box_centre(box), 0, (FACE_HEIGHT + 45) * scale));
}
