// The pixels of single beams, on a canvas with no art.
#include "check.h"
#include "scene/beam.h"

#include <stdlib.h>

enum { SIDE = 100, MIDDLE = SIDE / 2, COLOURS = 0xFFFFFF };

static SDL_Surface *frame;
static SDL_Renderer *sdl;
static Renderer *renderer;

// On black. With no surface, the renderer takes the path for a graphics card.
static Canvas begin(SDL_Surface *surface) {
    Canvas canvas = {.viewport = {frame->clip_rect, .density = 1}, .renderer = renderer};
    renderer_begin(renderer, sdl, surface);
    renderer_clip(renderer, frame->clip_rect);
    canvas_fill(&canvas, (Box){0, 0, SIDE, SIDE}, 0, 1);
    return canvas;
}

static void end(void) {
    renderer_end(renderer);
    SDL_RenderFlush(sdl);
}

static Uint32 shown_at(int x, int y) {
    return ((const Uint32 *)frame->pixels)[y * SIDE + x] & COLOURS;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_dims_by_the_square_of_its_length_up_or_down_with_either_renderer),
        cmocka_unit_test(confetti_is_one_colour_however_long_it_is),
    };
    frame = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    sdl = SDL_CreateSoftwareRenderer(frame);
    renderer = renderer_open();
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    renderer_close(renderer);
    SDL_DestroyRenderer(sdl);
    SDL_FreeSurface(frame);
    return failed;
}
