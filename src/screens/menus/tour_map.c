// The Tour's map: each night's stars and rank, and what opens next.
#include "base/language.h"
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
        text_draw(canvas, at, text_centred(TEXT_LARGE, WHITE), phrase("%d", night + 1));
        stars_draw(canvas, point_moved(box_centre(stop_box(night)), 0, 50), record->stars, 0.8f);
    }
    if (record->cleared) {
        const Point corner = point_moved(at, 31, -27);
        panel_draw(canvas, box_around(corner, 32, 32),
                   (PanelStyle){PILL, rank_colour(record->best_rank), INK, 2});
        text_draw(canvas, corner, text_centred(TEXT_BODY, INK),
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
        return phrase_of_message(night->fault.text);
    }
    if (record->cleared) {
        return phrase("Your best is %s points, and your quickest %s.",
                      points_brief(record->best_score).text, minutes_text(record->best_ticks).text);
    }
    if (lacking > 0) {
        return phrase(plural("%d more star opens %s.", "%d more stars open %s.", lacking), lacking,
                      asset_text(venue));
    }
    return tour_night_is_open(map->tour, map->progress, map->difficulty, map->selected)
               ? phrase("%s", asset_text(night->rule))
               : phrase("Clear night %d to open it.", map->selected);
}

static void draw(Screen *screen, Ui *ui) {
    const Map *map = (Map *)screen;
    const Tour *tour = map->tour;
    const Night *night = &tour->nights[map->selected];
    const bool playable = night->loaded && tour_night_is_open(map->tour, map->progress,
                                                              map->difficulty, map->selected);
    Canvas *canvas = ui->canvas;
    Box head = sheet_begin(ui, screen, phrase("The Tour"),
                           playable ? phrase("Night %d", map->selected + 1) : (Phrase){""});
    sheet_extra_draw(canvas, BUTTON_DOWN,
                     phrase("Difficulty: %s", difficulty_name(map->difficulty)));
    const TextStyle style = text_left(TEXT_LARGE, GOLD);
    const Phrase stars = phrase("%d of %d", tour_stars(map->progress, map->difficulty), 3 * NIGHTS);
    label_draw(canvas, cut_right(&head, text_width(canvas, style, stars) + 8), style, stars);
    picture_draw(canvas, PICTURE_STAR, box_centre(cut_right(&head, 48)));
    picture_draw(canvas, PICTURE_MAP, (Point){map_area.x, map_area.y});
    for (int venue = 0; venue < VENUES; venue++) {
        const Point plate = {map_area.x + 99, map_area.y + 128 + 146.5f * (float)venue};
        const int lacking =
            tour_stars_lacking(map->tour, map->progress, map->difficulty, venue * NIGHTS_A_VENUE);
        label_draw(canvas, box_around(plate, 180, 0), text_centred(TEXT_SMALL, WHITE),
                   phrase("%s", asset_text(tour->outline.venues[venue].name)));
        if (lacking > 0) {
            const int needed = tour->outline.venues[venue].stars_to_open;
            button_draw(canvas, box_around(point_moved(plate, 0, -44), 144, 38),
                        (ButtonLook){GOLD, INK, 0, false},
                        phrase(plural("%d star", "%d stars", needed), needed));
        }
    }
    for (int i = 0; i < NIGHTS; i++) {
        draw_stop(map, ui, i);
    }
    Box rest = box_inset(SHEET_BODY, 8, -6);
    cut_top(&rest, map_area.h + 12);
    label_put(canvas, &rest, style,
              playable ? phrase("Night %d: %s", map->selected + 1, asset_text(night->title))
                       : phrase("Night %d", map->selected + 1));
    prose_put(canvas, &rest, text_plain(TEXT_BODY, WHITE, ALIGN_LEFT), detail_of(map));
}

Screen *tour_map_screen(const Tour *tour, const TourProgress *progress, Plan plan) {
    static const ScreenKind kind = {"tour", .take = take, .draw = draw, .is_sheet = true};
    Map *map = screen_new(&kind, sizeof *map);
    *map = (Map){map->screen,     tour,
                 progress,        plan.mode,
                 plan.difficulty, tour_next_night(tour, progress, plan.difficulty)};
    return &map->screen;
}
