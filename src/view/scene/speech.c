#include "view/speech.h"

#include "view/comfort.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

static const float shown_seconds = 2.6f;
static const float quiet_seconds = 1.6f; // between two quips

// Favours lines that have not been heard for long.
static const Quip *choose(Speech *speech, Occasion occasion, AttributeSet cat) {
    int chosen = 0;
    int best = INT32_MIN;
    for (int i = 0; i < speech->banter->count; i++) {
        const Quip *quip = &speech->banter->quips[i];
        const int appeal = rng_below(&speech->rng, 24) + (quip->needs ? 6 : 0) - speech->said_at[i];
        if (quip->occasion == occasion && !(quip->needs & ~cat) && appeal > best) {
            chosen = i;
            best = appeal;
        }
    }
    speech->turns++;
    speech->said_at[chosen] = speech->turns + 24;
    return &speech->banter->quips[chosen];
}

void speech_offer(Speech *speech, Occasion occasion, AttributeSet cat, float delay) {
    if (!speech->quip) {
        speech->quip = choose(speech, occasion, cat);
        speech->age = -delay;
    }
}

bool speech_is_in_doorway(const Speech *speech) {
    const Quip *quip = speech->quip;
    return quip && (quip->occasion == OCCASION_ADMITTED || quip->occasion == OCCASION_CRASHED ||
                    quip->occasion == OCCASION_CLOSING);
}

void speech_hush(Speech *speech) {
    speech->quip = NULL;
}

void speech_update(Speech *speech, float seconds) {
    speech->age += seconds;
    if (speech->age > shown_seconds + quiet_seconds) {
        speech->quip = NULL;
    }
}

// Two lines of much the same length read better than a full one and a stray word.
static Paragraph balanced(Canvas *canvas, TextStyle style, Phrase words, float width_max) {
    const Paragraph full = paragraph_make(canvas, style, words, width_max);
    if (full.count != 2) {
        return full;
    }
    const float half = text_width(canvas, style, words) / 2;
    const Paragraph even = paragraph_make(canvas, style, words, fminf(half + 44, width_max));
    return even.count == 2 ? even : full;
}

void bubble_draw(Canvas *canvas, Point root, Tail tail, float width_max, Phrase words, float age) {
    static const Point towards_middle[] = {{0.5f, 0}, {-0.5f, 0}, {0, -0.5f}};
    const TextStyle style = {TEXT_SMALL, INK, ALIGN_CENTRE, LETTERS_BOLD};
    const Paragraph paragraph = balanced(canvas, style, words, width_max - 32);
    const float width = paragraph.width + 32;
    const float height = paragraph.height + 22;
    const float size = ease_spring(comfort_progress(canvas, age, 0, 0.16f));
    const Point middle = point_moved(root, towards_middle[tail].x * (width - 3) * size,
                                     towards_middle[tail].y * (height - 3) * size);
    const PanelStyle panel = {.radius = 16, .fill = WHITE, .edge = INK, .edge_width = 3};
    panel_draw_posed(canvas, middle, width, height, panel, (Pose){.scale = size});
    if (age > 0.06f) {
        picture_draw(canvas, (Picture)(PICTURE_TAIL_LEFT + tail), root);
        paragraph_draw(canvas, &paragraph, point_moved(middle, 0, -paragraph.height / 2));
    }
}

typedef struct {
    Point root;
    Tail tail;
    float width;
} Place;

void speech_draw(const Speech *speech, Canvas *canvas) {
    // Each is clear of the cat at the door, the queue and the clipboard.
    static const Place off_the_floor = {{1256, 446}, TAIL_RIGHT, 244};
    static const Place places[OCCASION_COUNT] = {
        [OCCASION_WAITING] = {{366, 326}, TAIL_RIGHT, 320},
        [OCCASION_ADMITTED] = {{1146, 284}, TAIL_DOWN, 256},
        [OCCASION_BOUNCED] = {{34, 326}, TAIL_LEFT, 320},
        [OCCASION_CRASHED] = {{1146, 284}, TAIL_DOWN, 256},
        [OCCASION_SNUBBED] = {{34, 326}, TAIL_LEFT, 320},
        [OCCASION_CLOSING] = {{1146, 462}, TAIL_DOWN, 256},
    };
    if (speech->quip) {
        const Occasion occasion = speech->quip->occasion;
        Place place = places[occasion];
        if (speech->lowered && occasion != OCCASION_CLOSING) {
            place = speech_is_in_doorway(speech)
                        ? off_the_floor
                        : (Place){{place.root.x, 332}, place.tail, place.width};
        }
        bubble_draw(canvas, place.root, place.tail, place.width,
                    phrase("%s", asset_text(speech->quip->text)),
                    fminf(speech->age, shown_seconds - speech->age));
    }
}
