// The end of the Tour's story, a line at a time, at the door and then at the party.
#include "menu.h"
#include "screens.h"
#include "story.h"
#include "view/boxes.h"
#include "view/comfort.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"

static const Box words_card = {160, 584, 840, 128};

typedef struct {
    Screen screen;
    const GameData *data;
    int line;        // one past the last for the closing title
    float shown_at;  // the screen's age
    float inside_at; // likewise
} Finale;

// He goes in as he first speaks.
static bool is_inside(const Story *story, int line) {
    bool inside = false;
    for (int i = 0; line < story->count && i <= line; i++) {
        inside = inside || story->lines[i].look == 0;
    }
    return inside;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Finale *finale = (Finale *)screen;
    const bool onward =
        button_used(input, BUTTON_CONFIRM | BUTTON_RIGHT, canvas_window(ui->canvas));
    if (input_pressed(input, BUTTON_BACK) ||
        (onward && finale->line == finale->data->tour.outline.ending.count)) {
        ui_go(ui, (Route){.to = TO_TITLE});
    } else if (onward) {
        const Story *story = &finale->data->tour.outline.ending;
        if (is_inside(story, finale->line) != is_inside(story, finale->line + 1)) {
            finale->inside_at = screen->age;
            ui->curtain = 1;
        }
        finale->line++;
        finale->shown_at = screen->age;
        scene_celebrate(&ui->scene);
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
        sound_play(ui->sound, CUE_MEOW_GLAD, finale->line);
    }
}

static void draw_partygoer(Canvas *canvas, AttributeSet cat, Trick star, Point feet) {
    CatPose pose = cat_idle(canvas, cat, feet, CAT_QUEUING, FACE_JOY);
    pose.whose = star;
    pose.lift = 12 * bounce(canvas->beats + feet.x / 250);
    cat_draw(canvas, &pose);
}

// The last list of all, in Biscuit's paws.
static void draw_last_list(Canvas *canvas) {
    const Phrase bands[] = {phrase("VIP"), phrase("NOT ALLOWED")};
    const Phrase rows[] = {phrase("One bouncer"), phrase("Any more work")};
    for (Side side = SIDE_VIP; side < SIDE_COUNT; side++) {
        Box rest = box_row(box_inset(PAPER_SHEET, 0, 40), (int)side, SIDE_COUNT, 0);
        const Box band = cut_top(&rest, 36);
        canvas_fill(canvas, band, side == SIDE_VIP ? GREEN : RED, 1);
        label_draw(canvas, band, text_centred(TEXT_BODY, WHITE), bands[side]);
        prose_draw(canvas, box_inset(rest, 10, 20), text_centred(TEXT_LARGE, INK), rows[side]);
    }
}

static void draw_outside(const Finale *finale, Ui *ui, const StoryLine *line) {
    Canvas *canvas = ui->canvas;
    const Faces *faces = &finale->data->faces;
    scene_draw_club(&ui->scene, canvas);
    scene_draw_cats(&ui->scene, canvas, (Queue){0});
    for (int i = 0; i < int_min(faces->count, 3); i++) {
        draw_partygoer(canvas, faces->cats[i], TRICK_NONE, (Point){318 - 126 * (float)i, 585});
    }
    if (finale->line > 0) {
        draw_last_list(canvas);
    }
    scene_draw_bouncer(&ui->scene, canvas);
    if (line) {
        const float age = finale->screen.age - finale->shown_at;
        CatPose pose = cat_idle(canvas, line->look, DOOR_SPOT,
                                CAT_AT_DOOR * comfort_pop(canvas, age, 0.2f).scale, FACE_JOY);
        pose.lift = 10 * bounce(canvas->beats);
        cat_draw(canvas, &pose);
    }
}

// Everybody is there, once each, and he has the box.
static void draw_inside(const Finale *finale, Ui *ui) {
    static const Point box = {640, 572};
    static const Point risers[] = {{300, 400}, {430, 400}, {850, 400}, {980, 400}};
    static const Point floor[] = {{120, 572},  {250, 572}, {900, 572},
                                  {1030, 572}, {380, 572}, {1160, 572}};
    const GameData *data = finale->data;
    const Story *story = &data->tour.outline.ending;
    Canvas *canvas = ui->canvas;
    hall_draw(canvas);
    for (int venue = 0; venue < VENUES; venue++) {
        const Trick trick = (Trick)(TRICK_LOOK_ALIKES + venue);
        draw_partygoer(canvas, headliner_of(&data->tour, venue, trick).look, trick, risers[venue]);
    }
    draw_partygoer(canvas, story->lines[0].look, TRICK_NONE, risers[VENUES]);
    for (int side = 0; side < 2; side++) {
        panel_draw(canvas, (Box){230 + 550 * (float)side, 396, 270, 116},
                   (PanelStyle){10, VIOLET, GOLD, 4});
    }
    // The first of the house's cats is outside, with the clipboard.
    for (int i = 1; i < int_min(data->rivals.count, COUNT_OF(floor)); i++) {
        draw_partygoer(canvas, data->rivals.items[i].cat, TRICK_NONE, floor[i]);
    }
    picture_draw(canvas, PICTURE_DECKS, point_moved(floor[2], 0, 16));
    picture_draw(canvas, PICTURE_BOX_BACK, box);
    const float sunk =
        ease_out(comfort_progress(canvas, finale->screen.age - finale->inside_at, 0.3f, 1));
    bouncer_draw_head(canvas,
                      finale->line == story->count - 1 ? PICTURE_HEAD_EAGER : PICTURE_HEAD_PARTY,
                      (Point){box.x - 1154, mix(-300, -196, sunk) + 4 * bounce(canvas->beats)});
    picture_draw(canvas, PICTURE_BOX, box);
    hall_draw_audience(canvas, &ui->scene.sparks);
}

static void draw(Screen *screen, Ui *ui) {
    const Finale *finale = (Finale *)screen;
    const Story *story = &finale->data->tour.outline.ending;
    const StoryLine *line = finale->line < story->count ? &story->lines[finale->line] : NULL;
    Canvas *canvas = ui->canvas;
    if (is_inside(story, finale->line)) {
        draw_inside(finale, ui);
    } else {
        draw_outside(finale, ui, line);
    }
    if (line) {
        story_line_draw(canvas, &finale->data->tour, line, card_draw(canvas, words_card, GOLD));
    } else {
        picture_draw(canvas, PICTURE_LOGO,
                     point_moved(box_centre(ALCOVE), 0, -30 + 6 * wave(canvas->beats / 4)));
        label_draw(canvas, card_draw(canvas, words_card, GOLD), text_centred(TEXT_TITLE, GOLD),
                   phrase("The end. Thank you for playing!"));
    }
    hint_draw(canvas, (Box){4, 660, 150, 44}, BUTTON_CONFIRM, phrase("Go on"));
}

Screen *ending_screen(Ui *ui, const GameData *data) {
    static const ScreenKind kind = {"ending", .take = take, .draw = draw};
    Finale *finale = screen_new(&kind, sizeof *finale);
    finale->data = data;
    scene_clear(&ui->scene, ZONE_4X);
    for (int i = 0; i < data->faces.count; i++) {
        dancers_join(&ui->scene.dancers, i % DANCERS_MAX, data->faces.cats[i]);
    }
    sound_set_zone(ui->sound, ZONE_4X);
    venue_enter(ui, NIGHTS - 1);
    return &finale->screen;
}
