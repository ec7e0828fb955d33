#include "view/art.h"

#include <stdio.h>
#include <string.h>

// The images begin with each look's own pictures, and the shared ones follow.
enum { LOOK_PICTURES = PICTURE_SIGN_LIT + 1, CAT_SCALES = 3, FUR_IMAGES = PART_COUNT * CAT_SCALES };

static const float cat_scales[CAT_SCALES] = {CAT_DANCING, CAT_QUEUING, CAT_AT_DOOR};

// After a failure it adds nothing more.
typedef struct {
    Art *art;
    Error *error;
    bool failed;
} Loader;

static void add(Loader *loader, ImageSource source, const char *folder, const char *name) {
    snprintf(source.file, sizeof source.file, "art/%s%s.svg", folder, name);
    loader->failed = loader->failed || !images_add(loader->art->images, &source, loader->error);
    loader->art->count++;
}

static void add_look(Loader *loader, Look look) {
    static const char *const folders[LOOK_COUNT] = {"scene", "looks/after-hours", "looks/alley",
                                                    "looks/yacht", "looks/palace"};
    static const char *const zones[ZONE_COUNT] = {"/zone-0", "/zone-1", "/zone-2", "/zone-3",
                                                  "/zone-4"};
    const ImageSource sign = {.scale = 1, .on_demand = look != LOOK_CLASSIC};
    ImageSource backdrop = sign;
    snprintf(backdrop.under, sizeof backdrop.under, "art/%s/street.svg", folders[look]);
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        add(loader, backdrop, folders[look], zones[zone]);
    }
    const char *club = folders[look == LOOK_AFTER_HOURS ? LOOK_CLASSIC : look]; // the same one
    add(loader, sign, club, "/sign-off");
    add(loader, sign, club, "/sign-lit");
}

static void add_shared_pictures(Loader *loader) {
#define PICTURE_FILE(name, file) [name] = (file),
    static const char *const files[PICTURE_COUNT] = {SHARED_PICTURES(PICTURE_FILE)};
    static const float scales[PICTURE_COUNT] = {
        [PICTURE_LOGO] = 0.82f, [PICTURE_BIG_STAR] = 2.6f, [PICTURE_BIG_STAR_EMPTY] = 2.6f};
    for (int i = LOOK_PICTURES; i < PICTURE_COUNT; i++) {
        const bool large_and_seldom_seen =
            i == PICTURE_MAP || i == PICTURE_LOGO || i == PICTURE_CLIPBOARD_BACK;
        add(loader,
            (ImageSource){.scale = scales[i] > 0 ? scales[i] : 1,
                          .on_demand = large_and_seldom_seen},
            "", files[i]);
    }
}

static Image add_layer(Loader *loader, const char *folder, const char *name, bool on_demand) {
    static const Point between_the_feet = {200, 498};
    const Image first = loader->art->count;
    for (int i = 0; i < CAT_SCALES; i++) {
        add(loader, (ImageSource){.scale = cat_scales[i], between_the_feet, on_demand}, folder,
            name);
    }
    return first;
}

static Image add_fur(Loader *loader, const char *kind, const char *name, bool on_demand) {
    static const char *const parts[PART_COUNT] = {"tail", "body", "head", "paw"};
    const Image first = loader->art->count;
    char folder[IMAGE_NAME_SIZE];
    snprintf(folder, sizeof folder, "cat/%s/%s/", kind, name);
    for (int part = 0; part < PART_COUNT; part++) {
        add_layer(loader, folder, parts[part], on_demand);
    }
    return first;
}

static Image add_attribute(Loader *loader, const Attribute *attribute) {
    const char *word = strchr(attribute->id, ':') + 1;
    char folder[IMAGE_NAME_SIZE];
    snprintf(folder, sizeof folder, "cat/%s/", slot_id(attribute->slot));
    return attribute->slot == SLOT_FUR ? add_fur(loader, "fur", word, false)
                                       : add_layer(loader, folder, word, false);
}

bool art_open(Art *art, const char *asset_folder, const Catalogue *catalogue, Error *error) {
    static const char *const stars[TRICK_COUNT] = {"diva", "diva", "magician", "emperor"};
    static const char *const faces[FACE_COUNT] = {"calm", "blink",    "hopeful", "joy",
                                                  "smug", "outraged", "caught",  "sad"};
    *art = (Art){images_open(asset_folder, error), .catalogue = catalogue};
    Loader loader = {art, error, .failed = !art->images};
    for (Look look = LOOK_CLASSIC; look < LOOK_COUNT; look++) {
        add_look(&loader, look);
    }
    add_shared_pictures(&loader);
    art->shadow = add_layer(&loader, "cat/", "shadow", false);
    for (int trick = 0; trick < TRICK_COUNT; trick++) {
        art->stars[trick] = add_fur(&loader, "star", stars[trick], true);
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        art->faces[face] = add_layer(&loader, "cat/face/", faces[face], false);
    }
    for (int i = 0; i < catalogue->count; i++) {
        art->attributes[i] = art->loaded[i] = add_attribute(&loader, &catalogue->attributes[i]);
    }
    return !loader.failed;
}

void art_change_look(Art *art, Look from, Look to) {
    for (int i = 0; from != to && i < LOOK_PICTURES; i++) {
        images_reset(art->images, (int)from * LOOK_PICTURES + i, true);
        images_reset(art->images, (int)to * LOOK_PICTURES + i, false);
    }
}

void art_change_star(Art *art, Trick from, Trick to) {
    for (int i = 0; from != to && i < FUR_IMAGES; i++) {
        images_reset(art->images, art->stars[from] + i, true);
        images_reset(art->images, art->stars[to] + i, to == TRICK_NONE);
    }
}

bool art_use_catalogue(Art *art, const Catalogue *catalogue, Error *error) {
    Image layers[ATTRIBUTES_MAX] = {0};
    for (int i = 0; i < catalogue->count; i++) {
        const int loaded = catalogue_find(art->catalogue, catalogue->attributes[i].id);
        if (loaded == NO_ATTRIBUTE) {
            return error_set(error, "this release has no picture of %s",
                             catalogue->attributes[i].id);
        }
        layers[i] = art->loaded[loaded];
    }
    memcpy(art->attributes, layers, sizeof layers);
    return true;
}

Sprite art_picture(const Art *art, Look look, Picture picture) {
    const int looks_before = (int)picture < LOOK_PICTURES ? (int)look : LOOK_COUNT - 1;
    return images_sprite(art->images, looks_before * LOOK_PICTURES + (int)picture);
}

static int scale_index(float scale) {
    int index = 0;
    while (index < CAT_SCALES - 1 && cat_scales[index] < scale - 0.001f) {
        index++;
    }
    return index;
}

float art_cat_scale(float scale) {
    return cat_scales[scale_index(scale)];
}

Sprite art_cat_layer(const Art *art, Image layer, FurPart part, float scale) {
    return images_sprite(art->images, layer + (int)part * CAT_SCALES + scale_index(scale));
}
