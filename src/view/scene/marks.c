#include "view/marks.h"

#include "view/comfort.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

AttributeSet marks_reasons(Verdict verdict) {
    return verdict.matched[marks_side(verdict)];
}

Phrase marks_explain(const Catalogue *catalogue, Verdict verdict) {
    const Phrase names = attribute_labels(catalogue, marks_reasons(verdict));
    if (!names.text[0]) {
        return phrase("Nothing from the VIP list");
    }
    return verdict.worth > 0 ? phrase("That was a VIP: %s", names.text)
                             : phrase("NOT ALLOWED: %s", names.text);
}

void marks_draw_ring(Canvas *canvas, Box around, Side side, float age) {
    const Colour colour = side == SIDE_VIP ? GREEN : RED;
    const Pose closing = {.scale =
                              mix(1.25f, 1, ease_out(comfort_progress(canvas, age, 0, 0.12f)))};
    const Point middle = box_centre(around);
    const PanelStyle halo = {.radius = 54, .edge = WHITE, .edge_width = 11};
    const PanelStyle ring = {.radius = 51, .edge = colour, .edge_width = 5};
    panel_draw_posed(canvas, middle, around.w + 6, around.h + 6, halo, closing);
    panel_draw_posed(canvas, middle, around.w, around.h, ring, closing);
    const Point corner = {around.x + 8, around.y + 8};
    panel_draw(canvas, box_around(corner, 34, 34), (PanelStyle){PILL, colour, WHITE, 3});
    picture_draw_posed(canvas, side == SIDE_VIP ? PICTURE_TICK : PICTURE_CROSS, corner,
                       (Pose){.scale = 0.8f});
}

static void draw_stamp(Canvas *canvas, Point middle, float age) {
    const Pose slam = {.scale = mix(1.5f, 1, ease_out(comfort_progress(canvas, age, 0, 0.12f))),
                       .lean = 0.12f};
    const TextStyle style = {TEXT_LARGE, RED, ALIGN_CENTRE, LETTERS_BOLD};
    const Phrase words = phrase("NOT ON THE LIST");
    const float width = text_width(canvas, style, words) + 40;
    panel_draw_posed(canvas, middle, width, 58, (PanelStyle){10, PAPER, RED, 5}, slam);
    text_draw_posed(canvas, middle, ANY_WIDTH, style, words, slam);
}

void marks_draw_on_cat(Canvas *canvas, const CatPose *pose, Verdict verdict, float age) {
    AttributeSet reasons = marks_reasons(verdict);
    if (!reasons) {
        draw_stamp(canvas, point_moved(pose->feet, 0, -80), age);
    }
    for (; reasons; reasons &= reasons - 1) {
        const Box box = cat_attribute_box(canvas, pose, attribute_first(reasons));
        marks_draw_ring(canvas, box_grown(box, 12), marks_side(verdict), age);
    }
}
