#include "touring.h"

#include "view/panel.h"

#include <string.h>

int night_stars_lacking(const App *app, Difficulty difficulty, int night) {
    const Venue *venue = &app->data->tour.outline.venues[tour_venue_of(night)];
    return int_max(venue->stars_to_open - progress_stars(&app->ledger->progress, difficulty), 0);
}

bool night_is_open(const App *app, Difficulty difficulty, int night) {
    int before = night - 1;
    while (before >= 0 && !app->data->tour.nights[before].loaded) {
        before--;
    }
    const NightRecord *records = app->ledger->progress.nights[difficulty];
    return records[night].cleared || ((before < 0 || records[before].cleared) &&
                                      night_stars_lacking(app, difficulty, night) == 0);
}

void venue_enter(App *app, int night) {
    static const Tune tunes[VENUES] = {TUNE_ALLEY, TUNE_YACHT, TUNE_PALACE};
    app_set_look(app, (Look)(LOOK_ALLEY + tour_venue_of(night)));
    sound_set_paused(app->sound, false);
    sound_play_tune(app->sound, tunes[tour_venue_of(night)]);
}

Billing night_billing(const GameData *data, const RunSetup *setup) {
    const int night = game_data_night_of(data, setup);
    const TourOutline *outline = &data->tour.outline;
    Billing billing = {0};
    if (night < 0) {
        return billing;
    }
    billing.has_goals = strcmp(setup->mode, mode_id(MODE_MARATHON)) != 0;
    billing.goals = data->tour.nights[night].goals[setup->difficulty];
    billing.headliner = outline->venues[tour_venue_of(night)].headliner;
    for (int i = 0; i < REGULARS_MAX; i++) {
        billing.regulars[i] = outline->regulars[i];
    }
    return billing;
}

static Trick trick_of_speaker(const App *app, const StoryLine *line) {
    const Tour *tour = &app->data->tour;
    for (int venue = 0; venue < VENUES; venue++) {
        if (strcmp(line->speaker, tour->outline.venues[venue].headliner) == 0) {
            return (Trick)tour->nights[(venue + 1) * NIGHTS_A_VENUE - 1].rules[0].night.trick;
        }
    }
    return TRICK_NONE;
}

void story_prepare(App *app, const StoryLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        if (trick_of_speaker(app, &lines[i]) != TRICK_NONE) {
            cat_use_star(app->canvas, trick_of_speaker(app, &lines[i]));
        }
    }
}

bool story_is_headliner(const App *app, const StoryLine *line) {
    return app->canvas->star != TRICK_NONE && trick_of_speaker(app, line) == app->canvas->star;
}

void story_line_draw(App *app, const StoryLine *line, Box row) {
    Canvas *canvas = app->canvas;
    const Box portrait = box_around((Point){row.x + 48, box_centre(row).y}, 96, 96);
    if (story_is_headliner(app, line)) {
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
    text_draw(canvas, (Point){row.x + 108, row.y + 14},
              (TextStyle){TEXT_SMALL, CYAN, ALIGN_LEFT, LETTERS_BOLD}, phrase("%s", line->speaker));
    text_draw_wrapped(canvas, (Point){row.x + 108, row.y + 25}, row.w - 112,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_PLAIN},
                      phrase("%s", line->text));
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
