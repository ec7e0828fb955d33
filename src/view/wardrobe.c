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

static bool add_layer(Art *art, const Rack *rack, const char *folder, const char *name,
                      Print *print, Problem *problem) {
    static const Point between_the_feet = {200, 498};
    char file[128];
    snprintf(file, sizeof file, "%s/%s", folder, name);
    return art_add(art, (PrintOrder){file, NULL, rack->scale, between_the_feet}, print, problem);
}

static bool add_attribute(Art *art, const Rack *rack, const Attribute *attribute, Print *prints,
                          Problem *problem) {
    static const char *const parts[PART_COUNT] = {"tail", "body", "head", "paw"};
    const char *word = strchr(attribute->id, ':') + 1;
    char folder[64];
    if (attribute->slot != SLOT_FUR) {
        snprintf(folder, sizeof folder, "cat/%s", slot_id(attribute->slot));
        return add_layer(art, rack, folder, word, prints, problem);
    }
    snprintf(folder, sizeof folder, "cat/fur/%s", word);
    bool added = true;
    for (int part = 0; part < PART_COUNT && added; part++) {
        added = add_layer(art, rack, folder, parts[part], &prints[part], problem);
    }
    return added;
}

static bool fill_rack(Rack *rack, Art *art, const Catalogue *catalogue, Problem *problem) {
    static const char *const faces[FACE_COUNT] = {"calm", "blink",    "hopeful", "joy",
                                                  "smug", "outraged", "caught",  "sad"};
    bool added = add_layer(art, rack, "cat", "shadow", &rack->shadow, problem);
    for (int face = 0; face < FACE_COUNT && added; face++) {
        added = add_layer(art, rack, "cat/face", faces[face], &rack->faces[face], problem);
    }
    for (int i = 0; i < catalogue->count && added; i++) {
        added = add_attribute(art, rack, &catalogue->attributes[i], rack->layers[i], problem);
    }
    return added;
}

Wardrobe *wardrobe_open(Art *art, const Catalogue *catalogue, Problem *problem) {
    static const float scales[RACKS] = {CAT_DANCING, CAT_QUEUING, CAT_AT_DOOR};
    Wardrobe *wardrobe = calloc(1, sizeof *wardrobe);
    bool filled = wardrobe || problem_set(problem, "out of memory");
    for (int i = 0; wardrobe && i < RACKS && filled; i++) {
        wardrobe->racks[i].scale = scales[i];
        filled = fill_rack(&wardrobe->racks[i], art, catalogue, problem);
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

const Catalogue *wardrobe_relabel(Wardrobe *wardrobe, const Catalogue *catalogue,
                                  Problem *problem) {
    const Catalogue *wanted = catalogue ? catalogue : wardrobe->catalogue;
    Rack racks[RACKS];
    memcpy(racks, wardrobe->originals, sizeof racks);
    for (int i = 0; i < wanted->count; i++) {
        const int original = catalogue_find(wardrobe->catalogue, wanted->attributes[i].id);
        if (original == NO_ATTRIBUTE) {
            problem_set(problem, "this release has no picture of %s", wanted->attributes[i].id);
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
