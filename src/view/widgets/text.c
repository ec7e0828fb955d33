#include "view/text.h"

#include <linebreak.h>
#include <stdarg.h>
#include <string.h>

static const float line_spacing = 1.25f;

Phrase phrase(const char *format, ...) {
    Phrase words;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Phrase phrase_of_message(const char *english) {
    Phrase words;
    message_translate(words.text, sizeof words.text, english);
    return words;
}

Phrase phrase_cut(const char **rest) {
    Phrase words = phrase("%s", *rest);
    char *space = strrchr(words.text, ' ');
    if (space && (*rest)[strlen(words.text)] != '\0') {
        *space = '\0';
    }
    *rest += strlen(words.text);
    *rest += **rest == ' ';
    return words;
}

// In stage units.
static float size_of(const Canvas *canvas, TextStyle style) {
    static const float sizes[][TEXT_GIANT - TEXT_LEAST + 1] = {
        {14, 16, 18, 18, 22, 28, 40, 64, 150}, {14, 16, 18, 22, 26, 28, 40, 64, 150}};
    return sizes[canvas->settings->accessibility.large_text][style.size - TEXT_LEAST];
}

float text_height(const Canvas *canvas, TextSize size) {
    return size_of(canvas, (TextStyle){.size = size}) * line_spacing;
}

static LineStyle in_pixels(const Canvas *canvas, TextStyle style) {
    const float size = size_of(canvas, style);
    const float density = canvas->viewport.density;
    return (LineStyle){
        .typeface = style.letters == LETTERS_PLAIN ? TYPEFACE_PLAIN : TYPEFACE_DISPLAY,
        .size = int_max((int)lroundf(size * density), 1),
        .colour = style.colour,
        .outline = style.letters == LETTERS_OUTLINED ? (int)ceilf((1.5f + size / 16) * density) : 0,
        .outline_colour = INK,
        .align = style.align,
        .density = density,
    };
}

Sprite text_sprite(Canvas *canvas, TextStyle style, Phrase words) {
    return fonts_line(canvas->fonts, canvas->renderer, in_pixels(canvas, style), words.text);
}

void text_draw(Canvas *canvas, Point at, TextStyle style, Phrase words) {
    sprite_draw(canvas, text_sprite(canvas, style, words), at);
}

float text_width(Canvas *canvas, TextStyle style, Phrase words) {
    return sprite_box(text_sprite(canvas, style, words)).w;
}

TextStyle text_fitted(Canvas *canvas, TextStyle style, Phrase words, float width_max) {
    while (style.size > TEXT_LEAST && text_width(canvas, style, words) > width_max) {
        style.size--;
    }
    return style;
}

void text_draw_fitted(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words) {
    text_draw(canvas, at, text_fitted(canvas, style, words, width_max), words);
}

void text_draw_posed(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words,
                     Pose pose) {
    sprite_draw_posed(
        canvas, text_sprite(canvas, text_fitted(canvas, style, words, width_max), words), at, pose);
}

void text_draw_squeezed(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words,
                        Pose pose) {
    const Sprite line = text_sprite(canvas, text_fitted(canvas, style, words, width_max), words);
    pose.scale *= width_max / fmaxf(sprite_box(line).w, width_max);
    sprite_draw_posed(canvas, line, at, pose);
}

static float advance_of(const Canvas *canvas, TextStyle style, Phrase words) {
    return (float)fonts_advance(canvas->fonts, in_pixels(canvas, style), words.text) /
           canvas->viewport.density;
}

void text_draw_rolling(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase figure,
                       Pose pose) {
    float width = advance_of(canvas, style, figure);
    while (style.size > TEXT_LEAST && width > width_max) {
        style.size--;
        width = advance_of(canvas, style, figure);
    }
    pose.scale *= width_max / fmaxf(width, width_max);
    at.x -= width * pose.scale * (float)style.align / 2;
    style.align = ALIGN_LEFT;
    for (const char *rest = figure.text; *rest;) {
        const int length = int_max((int)strcspn(rest, "0123456789"), 1);
        const Phrase piece = phrase("%.*s", length, rest);
        sprite_draw_posed(canvas, text_sprite(canvas, style, piece), at, pose);
        at.x += advance_of(canvas, style, piece) * pose.scale;
        rest += length;
    }
}

static size_t bytes_fitting(const Canvas *canvas, TextStyle style, const char *text, float width) {
    return fonts_bytes_fitting(canvas->fonts, in_pixels(canvas, style), text,
                               (int)fmaxf(fminf(width * canvas->viewport.density, INT16_MAX), 0));
}

Phrase text_shortened(Canvas *canvas, TextStyle style, Phrase words, float width_max) {
    if (text_width(canvas, style, words) <= width_max) {
        return words;
    }
    return phrase("%.*s...",
                  (int)bytes_fitting(canvas, style, words.text, width_max - size_of(canvas, style)),
                  words.text);
}

void text_draw_within(Canvas *canvas, Point at, float width_max, TextStyle style, Phrase words) {
    Sprite line = text_sprite(canvas, style, words);
    if (sprite_box(line).w > width_max) {
        style = text_fitted(canvas, style, words, width_max);
        line = text_sprite(canvas, style, text_shortened(canvas, style, words, width_max));
    }
    sprite_draw(canvas, line, at);
}

// How many bytes of whole words fit. A first word that does not fit is taken all the same. `breaks`
// says of each byte whether a line may end after it.
static size_t fitting_length(const Canvas *canvas, TextStyle style, const char *text,
                             const char *breaks, float width) {
    const size_t fitting = bytes_fitting(canvas, style, text, width);
    size_t length = 0;
    for (size_t i = 0; text[i]; i++) {
        if (breaks[i] <= LINEBREAK_ALLOWBREAK || !text[i + 1]) {
            const size_t end = text[i] == ' ' ? i : i + 1;
            if (end > fitting && length > 0) {
                break;
            }
            length = end;
        }
    }
    return length;
}

static Paragraph wrapped(Canvas *canvas, TextStyle style, Phrase words, float width_max,
                         int lines_max) {
    Paragraph paragraph = {.style = style, .line_height = text_height(canvas, style.size)};
    const char *rest = words.text;
    char breaks[sizeof words.text];
    set_linebreaks_utf8((const utf8_t *)rest, strlen(rest), NULL, breaks);
    while (*rest) {
        const size_t length =
            paragraph.count == lines_max - 1
                ? strlen(rest)
                : fitting_length(canvas, style, rest, breaks + (rest - words.text), width_max);
        Phrase *line = &paragraph.lines[paragraph.count++];
        memcpy(line->text, rest, length);
        float width = text_width(canvas, style, *line);
        if (width > width_max + 2) {
            paragraph.cut_short = true;
            *line = text_shortened(canvas, style, *line, width_max + 2);
            width = text_width(canvas, style, *line);
        }
        paragraph.width = fmaxf(paragraph.width, width);
        paragraph.height += paragraph.line_height;
        rest += length + strspn(rest + length, " ");
    }
    return paragraph;
}

Paragraph paragraph_make(Canvas *canvas, TextStyle style, Phrase words, float width_max) {
    return wrapped(canvas, style, words, width_max, PARAGRAPH_LINES_MAX);
}

Paragraph paragraph_fitted(Canvas *canvas, TextStyle style, Phrase words, float width_max,
                           float height_max) {
    for (;; style.size--) {
        const int lines = (int)((height_max + 1) / text_height(canvas, style.size));
        const Paragraph paragraph =
            wrapped(canvas, style, words, width_max, int_clamp(lines, 1, PARAGRAPH_LINES_MAX));
        if (!paragraph.cut_short || style.size == TEXT_LEAST) {
            return paragraph;
        }
    }
}

void paragraph_draw(Canvas *canvas, const Paragraph *paragraph, Point top) {
    for (int i = 0; i < paragraph->count; i++) {
        text_draw(canvas, point_moved(top, 0, paragraph->line_height * ((float)i + 0.5f)),
                  paragraph->style, paragraph->lines[i]);
    }
}
