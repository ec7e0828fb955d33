// The end of the Tour's story, a line at a time, over the last party.
#include "menu.h"
#include "screens.h"
#include "story.h"
#include "view/layout.h"
#include "view/motion.h"

static const Box words_card = {160, 584, 840, 128};

typedef struct {
    Screen screen;
    const GameData *data;
    int line;       // one past the last for the closing title
    float shown_at; // the screen's age
} Finale;

static void take(Screen *screen, Ui *ui, const Input *input) {
    Finale *finale = (Finale *)screen;
    const bool onward =
        button_used(input, BUTTON_CONFIRM | BUTTON_RIGHT, canvas_window(ui->canvas));
    if (input_pressed(input, BUTTON_BACK) ||
        (onward && finale->line == finale->data->tour.outline.ending.count)) {
        ui_go(ui, (Route){.to = TO_TITLE});
    } else if (onward) {
        finale->line++;
        finale->shown_at = screen->age;
        scene_celebrate(&ui->scene);
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
        sound_play(ui->sound, CUE_MEOW_GLAD, finale->line);
    }
}

static void draw_speaker(Ui *ui, AttributeSet look, float age) {
    CatPose pose = cat_idle(ui->canvas, look, DOOR_SPOT,
                            CAT_AT_DOOR * ease_spring(progress(age, 0, 0.2f)), FACE_JOY);
    pose.lift = 10 * bounce(ui->canvas->beats);
    cat_draw(ui->canvas, &pose);
}

static void draw(Screen *screen, Ui *ui) {
    const Finale *finale = (Finale *)screen;
    const Story *story = &finale->data->tour.outline.ending;
    Canvas *canvas = ui->canvas;
    scene_draw_club(&ui->scene, canvas);
    for (int i = 0; i < int_min(finale->data->rivals.count, 3); i++) {
        CatPose guest = cat_idle(canvas, finale->data->rivals.items[i].cat,
                                 (Point){318 - 126 * (float)i, 585}, CAT_QUEUING, FACE_JOY);
        guest.lift = 12 * bounce(canvas->beats + i * 0.5);
        cat_draw(canvas, &guest);
    }
    scene_draw_bouncer(&ui->scene, canvas);
    if (finale->line < story->count) {
        const StoryLine *line = &story->lines[finale->line];
        if (line->look) {
            draw_speaker(ui, line->look, screen->age - finale->shown_at);
        }
        story_line_draw(canvas, &finale->data->tour, line, card_draw(canvas, words_card, GOLD));
    } else {
        picture_draw(canvas, PICTURE_LOGO,
                     point_moved(box_centre(ALCOVE), 0, -30 + 6 * wave(canvas->beats / 4)));
        label_draw(canvas, card_draw(canvas, words_card, GOLD), text_centred(TEXT_TITLE, GOLD),
                   phrase("The end. Thank you for playing!"));
    }
    hint_draw(canvas, box_around((Point){900, words_card.y - 22}, 200, 0), BUTTON_CONFIRM,
              phrase("Go on"));
}

Screen *ending_screen(Ui *ui, const GameData *data) {
    static const ScreenKind kind = {"ending", .take = take, .draw = draw};
    Finale *finale = screen_new(&kind, sizeof *finale);
    finale->data = data;
    scene_clear(&ui->scene, ZONE_4X);
    for (int i = 0; i < data->rivals.count; i++) {
        dancers_join(&ui->scene.dancers, i % DANCERS_MAX, data->rivals.items[i].cat);
    }
    sound_set_zone(ui->sound, ZONE_4X);
    venue_enter(ui, NIGHTS - 1);
    return &finale->screen;
}
