#include "view/thumb_pads.h"

#include "view/boxes.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { PAD_SIZE = 104, MARGIN = 14, REACH_TOP = 300, REACH_INWARD = 230 };

Box thumb_pad_reach(const Canvas *canvas, bool lets_in) {
    Box window = canvas_window(canvas);
    const float width = REACH_INWARD - window.x;
    cut_top(&window, REACH_TOP - window.y);
    return lets_in ? cut_right(&window, width) : cut_left(&window, width);
}

void thumb_pads_draw(Canvas *canvas) {
    const Box window = canvas_window(canvas);
    const float out = window.w / 2 - MARGIN - PAD_SIZE / 2.0f;
    for (int side = -1; side <= 1; side += 2) {
        const Point middle = {STAGE_WIDTH / 2.0f + (float)side * out, 596};
        panel_draw(canvas, box_around(middle, PAD_SIZE, PAD_SIZE),
                   (PanelStyle){PILL, side > 0 ? GREEN : RED, WHITE, 4});
        picture_draw_posed(canvas, side > 0 ? PICTURE_TICK : PICTURE_CROSS, middle,
                           (Pose){.scale = 2});
    }
}
