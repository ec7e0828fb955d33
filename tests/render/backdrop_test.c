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

static SDL_Surface *backdrop_of(const char *under, const char *over, int band_pixels) {
    const Svg drawings[] = {drawing_of(under), drawing_of(over)};
    BackdropDraft draft = {.viewport = {{0, 0, 8, 8}, .density = 1}};
    Bitmap finished = {0};
    for (int bands = 1;
         !backdrop_add_band(&draft, &drawings[0], &drawings[1], band_pixels, &finished); bands++) {
        assert_in_range(bands * band_pixels, 1, 63);
    }
    assert_non_null(finished.surface);
    return finished.surface;
}

static void assert_halves(const char *under, const char *over, Uint32 left, Uint32 right) {
    SDL_Surface *backdrop = backdrop_of(under, over, 64);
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

TEST(bands_leave_no_seam) {
    static const char *const disc = "<circle cx='4' cy='4' r='3.3' fill='#0000ff'/>";
    SDL_Surface *whole = backdrop_of(WHOLE("#ff0000"), disc, 64);
    SDL_Surface *banded = backdrop_of(WHOLE("#ff0000"), disc, 24);
    for (int i = 0; i < 64; i++) {
        assert_near(((const Uint32 *)banded->pixels)[i], ((const Uint32 *)whole->pixels)[i]);
    }
    SDL_FreeSurface(whole);
    SDL_FreeSurface(banded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gradients_of_the_same_name_keep_their_own_colours),
        cmocka_unit_test(bands_leave_no_seam),
        cmocka_unit_test(one_drawing_cannot_use_the_others_gradient),
        cmocka_unit_test(what_is_see_through_shows_the_drawing_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
