#include "view/art.h"

#include "base/files.h"
#include "base/system.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

// The images begin with each look's own pictures, and the shared ones follow.
enum { LOOK_PICTURES = PICTURE_BLACKOUT + 1, SCALES = 3, FUR_IMAGES = PART_COUNT * SCALES };

static const float cat_scales[SCALES] = {CAT_DANCING, CAT_QUEUING, CAT_AT_DOOR};
static const float card_scales[SCALES] = {CARD_TINY, CARD_SMALL, CARD_LARGE};

static const char stranger[] = "stranger"; // stands in for staff, and the parcel for the rest
static const char parcel[] = "parcel";

// After a failure it adds nothing more.
typedef struct {
    Art *art;
    Error *error;
    bool failed;
    Gallery gallery; // that is being listed
} Loader;

static void add(Loader *loader, ImageSource source, const char *folder, const char *name) {
    snprintf(source.file, sizeof source.file, "art/%s%s.svg", folder, name);
    loader->failed = loader->failed || !images_add(loader->art->images, &source, loader->error);
    loader->art->count++;
}

static void add_look(Loader *loader, Look look) {
    static const char *const folders[LOOK_COUNT] = {"scene",           "looks/after-hours",
                                                    "looks/residency", "looks/alley",
                                                    "looks/yacht",     "looks/palace"};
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
    backdrop.on_demand = true;
    add(loader, backdrop, "scene", "/blackout");
}

static void add_shared_pictures(Loader *loader) {
#define PICTURE_FILE(name, file) [name] = (file),
    static const char *const files[PICTURE_COUNT] = {SHARED_PICTURES(PICTURE_FILE)};
    static const char *const unders[PICTURE_COUNT] = {
        [PICTURE_OFFICE] = "office/room", [PICTURE_STAGE] = "inside/hall"};
    static const float scales[PICTURE_COUNT] = {[PICTURE_LOGO] = 0.68f,
                                                [PICTURE_BIG_STAR] = 2.6f,
                                                [PICTURE_BIG_STAR_EMPTY] = 2.6f,
                                                [PICTURE_SMALL_PRICE_TAG] = 0.57f};
    for (int i = LOOK_PICTURES; i < PICTURE_COUNT; i++) {
        const bool seldom_seen = i == PICTURE_MAP || i == PICTURE_LOGO ||
                                 i == PICTURE_CLIPBOARD_BACK || i >= PICTURE_OFFICE;
        ImageSource source = {.scale = scales[i] > 0 ? scales[i] : 1, .on_demand = seldom_seen};
        if (unders[i]) {
            snprintf(source.under, sizeof source.under, "art/%s.svg", unders[i]);
        }
        add(loader, source, "", files[i]);
    }
}

static int find_card(const Art *art, const char *id) {
    int index = art->card_count - 1;
    while (index >= 0 && strcmp(art->card_ids[index].text, id) != 0) {
        index--;
    }
    return index;
}

static void add_card(Loader *loader, const char *id) {
    static const Point between_the_feet = {100, 232};
    Art *art = loader->art;
    if (art->card_count < CARD_PICTURES_MAX && find_card(art, id) < 0) {
        word_copy(word_of(id), art->card_ids[art->card_count++].text, CARD_ID_SIZE);
        for (int i = 0; i < SCALES; i++) {
            add(loader, (ImageSource){.scale = card_scales[i], between_the_feet, true}, "cards/",
                id);
        }
    }
}

static bool stem_of_svg(const char *file, char *stem, size_t size) {
    const size_t length = strcspn(file, ".");
    return word_copy((Word){file, length}, stem, size) && strcmp(file + length, ".svg") == 0;
}

static void add_card_file(void *loader, const char *file) {
    CardId id;
    if (stem_of_svg(file, id.text, sizeof id.text) && card_id_is_valid(id.text)) {
        add_card(loader, id.text);
    }
}

static const char *const gallery_folders[GALLERY_COUNT] = {"awards/", "dress/"};

