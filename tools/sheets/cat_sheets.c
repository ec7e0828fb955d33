#include "page.h"
#include "sheets.h"
#include "view/layout.h"

// Against the very wall or street that it stands before in the game.
static void add_cat(Rig *rig, Page *page, AttributeSet cat, float scale) {
    const Point feet = scale == CAT_AT_DOOR ? DOOR_SPOT : (Point){192, 585};
    const CatPose pose = {.cat = cat, .feet = feet, .scale = scale};
    Canvas *canvas = rig_canvas(rig);
    picture_place(canvas, PICTURE_BACKDROP + ZONE_2X);
    cat_draw(canvas, &pose);
    page_add(page, rig_frame(rig),
             &(SDL_Rect){(int)feet.x - page->cell_width / 2, (int)feet.y + 8 - page->cell_height,
                         page->cell_width, page->cell_height});
}

// A row for each of `rows`, and a column for each of `columns`.
static Page grid_of_cats(Rig *rig, AttributeSet rows, AttributeSet columns, AttributeSet with,
                         float scale) {
    Page page = page_new(attribute_count(columns), attribute_count(rows), (int)(370 * scale),
                         (int)(520 * scale));
    for (; rows; rows &= rows - 1) {
        for (AttributeSet column = columns; column; column &= column - 1) {
            add_cat(rig, &page,
                    with | attribute_bit(attribute_first(rows)) |
                        attribute_bit(attribute_first(column)),
                    scale);
        }
    }
    return page;
}

void draw_cat_sheets(Rig *rig, const char *folder) {
    static const Slot neighbours[][2] = {
        {SLOT_HAT, SLOT_EYES}, {SLOT_EYES, SLOT_NECK}, {SLOT_NECK, SLOT_HELD}};
    const AttributeSet *in_slot = rig->data.catalogue.in_slot;
    const AttributeSet furs = in_slot[SLOT_FUR];
    char name[64];
    for (Slot slot = SLOT_HAT; slot < SLOT_COUNT; slot++) {
        for (int door = 0; slot != SLOT_FUR && door <= 1; door++) {
            Page page = grid_of_cats(rig, furs, in_slot[slot], 0, door ? CAT_AT_DOOR : CAT_QUEUING);
            snprintf(name, sizeof name, "%s-%s", door ? "door" : "queue", slot_id(slot));
            page_save(&page, folder, name, SIGHT_DEUTERANOPIA);
        }
    }
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        const Slot *pair = neighbours[i];
        Page page = grid_of_cats(rig, in_slot[pair[0]], in_slot[pair[1]],
                                 attribute_bit(attribute_first(furs)), CAT_QUEUING);
        snprintf(name, sizeof name, "together-%s-%s", slot_id(pair[0]), slot_id(pair[1]));
        page_save(&page, folder, name, SIGHT_COLOUR);
    }
}
