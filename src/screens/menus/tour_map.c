// The Tour's map: each night's stars and rank, and what opens next.
#include "menu.h"
#include "screens.h"
#include "story.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

static const Box map_area = {40, 100, 944, 440};

typedef struct {
    Screen screen;
    const Tour *tour;
    const TourProgress *progress;
    const Mode *mode;
    Difficulty difficulty;
    int selected;
} Map;

static Box stop_box(int night) {
    const Point at = {260 + 122 * (float)(night % NIGHTS_A_VENUE),
                      64 + 146.5f * (float)tour_venue_of(night)};
    return box_around(point_moved(at, map_area.x, map_area.y), 76, 76);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Map *map = (Map *)screen;
    if (sheet_extra_used(ui, input, BUTTON_DOWN)) {
        map->difficulty = (map->difficulty + 1) % DIFFICULTY_COUNT;
        map->selected = tour_next_night(map->tour, map->progress, map->difficulty);
    } else if (cards_take(ui, input, stop_box, NIGHTS, &map->selected) &&
               tour_night_is_open(map->tour, map->progress, map->difficulty, map->selected) &&
               map->tour->nights[map->selected].loaded) {
        ui_go(ui,
              (Route){TO_BRIEFING, .plan = {map->mode, map->difficulty, .night = map->selected}});
    }
}

static void draw_stop(const Map *map, const Ui *ui, int night) {
    Canvas *canvas = ui->canvas;
    const NightRecord *record = &map->progress->nights[map->difficulty][night];
    const bool open = tour_night_is_open(map->tour, map->progress, map->difficulty, night);
    const bool selected = night == map->selected;
    const bool headliner = night % NIGHTS_A_VENUE == NIGHTS_A_VENUE - 1;
    const Point at =
        point_moved(box_centre(stop_box(night)), 0, selected ? -6 * bounce(canvas->beats) : 0);
    const Colour rim = headliner ? PINK : LILAC;
    panel_draw(canvas, box_around(at, 72, 72),
               (PanelStyle){PILL, open ? VIOLET : NIGHT, selected ? GOLD : rim, selected ? 7 : 3});
    if (!map->tour->nights[night].loaded) {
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

static Phrase detail_of(const Map *map) {
    const Night *night = &map->tour->nights[map->selected];
    const NightRecord *record = &map->progress->nights[map->difficulty][map->selected];
    const int lacking =
        tour_stars_lacking(map->tour, map->progress, map->difficulty, map->selected);
    const char *venue = map->tour->outline.venues[tour_venue_of(map->selected)].name;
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
    return tour_night_is_open(map->tour, map->progress, map->difficulty, map->selected)
               ? phrase("%s", night->rule)
               : phrase("Clear night %d to open it.", map->selected);
}

static void draw(Screen *screen, Ui *ui) {
    const Map *map = (Map *)screen;
    const Tour *tour = map->tour;
    const Night *night = &tour->nights[map->selected];
    const bool playable = night->loaded && tour_night_is_open(map->tour, map->progress,
                                                              map->difficulty, map->selected);
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("The Tour"),
                playable ? phrase("Night %d", map->selected + 1) : (Phrase){""});
    sheet_extra_draw(canvas, BUTTON_DOWN,
                     phrase("Difficulty: %s", difficulty_name(map->difficulty)));
    picture_draw(canvas, PICTURE_STAR, (Point){838, 62});
    text_draw(canvas, (Point){862, 62}, (TextStyle){TEXT_LARGE, GOLD, ALIGN_LEFT, LETTERS_BOLD},
              phrase("%d of %d", tour_stars(map->progress, map->difficulty), 3 * NIGHTS));
    picture_draw(canvas, PICTURE_MAP, (Point){map_area.x, map_area.y});
    for (int venue = 0; venue < VENUES; venue++) {
        const Point plate = {map_area.x + 99, map_area.y + 128 + 146.5f * (float)venue};
        const int lacking =
            tour_stars_lacking(map->tour, map->progress, map->difficulty, venue * NIGHTS_A_VENUE);
        text_draw(canvas, plate, (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("%s", tour->outline.venues[venue].name));
        if (lacking > 0) {
            button_draw(canvas, box_around(point_moved(plate, 0, -44), 128, 38),
                        (ButtonLook){GOLD, INK, 0, false},
                        phrase("%d stars", tour->outline.venues[venue].stars_to_open));
        }
    }
    for (int i = 0; i < NIGHTS; i++) {
        draw_stop(map, ui, i);
    }
    text_draw(canvas, (Point){48, 564}, (TextStyle){TEXT_LARGE, GOLD, ALIGN_LEFT, LETTERS_BOLD},
              playable ? phrase("Night %d: %s", map->selected + 1, night->title)
                       : phrase("Night %d", map->selected + 1));
    text_draw_wrapped(
        canvas, (Point){48, 584}, 930,
        (TextStyle){night->loaded ? TEXT_BODY : TEXT_SMALL, WHITE, ALIGN_LEFT, LETTERS_PLAIN},
        detail_of(map));
}

Screen *tour_map_screen(const Tour *tour, const TourProgress *progress, Plan plan) {
    static const ScreenKind kind = {"tour", .take = take, .draw = draw};
    Map *map = screen_new(&kind, sizeof *map);
    *map = (Map){map->screen,     tour,
                 progress,        plan.mode,
                 plan.difficulty, tour_next_night(tour, progress, plan.difficulty)};
    return &map->screen;
}
