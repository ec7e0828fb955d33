// A backdrop is two drawings, and nothing in one reaches into the other.
#include "check.h"
#include "render/bitmap.h"

#include <stdlib.h>

#define GRADIENT(colour)                                                                           \
    "<linearGradient id='glow' gradientUnits='userSpaceOnUse' x1='0' y1='0' x2='8' y2='0'>"        \
    "<stop offset='0' stop-color='" colour "'/><stop offset='1' stop-color='" colour "'/>"         \
    "</linearGradient>"
#define WHOLE(fill) "<rect width='8' height='8' fill='" fill "'/>"
#define RIGHT_HALF(fill) "<rect x='4' width='4' height='8' fill='" fill "'/>"

static Svg drawing_of(const char *shapes) {
    return (Svg){.shapes = shapes, .shapes_length = (int)strlen(shapes)};
}

static void assert_near(Uint32 pixel, Uint32 colour) {
    for (int shift = 0; shift < 24; shift += 8) {
        assert_in_range(abs((int)(pixel >> shift & 255) - (int)(colour >> shift & 255)), 0, 3);
    }
}

static void assert_halves(const char *under, const char *over, Uint32 left, Uint32 right) {
    const Svg drawings[] = {drawing_of(under), drawing_of(over)};
    SDL_Surface *backdrop =
        bitmap_of_backdrop(&drawings[0], &drawings[1], (Viewport){{0, 0, 8, 8}, .density = 1})
            .surface;
    assert_non_null(backdrop);
    const Uint32 *row = (const Uint32 *)backdrop->pixels + backdrop->pitch; // the fifth
    assert_near(row[1], left);
    assert_near(row[6], right);
    SDL_FreeSurface(backdrop);
}

TEST(gradients_of_the_same_name_keep_their_own_colours) {
    assert_halves(GRADIENT("#ff0000") WHOLE("url(#glow)"),
                  GRADIENT("#0000ff") RIGHT_HALF("url(#glow)"), 0xff0000, 0x0000ff);
}

TEST(one_drawing_cannot_use_the_others_gradient) {
    assert_halves(GRADIENT("#0000ff") WHOLE("#ff0000"), RIGHT_HALF("url(#glow)"), 0xff0000,
                  0xff0000);
}

TEST(what_is_see_through_shows_the_drawing_under_it) {
    assert_halves(WHOLE("#ff0000"), "<g opacity='0.5'>" RIGHT_HALF("#0000ff") "</g>", 0xff0000,
                  0x800080);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gradients_of_the_same_name_keep_their_own_colours),
        cmocka_unit_test(one_drawing_cannot_use_the_others_gradient),
        cmocka_unit_test(what_is_see_through_shows_the_drawing_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
