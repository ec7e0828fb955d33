#include "residency_story.h"

#include "landlord.h"
#include "view/cards.h"
#include "view/cat.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

enum { BARS_MAX = 18, BADGE = 30, STAFF_HEIGHT = 122, TELLING_HEIGHT = 128 };

static bool walked_out(const Playthrough *playthrough) {
    return playthrough->doors[0].state.ending == ENDING_LEFT;
}

static bool was_evicted(const Playthrough *playthrough) {
    return !walked_out(playthrough) && landlord_verdict(playthrough) == VERDICT_EVICTED;
}

Phrase residency_heading(const Playthrough *playthrough) {
    return playthrough->residency.won ? phrase("THE CLUB IS YOURS")
           : was_evicted(playthrough) ? phrase("EVICTED")
                                      : phrase("RETIRED");
}

static Phrase ending_text(const Playthrough *playthrough) {
    const Residency *residency = &playthrough->residency;
    const NightStory *last = &residency->story[residency->night - 1];
    if (residency->won) {
        return was_evicted(playthrough)
                   ? phrase("You won, and played on until night %d's rent of %s beat you.",
                            residency->night, points_brief(last->rent).text)
                   : phrase("You won, and retired on top.");
    }
    if (was_evicted(playthrough)) {
        return phrase("Night %d's rent beat you by %s.", residency->night,
                      points_brief(last->rent - last->takings).text);
    }
    return walked_out(playthrough) ? phrase("You walked out during night %d.", residency->night)
                                   : phrase("You retired after night %d.", residency->night);
}

static Phrase star_text(const Playthrough *playthrough) {
    const int64_t *earned = playthrough->residency.earned;
    int star = 0;
    for (int card = 0; card < setup_card_count(&playthrough->setup); card++) {
        star = earned[card] > earned[star] ? card : star;
    }
    return earned[star] == 0 ? phrase("No card earned a thing.")
                             : phrase("%s was the star, and worth %s to you.",
                                      asset_text(setup_card(&playthrough->setup, star)->name),
                                      points_brief(earned[star]).text);
}

// The paid rent with the least to spare, for its size.
static Phrase scare_text(const Residency *residency) {
    const NightStory *closest = NULL;
    double least = INFINITY;
    for (const NightStory *night = residency->story; night < residency->story + residency->night;
         night++) {
        const double times = (double)night->takings / (double)night->rent;
        if (night->takings >= night->rent && times < least) {
            closest = night;
            least = times;
        }
    }
    return closest ? phrase("The closest shave was night %d, with %s to spare.",
                            (int)(closest - residency->story) + 1,
                            points_brief(closest->takings - closest->rent).text)
                   : phrase("The landlord never saw a penny.");
}

static void draw_best_guest(const Residency *residency, Canvas *canvas, Box box) {
    panel_draw(canvas, box, (PanelStyle){.radius = 14, .fill = PLUM});
    box = box_inset(box, 4, 3);
    label_draw(canvas, cut_top(&box, 22), text_centred(TEXT_CRAMPED, LILAC), phrase("Best guest"));
    label_draw(canvas, cut_bottom(&box, 26), text_centred(TEXT_BODY, GOLD),
               phrase("%s", points_shown_tiny(residency->best_guest.paid).text));
    cat_draw_portrait(canvas, residency->best_guest.arrival.cat, FACE_SMUG,
                      box_around(box_centre(box), box.h, box.h));
}

static void draw_telling(const Playthrough *playthrough, Canvas *canvas, Box box) {
    const Residency *residency = &playthrough->residency;
    Block blocks[] = {
        block_text(text_left(TEXT_BODY, WHITE), ending_text(playthrough)),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_LEFT), star_text(playthrough)),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_LEFT), scare_text(residency)),
    };
    const Sprite landlord = picture_sprite(
        canvas, landlord_picture(residency->won ? VERDICT_WON : landlord_verdict(playthrough)));
    const Box size = sprite_box(landlord);
    const float scale = box.h / fmaxf(size.h, 1); // it has no size until it has been made
    const Box place = cut_left(&box, size.w * scale + 10);
    sprite_draw_posed(canvas, landlord, (Point){place.x - size.x * scale, place.y - size.y * scale},
                      (Pose){.scale = scale});
    if (residency->best_guest.paid > 0) {
        draw_best_guest(residency, canvas, cut_right(&box, 116));
        cut_right(&box, 10);
    }
    column_draw(canvas, box, blocks, COUNT_OF(blocks));
}

