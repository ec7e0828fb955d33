// The pixels of single beams and baked decals, on a bare painter.
#include "beam.h"
#include "check.h"
#include "oven.h"

#include <stdlib.h>

enum { SIDE = 100, MIDDLE = SIDE / 2, COLOURS = 0xFFFFFF };

static SDL_Surface *frame;
static SDL_Renderer *renderer;
static Painter painter;

// On black. With no surface, the painter takes the path for a graphics card.
static Canvas begin(SDL_Surface *surface) {
    Canvas canvas = {
        .framing = {SIDE, SIDE, .density = 1}, .clip = frame->clip_rect, .painter = &painter};
    painter_begin(&painter, renderer, surface);
    canvas_fill(&canvas, (Box){0, 0, SIDE, SIDE}, 0, 1);
    return canvas;
}

static void end(void) {
    painter_end(&painter);
    SDL_RenderFlush(renderer);
}

static Uint32 pixel_in(Memory memory, int x, int y) {
    return ((const Uint32 *)memory.pixels)[y * memory.pitch / 4 + x];
}

static Uint32 shown_at(int x, int y) {
    return pixel_in((Memory){frame->pixels, frame->pitch}, x, y) & COLOURS;
}

TEST(a_beam_dims_by_the_square_of_its_length_up_or_down_with_either_renderer) {
    for (int i = 0; i < 4; i++) {
        const int down = i % 2 ? 1 : -1;
        const int source = down > 0 ? 0 : SIDE - 1;
        Canvas canvas = begin(i < 2 ? frame : NULL);
        beam_draw(&canvas,
                  (Beam){{MIDDLE, (float)source}, (float)(down * SIDE), 0, 4, 0, WHITE, 1});
        end();
        for (int along = 0; along < SIDE; along++) {
            const int wanted = 255 - 255 * along * along / (SIDE * SIDE);
            const int shown = (int)(shown_at(MIDDLE, source + down * along) & 255);
            assert_in_range(abs(shown - wanted), 0, 3 + along / 5); // half a band's worth
            assert_int_equal(shown_at(MIDDLE + 2, along), 0);
        }
    }
}

TEST(confetti_is_one_colour_however_long_it_is) {
    for (int i = 0; i < 2; i++) {
        Canvas canvas = begin(i ? frame : NULL);
        beam_draw_undimmed(&canvas, (Beam){{10, 0}, SIDE, 0.5f, 6, 0, PINK, 1});
        end();
        for (int y = 0; y < SIDE; y++) {
            assert_int_equal(shown_at(10 + y / 2, y), PINK);
        }
    }
}

static Stroke square(Uint32 format, Uint32 pixel, SDL_Rect place) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, format);
    SDL_FillRect(surface, NULL, pixel);
    const Stroke stroke = {painter_decal_of(&painter, surface), place, place, WHITE,
                           .opacity = 255};
    SDL_FreeSurface(surface);
    return stroke;
}

static void assert_pixel_near(const Decal *decal, int x, Uint32 wanted) {
    const Uint32 pixel = pixel_in(decal->memory, x, 3);
    for (int shift = 0; shift < (SDL_ISPIXELFORMAT_ALPHA(decal->format) ? 32 : 24); shift += 8) {
        assert_in_range(abs((int)(pixel >> shift & 255) - (int)(wanted >> shift & 255)), 0, 4);
    }
}

TEST(layers_keep_their_colours_where_they_are_see_through) {
    begin(frame);
    const Stroke layers[] = {square(SDL_PIXELFORMAT_ARGB8888, 0xFF0000FF, (SDL_Rect){5, 5, 8, 8}),
                             square(SDL_PIXELFORMAT_ARGB8888, 0x80FF0000, (SDL_Rect){9, 5, 8, 8})};
    Decal *baked = oven_bake(&painter, layers, 2, (SDL_Rect){5, 5, 12, 8});
    assert_pixel_near(baked, 0, 0xFF0000FF);
    assert_pixel_near(baked, 6, 0xFF80007F);
    assert_pixel_near(baked, 11, 0x80FF0000);
    assert_false(baked->patches.opaque);
    decal_release(baked);
    decal_release(layers[0].decal);
    decal_release(layers[1].decal);
}

TEST(what_is_baked_on_a_backdrop_is_opaque_and_reaches_the_frame) {
    const SDL_Rect area = {20, 20, 8, 8};
    begin(frame);
    Stroke layers[] = {square(SDL_PIXELFORMAT_RGB888, 0x00FF00, frame->clip_rect),
                       square(SDL_PIXELFORMAT_ARGB8888, 0xFF0000FF, (SDL_Rect){24, 20, 4, 8})};
    layers[0].bounds = area;
    Decal *baked = oven_bake(&painter, layers, 2, area);
    assert_true(baked->patches.opaque);
    strokes_add(&painter.strokes, &(Stroke){baked, area, area, WHITE, .opacity = 255});
    end();
    assert_int_equal(shown_at(20, 27), 0x00FF00);
    assert_int_equal(shown_at(27, 27), 0x0000FF);
    assert_int_equal(shown_at(28, 27), 0);
    decal_release(baked);
    decal_release(layers[0].decal);
    decal_release(layers[1].decal);
}

TEST(one_stroke_is_tinted_or_stretched_to_its_edges) {
    const SDL_Rect larger = {0, 0, 20, 20};
    begin(frame);
    Stroke stroke = square(SDL_PIXELFORMAT_ARGB8888, 0x80FFFFFF, (SDL_Rect){0, 0, 8, 8});
    stroke.colour = 0xFF8000;
    stroke.opacity = 128;
    Decal *tinted = oven_bake(&painter, &stroke, 1, stroke.place);
    Decal *stretched =
        oven_bake(&painter, &(Stroke){tinted, larger, larger, WHITE, .opacity = 255}, 1, larger);
    assert_pixel_near(tinted, 7, 0x40FF8000);
    assert_pixel_near(stretched, 19, 0x40FF8000);
    decal_release(stretched);
    decal_release(tinted);
    decal_release(stroke.decal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_dims_by_the_square_of_its_length_up_or_down_with_either_renderer),
        cmocka_unit_test(confetti_is_one_colour_however_long_it_is),
        cmocka_unit_test(layers_keep_their_colours_where_they_are_see_through),
        cmocka_unit_test(what_is_baked_on_a_backdrop_is_opaque_and_reaches_the_frame),
        cmocka_unit_test(one_stroke_is_tinted_or_stretched_to_its_edges),
    };
    frame = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    renderer = SDL_CreateSoftwareRenderer(frame);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    painter_free(&painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(frame);
    return failed;
}
