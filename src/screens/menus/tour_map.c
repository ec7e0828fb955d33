// The Tour's map: each night's stars and rank, and what opens next.
#include "menu.h"
#include "routes.h"
#include "touring.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

static const Box map_area = {40, 100, 944, 440};

typedef struct {
    Screen screen;
    Difficulty difficulty;
    int selected;
} Map;

static Box stop_box(int night) {
    const Point at = {260 + 122 * (float)(night % NIGHTS_A_VENUE),
                      64 + 146.5f * (float)tour_venue_of(night)};
    return box_around(point_moved(at, map_area.x, map_area.y), 76, 76);
}

// The first that is open and not yet cleared, or else the last that is open.
static int next_night(const App *app, Difficulty difficulty) {
    int last_open = 0;
    for (int night = 0; night < NIGHTS; night++) {
        if (night_is_open(app, difficulty, night) && app->data->tour.nights[night].loaded) {
            last_open = night;
            if (!app->ledger->progress.nights[difficulty][night].cleared) {
                break;
            }
        }
    }
    return last_open;
}

static void take(Screen *screen, App *app, const Input *input) {
    Map *map = (Map *)screen;
    if (sheet_extra_used(app, input, BUTTON_DOWN)) {
        map->difficulty = (map->difficulty + 1) % DIFFICULTY_COUNT;
        map->selected = next_night(app, map->difficulty);
    } else if (cards_take(app, input, stop_box, NIGHTS, &map->selected) &&
               night_is_open(app, map->difficulty, map->selected) &&
               app->data->tour.nights[map->selected].loaded) {
        stack_restart(&app->stack, briefing_screen(app, (Plan){map->difficulty, .mode = MODE_TOUR,
                                                               .night = map->selected}));
    }
}

static void draw_stop(const Map *map, const App *app, int night) {
    Canvas *canvas = app->canvas;
    const NightRecord *record = &app->ledger->progress.nights[map->difficulty][night];
    const bool open = night_is_open(app, map->difficulty, night);
    const bool selected = night == map->selected;
    const bool headliner = night % NIGHTS_A_VENUE == NIGHTS_A_VENUE - 1;
    const Point at =
        point_moved(box_centre(stop_box(night)), 0, selected ? -6 * bounce(canvas->beats) : 0);
    const Colour rim = headliner ? PINK : LILAC;
    panel_draw(canvas, box_around(at, 72, 72),
               (PanelStyle){PILL, open ? VIOLET : NIGHT, selected ? GOLD : rim, selected ? 7 : 3});
    if (!app->data->tour.nights[night].loaded) {
        picture_draw_posed(canvas, PICTURE_CROSS, at, (Pose){.scale = 1, .tint = CORAL});
    } else if (!open) {
        picture_draw(canvas, PICTURE_LOCK, at);
    } else {
        text_draw(canvas, at, (TextStyle){TEXT_LARGE, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("%d", night + 1));
        stars_draw(canvas, point_moved(box_centre(stop_box(night)), 0, 50), record->stars, 0.8f);
    }
    if (record->cleared) {
        const Point corner = point_moved(at, 31, -27);
        panel_draw(canvas, box_around(corner, 32, 32),
                   (PanelStyle){PILL, rank_colour(record->best_rank), INK, 2});
        text_draw(canvas, corner, (TextStyle){TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("%c", rank_letter(record->best_rank)));
    }
}

static Phrase detail_of(const Map *map, const App *app) {
    const Night *night = &app->data->tour.nights[map->selected];
    const NightRecord *record = &app->ledger->progress.nights[map->difficulty][map->selected];
    const int lacking = night_stars_lacking(app, map->difficulty, map->selected);
    const char *venue = app->data->tour.outline.venues[tour_venue_of(map->selected)].name;
    if (!night->loaded) {
        return phrase("%s", night->fault.text);
    }
    if (record->cleared) {
        return phrase("Your best is %s points, and your quickest %s.",
                      points_brief(record->best_score).text, minutes_text(record->best_ticks).text);
    }
    if (lacking > 0) {
        return lacking == 1 ? phrase("One more star opens %s.", venue)
                            : phrase("%d more stars open %s.", lacking, venue);
    }
    return night_is_open(app, map->difficulty, map->selected)
               ? phrase("%s", night->rule)
               : phrase("Clear night %d to open it.", map->selected);
}

static void draw(Screen *screen, App *app) {
    const Map *map = (Map *)screen;
    const Tour *tour = &app->data->tour;
    const Night *night = &tour->nights[map->selected];
    const bool playable = night->loaded && night_is_open(app, map->difficulty, map->selected);
    Canvas *canvas = app->canvas;
    sheet_begin(app, screen, phrase("The Tour"),
                playable ? phrase("Night %d", map->selected + 1) : (Phrase){""});
    sheet_extra_draw(canvas, BUTTON_DOWN,
                     phrase("Difficulty: %s", difficulty_name(map->difficulty)));
    picture_draw(canvas, PICTURE_STAR, (Point){838, 62});
    text_draw(
        canvas, (Point){862, 62}, (TextStyle){TEXT_LARGE, GOLD, ALIGN_LEFT, LETTERS_BOLD},
        phrase("%d of %d", progress_stars(&app->ledger->progress, map->difficulty), 3 * NIGHTS));
    picture_draw(canvas, PICTURE_MAP, (Point){map_area.x, map_area.y});
    for (int venue = 0; venue < VENUES; venue++) {
        const Point plate = {map_area.x + 99, map_area.y + 128 + 146.5f * (float)venue};
        const int lacking = night_stars_lacking(app, map->difficulty, venue * NIGHTS_A_VENUE);
        text_draw(canvas, plate, (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("%s", tour->outline.venues[venue].name));
        if (lacking > 0) {
            button_draw(canvas, box_around(point_moved(plate, 0, -44), 128, 38),
                        (ButtonLook){GOLD, INK, 0, false},
                        phrase("%d stars", tour->outline.venues[venue].stars_to_open));
        }
    }
    for (int i = 0; i < NIGHTS; i++) {
        draw_stop(map, app, i);
    }
    text_draw(canvas, (Point){48, 564}, (TextStyle){TEXT_LARGE, GOLD, ALIGN_LEFT, LETTERS_BOLD},
              playable ? phrase("Night %d: %s", map->selected + 1, night->title)
                       : phrase("Night %d", map->selected + 1));
    text_draw_wrapped(
        canvas, (Point){48, 584}, 930,
        (TextStyle){night->loaded ? TEXT_BODY : TEXT_SMALL, WHITE, ALIGN_LEFT, LETTERS_PLAIN},
        detail_of(map, app));
}

Screen *tour_map_screen(App *app, Difficulty difficulty) {
    static const ScreenKind kind = {"tour", .take = take, .draw = draw};
    Map *map = screen_new(&kind, sizeof *map);
    map->difficulty = difficulty;
    map->selected = next_night(app, difficulty);
    return &map->screen;
}
