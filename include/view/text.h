// Words on the screen. A line is placed by the middle of its capitals.
#pragma once

#include "base/language.h"
#include "view/canvas.h"

#include <math.h>

typedef struct {
    char text[640];
} Phrase;

// All that players read is made here, a whole sentence at a time, and the format is
// translated: see base/language.h.
Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

// The text of an Error.
Phrase phrase_of_message(const char *english);

// Takes as many whole words off the front of a longer text as a phrase holds.
Phrase phrase_cut(const char **rest);

// The larger-text setting enlarges TEXT_SMALL and TEXT_BODY.
typedef enum {
    TEXT_LEAST = -2, // this and the next are only for words that would otherwise be cut short
    TEXT_TINY,
    TEXT_CRAMPED, // 18 units, as TEXT_SMALL usually is
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_LARGE,
    TEXT_TITLE,
    TEXT_HUGE,
    TEXT_GIANT,
} TextSize;

typedef enum {
    LETTERS_BOLD,
    LETTERS_OUTLINED, // for text that lies straight on the scenery
    LETTERS_PLAIN,    // for sentences
} Letters;

typedef struct {
    TextSize size;
    Colour colour;
    Align align;
    Letters letters;
} TextStyle;

// The commonest styles. All but the last are bold.
static inline TextStyle text_centred(TextSize size, Colour colour) {
    return (TextStyle){size, colour, ALIGN_CENTRE, LETTERS_BOLD};
}

static inline TextStyle text_left(TextSize size, Colour colour) {
    return (TextStyle){size, colour, ALIGN_LEFT, LETTERS_BOLD};
}

static inline TextStyle text_right(TextSize size, Colour colour) {
    return (TextStyle){size, colour, ALIGN_RIGHT, LETTERS_BOLD};
}

static inline TextStyle text_plain(TextSize size, Colour colour, Align align) {
    return (TextStyle){size, colour, align, LETTERS_PLAIN};
}

// Of a line, with the space that it needs above and below.
float text_height(const Canvas *canvas, TextSize size);

Sprite text_sprite(Canvas *canvas, TextStyle style, Phrase words);
void text_draw(Canvas *canvas, Point at, TextStyle style, Phrase words);
float text_width(Canvas *canvas, TextStyle style, Phrase words);

// The style, or the largest smaller one in which the words fit.
TextStyle text_fitted(Canvas *canvas, TextStyle style, Phrase words, float width_max);

void text_draw_fitted(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words);

// The same, posed.
#define ANY_WIDTH INFINITY
void text_draw_posed(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words,
                     Pose pose);

// Fitted, and then shrunk if it is still too wide. It is for figures, which cannot be cut short.
void text_draw_squeezed(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words,
                        Pose pose);

// Cut short with an ellipsis if need be.
Phrase text_shortened(Canvas *canvas, TextStyle style, Phrase words, float width_max);

// Squeezed, and set a digit at a time, so that a number that rolls needs no new sprites.
void text_draw_rolling(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase figure,
                       Pose pose);

// Fitted, and then shortened.
void text_draw_within(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words);

enum { PARAGRAPH_LINES_MAX = 6 };

typedef struct {
    TextStyle style;
    float line_height;
    int count;
    Phrase lines[PARAGRAPH_LINES_MAX];
    float width;
    float height;
    bool cut_short;
} Paragraph;

// Breaks where Unicode allows, which in Chinese and Japanese is between most characters.
Paragraph paragraph_make(Canvas *canvas, TextStyle style, Phrase words, float width_max);

// In the largest size, up to the style's, at which it is all there.
Paragraph paragraph_fitted(Canvas *canvas, TextStyle style, Phrase words, float width_max,
                           float height_max);

// `top` is on the paragraph's upper edge.
void paragraph_draw(Canvas *canvas, const Paragraph *paragraph, Point top);