static void add_named_file(void *context, const char *file) {
    Loader *loader = context;
    Art *art = loader->art;
    NamedPicture named = {.gallery = loader->gallery};
    if (art->named_count < NAMED_PICTURES_MAX && stem_of_svg(file, named.name, sizeof named.name)) {
        art->names[art->named_count++] = named;
        add(loader, (ImageSource){.scale = 1, .on_demand = true}, gallery_folders[named.gallery],
            named.name);
    }
}

static void list_folder(Loader *loader, const char *asset_folder, const char *name,
                        void (*add_file)(void *loader, const char *file)) {
    Path art;
    Path folder;
    loader->failed = loader->failed || !path_join(&art, asset_folder, "art", loader->error) ||
                     !path_join(&folder, art.text, name, loader->error);
    if (!loader->failed) {
        system_list(folder.text, add_file, loader);
    }
}

// By the folder and not by the deck, as a replay can carry cards that have since left the deck.
static void add_cards(Loader *loader, const char *asset_folder) {
    loader->art->cards = loader->art->count;
    add_card(loader, stranger);
    add_card(loader, parcel);
    list_folder(loader, asset_folder, "cards", add_card_file);
}

static Image add_layer(Loader *loader, const char *folder, const char *name, bool on_demand) {
    static const Point between_the_feet = {200, 498};
    const Image first = loader->art->count;
    for (int i = 0; i < SCALES; i++) {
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
    *art = (Art){images_open(asset_folder), .catalogue = catalogue};
    Loader loader = {art, .error = error};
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
    add_cards(&loader, asset_folder);
    art->named = art->count;
    for (; loader.gallery < GALLERY_COUNT; loader.gallery++) {
        list_folder(&loader, asset_folder, gallery_folders[loader.gallery], add_named_file);
    }
    return !loader.failed;
}

static Image picture_image(Look look, Picture picture) {
    const int looks_before = (int)picture < LOOK_PICTURES ? (int)look : LOOK_COUNT - 1;
    return looks_before * LOOK_PICTURES + (int)picture;
}

void art_change_look(Art *art, Look from, Look to) {
    for (Picture i = PICTURE_OFFICE; from != to && i < PICTURE_COUNT; i++) {
        images_reset(art->images, picture_image(from, i), true);
    }
    for (Image i = art->cards; from != to && i < art->count; i++) {
        images_reset(art->images, i, true);
    }
    for (int i = 0; from != to && i < LOOK_PICTURES; i++) {
        images_reset(art->images, (int)from * LOOK_PICTURES + i, true);
        images_reset(art->images, (int)to * LOOK_PICTURES + i, i == PICTURE_BLACKOUT);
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
    return images_sprite(art->images, picture_image(look, picture));
}

Sprite art_named(const Art *art, Gallery gallery, const char *name) {
    for (int i = 0; i < art->named_count; i++) {
        if (art->names[i].gallery == gallery && strcmp(art->names[i].name, name) == 0) {
            return images_sprite(art->images, art->named + i);
        }
    }
    return (Sprite){0};
}

static int scale_index(const float *scales, float scale) {
    int index = 0;
    while (index < SCALES - 1 && scales[index] < scale - 0.001f) {
        index++;
    }
    return index;
}

float art_cat_scale(float scale) {
    return cat_scales[scale_index(cat_scales, scale)];
}

Sprite art_cat_layer(const Art *art, Image layer, FurPart part, float scale) {
    return images_sprite(art->images, layer + (int)part * SCALES + scale_index(cat_scales, scale));
}

float art_card_scale(float scale) {
    return card_scales[scale_index(card_scales, scale)];
}

Sprite art_card(const Art *art, const Card *card, float scale) {
    const bool borrows = card->picture.text[0] != '\0';
    int index = find_card(art, borrows ? card->picture.text : card->id.text);
    if (index < 0) {
        index = find_card(art, card->kind == CARD_STAFF ? stranger : parcel);
    }
    return images_sprite(art->images,
                         art->cards + index * SCALES + scale_index(card_scales, scale));
}
