#include "wardrobe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RACKS = 3 };

struct Wardrobe {
    const Catalogue *catalogue; // that the art was loaded for
    Rack originals[RACKS];
    Rack racks[RACKS]; // smallest first
};

static const Point between_the_feet = {200, 498};
static const char *const parts[PART_COUNT] = {"tail", "body", "head", "paw"};

typedef struct {
    char text[48];
} StarFile;

static PrintOrder star_order(const Rack *rack, Trick trick, int part, StarFile *file) {
    static const char *const stars[TRICK_COUNT] = {"diva", "diva", "magician", "emperor"};
    snprintf(file->text, sizeof file->text, "cat/star/%s/%s", stars[trick], parts[part]);
    return (PrintOrder){file->text, NULL, rack->scale, between_the_feet, trick == TRICK_NONE};
}

static bool add_stars(Art *art, Rack *rack, Error *error) {
    StarFile file;
    bool added = true;
    for (int i = 0; i < TRICK_COUNT * PART_COUNT && added; i++) {
        const PrintOrder order = star_order(rack, (Trick)(i / PART_COUNT), i % PART_COUNT, &file);
        added = i < PART_COUNT ? art_add(art, order, &rack->star[i], error)
                               : art_read(art, order, error);
    }
    return added;
}

void wardrobe_use_star(const Wardrobe *wardrobe, Art *art, Trick trick) {
    StarFile file;
    for (int i = 0; i < RACKS * PART_COUNT; i++) {
        const Rack *rack = &wardrobe->racks[i / PART_COUNT];
        art_replace(art, rack->star[i % PART_COUNT],
                    star_order(rack, trick, i % PART_COUNT, &file));
    }
}

static bool add_layer(Art *art, const Rack *rack, const char *folder, const char *name,
                      Print *print, Error *error) {
    char file[128];
    snprintf(file, sizeof file, "%s/%s", folder, name);
    return art_add(art, (PrintOrder){file, NULL, rack->scale, .anchor = between_the_feet}, print,
                   error);
}

static bool add_attribute(Art *art, const Rack *rack, const Attribute *attribute, Print *prints,
                          Error *error) {
    const char *word = strchr(attribute->id, ':') + 1;
    char folder[64];
    if (attribute->slot != SLOT_FUR) {
        snprintf(folder, sizeof folder, "cat/%s", slot_id(attribute->slot));
        return add_layer(art, rack, folder, word, prints, error);
    }
    snprintf(folder, sizeof folder, "cat/fur/%s", word);
    bool added = true;
    for (int part = 0; part < PART_COUNT && added; part++) {
        added = add_layer(art, rack, folder, parts[part], &prints[part], error);
    }
    return added;
}

static bool fill_rack(Rack *rack, Art *art, const Catalogue *catalogue, Error *error) {
    static const char *const faces[FACE_COUNT] = {"calm", "blink",    "hopeful", "joy",
                                                  "smug", "outraged", "caught",  "sad"};
    bool added =
        add_layer(art, rack, "cat", "shadow", &rack->shadow, error) && add_stars(art, rack, error);
    for (int face = 0; face < FACE_COUNT && added; face++) {
        added = add_layer(art, rack, "cat/face", faces[face], &rack->faces[face], error);
    }
    for (int i = 0; i < catalogue->count && added; i++) {
        added = add_attribute(art, rack, &catalogue->attributes[i], rack->layers[i], error);
    }
    return added;
}

Wardrobe *wardrobe_open(Art *art, const Catalogue *catalogue, Error *error) {
    static const float scales[RACKS] = {CAT_DANCING, CAT_QUEUING, CAT_AT_DOOR};
    Wardrobe *wardrobe = calloc(1, sizeof *wardrobe);
    bool filled = wardrobe || error_set(error, "out of memory");
    for (int i = 0; wardrobe && i < RACKS && filled; i++) {
        wardrobe->racks[i].scale = scales[i];
        filled = fill_rack(&wardrobe->racks[i], art, catalogue, error);
    }
    if (!filled || !wardrobe) {
        free(wardrobe);
        return NULL;
    }
    wardrobe->catalogue = catalogue;
    memcpy(wardrobe->originals, wardrobe->racks, sizeof wardrobe->racks);
    return wardrobe;
}

void wardrobe_close(Wardrobe *wardrobe) {
    free(wardrobe);
}

const Catalogue *wardrobe_relabel(Wardrobe *wardrobe, const Catalogue *catalogue, Error *error) {
    const Catalogue *wanted = catalogue ? catalogue : wardrobe->catalogue;
    Rack racks[RACKS];
    memcpy(racks, wardrobe->originals, sizeof racks);
    for (int i = 0; i < wanted->count; i++) {
        const int original = catalogue_find(wardrobe->catalogue, wanted->attributes[i].id);
        if (original == NO_ATTRIBUTE) {
            error_set(error, "this release has no picture of %s", wanted->attributes[i].id);
            return NULL;
        }
        for (int size = 0; size < RACKS; size++) {
            memcpy(racks[size].layers[i], wardrobe->originals[size].layers[original],
                   sizeof racks[size].layers[i]);
        }
    }
    memcpy(wardrobe->racks, racks, sizeof racks);
    return wanted;
}

const Rack *wardrobe_rack(const Wardrobe *wardrobe, float scale) {
    int size = 0;
    while (size < RACKS - 1 && wardrobe->racks[size].scale < scale - 0.001f) {
        size++;
    }
    return &wardrobe->racks[size];
}
