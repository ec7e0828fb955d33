#include "story.h"

#include "view/flow.h"

#include <string.h>

Look venue_look(int night) {
    return (Look)(LOOK_ALLEY + tour_venue_of(night));
}

Tune venue_tune(int night) {
    return (Tune)(TUNE_ALLEY + tour_venue_of(night));
}

void venue_enter(Ui *ui, int night) {
    ui_set_look(ui, venue_look(night));
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, venue_tune(night));
}

Headliner headliner_of(const Tour *tour, int venue, Trick trick) {
    const TourOutline *outline = &tour->outline;
    Headliner star = {trick, .name = outline->venues[venue].headliner};
    for (int i = 0; i < outline->cast_count; i++) {
        star.look =
            strcmp(outline->cast[i].name, star.name) == 0 ? outline->cast[i].look : star.look;
    }
    return star;
}

Tune headliner_tune(Trick trick) {
    return (Tune)(TUNE_LOLA + trick - TRICK_LOOK_ALIKES);
}

static Trick trick_of_speaker(const Tour *tour, const StoryLine *line) {
    for (int venue = 0; venue < VENUES; venue++) {
        if (strcmp(line->speaker, tour->outline.venues[venue].headliner) == 0) {
            return (Trick)tour->nights[(venue + 1) * NIGHTS_A_VENUE - 1].rules[0].night.trick;
        }
    }
    return TRICK_NONE;
}

void story_prepare(Canvas *canvas, const Tour *tour, const StoryLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        if (trick_of_speaker(tour, &lines[i]) != TRICK_NONE) {
            cat_use_star(canvas, trick_of_speaker(tour, &lines[i]));
        }
    }
}

void story_line_draw(Canvas *canvas, const Tour *tour, const StoryLine *line, Box row) {
    const Box portrait = box_around(box_centre(cut_left(&row, 108)), 96, 96);
    if (canvas->star != TRICK_NONE && trick_of_speaker(tour, line) == canvas->star) {
        cat_draw_star_portrait(canvas, line->look, portrait);
    } else if (line->look) {
        cat_draw_portrait(canvas, line->look, FACE_CALM, portrait);
    } else {
        const float scale = 0.4f;
        const Point head = box_centre(sprite_box(picture_sprite(canvas, PICTURE_HEAD_IDLE)));
        picture_draw_posed(canvas, PICTURE_HEAD_IDLE,
                           point_moved(box_centre(portrait), -head.x * scale, -head.y * scale),
                           (Pose){.scale = scale});
    }
    const float name_height = text_height(canvas, TEXT_SMALL);
    const Paragraph words =
        paragraph_fitted(canvas, text_plain(TEXT_BODY, WHITE, ALIGN_LEFT),
                         phrase("%s", asset_text(line->text)), row.w, row.h - name_height);
    Box rest = box_around(box_centre(row), row.w, name_height + words.height);
    label_put(canvas, &rest, text_left(TEXT_SMALL, CYAN), phrase("%s", asset_text(line->speaker)));
    paragraph_draw(canvas, &words, (Point){rest.x, rest.y});
}

void stars_draw(Canvas *canvas, Point middle, unsigned stars, float scale) {
    for (int star = 0; star < 3; star++) {
        picture_draw_posed(canvas, stars & 1U << star ? PICTURE_STAR : PICTURE_STAR_EMPTY,
                           point_moved(middle, 33 * scale * (float)(star - 1), 0),
                           (Pose){.scale = scale});
    }
}

Colour rank_colour(Rank rank) {
    return zone_colour((Zone)rank);
}
