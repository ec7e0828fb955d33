// Displays of every shape and size.
#include "check.h"
#include "rig.h"
#include "view/pictures.h"

#include <math.h>

static const WindowSize displays[] = {{3840, 2160}, {5120, 1440}, {1024, 768}, {1280, 800}};
static const TextStyle body = {TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_BOLD};

static Rig *rig;

static void assert_drawn_for(Sprite sprite, float density, Box at_720p) {
    assert_non_null(sprite.texture);
    assert_float_equal(sprite.density, density, 0.002);
    assert_float_equal(sprite_box(sprite).w, at_720p.w, at_720p.w / 30);
    assert_float_equal(sprite_box(sprite).h, at_720p.h, at_720p.h / 10);
}

static Sprite logo_once_made(void) {
    while (!picture_sprite(rig_canvas(rig), PICTURE_LOGO).texture) {
        SDL_Delay(1);
    }
    return picture_sprite(&rig->canvas, PICTURE_LOGO);
}

TEST(the_whole_stage_is_centred_unstretched_and_rasterised_for_the_display) {
    rig_resize(rig, STAGE_WIDTH, STAGE_HEIGHT);
    const Box logo = sprite_box(logo_once_made());
    const Box words = sprite_box(text_sprite(&rig->canvas, body, phrase("Turn away")));
    for (int i = 0; i < COUNT_OF(displays); i++) {
        const WindowSize size = displays[i];
        const float density =
            fminf((float)size.width / STAGE_WIDTH, (float)size.height / STAGE_HEIGHT);
        rig_resize(rig, size.width, size.height);
        const SDL_Rect stage =
            canvas_pixels(rig_canvas(rig), (Box){0, 0, STAGE_WIDTH, STAGE_HEIGHT});
        assert_true(stage.x >= 0 && stage.y >= 0 && (stage.x == 0 || stage.y == 0));
        assert_int_equal(2 * stage.x + stage.w, size.width);
        assert_int_equal(2 * stage.y + stage.h, size.height);
        assert_int_equal(stage.w * STAGE_HEIGHT, stage.h * STAGE_WIDTH);

        assert_drawn_for(logo_once_made(), density, logo);
        assert_drawn_for(text_sprite(&rig->canvas, body, phrase("Turn away")), density, words);
    }
}

TEST(the_street_fills_the_margins_of_every_shape) {
    enum { SHRINK = 4 };
    for (int i = 1; i < COUNT_OF(displays); i++) {
        rig_resize(rig, displays[i].width / SHRINK, displays[i].height / SHRINK);
        rig_launch(rig, "");
        const SDL_Surface *frame = rig_draw(rig);
        const Uint32 *pixels = frame->pixels;
        int blank = 0;
        for (int at = 0; at < frame->w * frame->h; at++) {
            blank += (pixels[at] & 0xFFFFFF) == 0;
        }
        assert_int_equal(blank, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_stage_is_centred_unstretched_and_rasterised_for_the_display),
        cmocka_unit_test(the_street_fills_the_margins_of_every_shape),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