// Rents multiply, so only a scale of ratios shows the first night and the last together.
typedef struct {
    float low; // logarithms
    float high;
} Scale;

static float height_on(Scale scale, int64_t sum) {
    return progress(logf((float)sum + 1), scale.low, scale.high);
}

static void draw_night(const Playthrough *playthrough, int index, Canvas *canvas, Box box,
                       Scale scale, float grown) {
    const NightStory *night = &playthrough->residency.story[index];
    const Box foot = cut_bottom(&box, 22);
    const float room = box.h - BADGE;
    const float height = fmaxf(room * height_on(scale, night->takings) * grown, 2);
    const Box bar = {box.x + 5, box.y + box.h - height, box.w - 10, height};
    const float rent_y = box.y + box.h - room * height_on(scale, night->rent);
    label_draw(canvas, foot, text_centred(TEXT_CRAMPED, LILAC), phrase("%d", index + 1));
    canvas_fill(canvas, bar, night->takings < night->rent ? RED : GREEN, 1);
    canvas_fill(canvas, (Box){box.x, rent_y - 1, box.w, 3}, WHITE, 1);
    if (night->hired != NO_CARD && grown == 1) {
        const Point top = {box_centre(box).x, fminf(bar.y, rent_y) - BADGE / 2.0f - 1};
        card_badge_draw(canvas, setup_card(&playthrough->setup, night->hired),
                        box_around(top, BADGE, BADGE), (Pose){.scale = 1});
    }
}

static void draw_chart(const Playthrough *playthrough, Canvas *canvas, Box box, float age) {
    const Residency *residency = &playthrough->residency;
    const int count = int_min(residency->night, BARS_MAX);
    const int first = residency->night - count;
    const int columns = int_clamp(playthrough->doors[0].setup.rules.rent.nights, count, BARS_MAX);
    Scale scale = {logf((float)residency->story[first].rent + 1) - 1, 0};
    for (const NightStory *night = residency->story + first;
         night < residency->story + first + count; night++) {
        scale.high = fmaxf(scale.high, logf(fmaxf((float)night->takings, (float)night->rent) + 1));
    }
    panel_draw(canvas, box, (PanelStyle){.radius = 14, .fill = PLUM});
    box = box_inset(box, 10, 3);
    label_draw(canvas, cut_top(&box, 24), text_left(TEXT_CRAMPED, LILAC),
               phrase("Each night's takings, its rent in white, and who joined"));
    for (int i = 0; i < count; i++) {
        const float grown = ease_out(comfort_progress(canvas, age - 0.06f * (float)i, 0, 0.3f));
        draw_night(playthrough, first + i, canvas, box_column(box, i, columns, 0), scale, grown);
    }
}

static void draw_staff(const Playthrough *playthrough, Canvas *canvas, Box box) {
    const Hand *hand = &playthrough->residency.holdings.hand;
    const int count = hand_staff_count(hand);
    const Box row = box_around(box_centre(box), box.w * (float)count / STAFF_SLOTS, box.h);
    if (count == 0) {
        label_draw(canvas, box, text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
                   phrase("The sofa was empty. Staff are what make the takings grow."));
    }
    for (int place = 0; place < count; place++) {
        const Card *card = &hand->at[place].card;
        const int64_t earned =
            playthrough->residency.earned[setup_find_card(&playthrough->setup, card->id.text)];
        Box column = box_column(row, place, count, 4);
        label_draw(canvas, cut_bottom(&column, 24), text_centred(TEXT_SMALL, GOLD),
                   phrase("+%s", points_shown_tiny(earned).text));
        card_picture_fit(canvas, card, column);
    }
}

void residency_story_draw(const Playthrough *playthrough, Canvas *canvas, Box box, float age) {
    draw_telling(playthrough, canvas, cut_top(&box, TELLING_HEIGHT));
    draw_staff(playthrough, canvas, cut_bottom(&box, STAFF_HEIGHT));
    draw_chart(playthrough, canvas, box_inset(box, 0, 6), age);
}
