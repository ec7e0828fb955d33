#include "wash.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Each channel becomes (old * kept + added) / 256.
typedef struct {
    Uint32 kept;
    Uint32 added_red_and_blue;
    Uint32 added_green;
} Wash;

static inline void wash_one_by_one(Uint32 *pixels, int count, Wash wash) {
    for (int i = 0; i < count; i++) {
        const Uint32 red_and_blue = (pixels[i] & 0xff00ff) * wash.kept + wash.added_red_and_blue;
        const Uint32 green = (pixels[i] & 0xff00) * wash.kept + wash.added_green;
        pixels[i] = ((red_and_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
    }
}

#ifdef __SSE2__
// NOLINTBEGIN(portability-simd-intrinsics): wash_one_by_one is the portable twin
static inline __m128i wash_four(__m128i old, __m128i kept, __m128i added) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i first = _mm_add_epi16(_mm_mullo_epi16(_mm_unpacklo_epi8(old, zero), kept), added);
    const __m128i last = _mm_add_epi16(_mm_mullo_epi16(_mm_unpackhi_epi8(old, zero), kept), added);
    return _mm_packus_epi16(_mm_srli_epi16(first, 8), _mm_srli_epi16(last, 8));
}

// Writes back, unchanged, up to three pixels past the last.
static inline void wash_quickly(Uint32 *pixels, int count, Wash wash) {
    static const int32_t inside_then_outside[] = {-1, -1, -1, -1, 0, 0, 0};
    const __m128i kept = _mm_set1_epi64x((int64_t)wash.kept * 0x100010001);
    const __m128i added =
        _mm_set1_epi64x((int64_t)(wash.added_red_and_blue >> 16) << 32 | wash.added_green << 8 |
                        (wash.added_red_and_blue & 0xffff));
    __m128i *four = (__m128i *)(void *)pixels;
    for (; count > 4; count -= 4, four++) {
        _mm_storeu_si128(four, wash_four(_mm_loadu_si128(four), kept, added));
    }
    if (count > 0) {
        const __m128i inside = _mm_loadu_si128((const void *)&inside_then_outside[4 - count]);
        const __m128i old = _mm_loadu_si128(four);
        _mm_storeu_si128(four, _mm_or_si128(_mm_and_si128(inside, wash_four(old, kept, added)),
                                            _mm_andnot_si128(inside, old)));
    }
}
// NOLINTEND(portability-simd-intrinsics)
#else
#define wash_quickly wash_one_by_one
#endif

static inline Wash wash_of(Colour colour, int opacity) {
    const Uint32 share = (Uint32)(opacity + opacity / 128); // out of 256
    return (Wash){256 - share, ((Uint32)colour & 0xff00ff) * share,
                  ((Uint32)colour & 0xff00) * share};
}

static inline void wash_rows(SDL_Surface *surface, const Command *command, SDL_Rect area,
                             void (*wash_row)(Uint32 *pixels, int count, Wash wash)) {
    const Wedge wedge = command->wedge;
    const int top = command->place.y;
    const ptrdiff_t stride = surface->pitch / 4;
    Uint32 *line = (Uint32 *)surface->pixels + area.y * stride;
    for (int y = area.y; y < area.y + area.h;) {
        const Wash wash = wash_of(command->colour, wedge_opacity_at(command, y));
        for (const int end = wedge_band_end(y, area.y + area.h); y < end; y++, line += stride) {
            const SDL_Rect row = wedge_row(wedge, top, y - top);
            const int left = int_max(row.x, area.x);
            wash_row(line + left, int_min(row.x + row.w, area.x + area.w) - left, wash);
        }
    }
}

void wash_wedge(SDL_Surface *surface, const Command *wedge, SDL_Rect area) {
    if (area.y + area.h == surface->h && area.x + area.w + 3 > surface->w) {
        wash_wedge_portably(surface, wedge, area); // there is nothing past the last pixel
    } else {
        wash_rows(surface, wedge, area, wash_quickly);
    }
}

void wash_wedge_portably(SDL_Surface *surface, const Command *wedge, SDL_Rect area) {
    wash_rows(surface, wedge, area, wash_one_by_one);
}
