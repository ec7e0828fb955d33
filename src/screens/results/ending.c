// The end of the Tour's story, a line at a time, over the last party.
#include "menu.h"
#include "routes.h"
#include "touring.h"
#include "view/layout.h"
#include "view/motion.h"

static const Box words_card = {200, 600, 800, 112};

typedef struct {
    Screen screen;
    int line;       // one past the last for the closing title
    float shown_at; // the screen's age
} Finale;

static void take(Screen *screen, App *app, const Input *input) {
    Finale *finale = (Finale *)screen;
    const bool onward =
        button_used(input, BUTTON_CONFIRM | BUTTON_RIGHT, canvas_window(app->canvas));
    if (input_pressed(input, BUTTON_BACK) ||
        (onward && finale->line == app->data->tour.outline.ending.count)) {
        stack_restart(&app->stack, title_screen(app));
    } else if (onward) {
        finale->line++;
        finale->shown_at = screen->age;
        scene_celebrate(&app->scene);
        bouncer_feel(&app->scene.bouncer, MOOD_PROUD);
        sound_play(app->sound, CUE_MEOW_GLAD, finale->line);
    }
}

static void draw_speaker(App *app, AttributeSet look, float age) {
    CatPose pose = cat_idle(app->canvas, look, DOOR_SPOT,
                            CAT_AT_DOOR * ease_spring(progress(age, 0, 0.2f)), FACE_JOY);
    pose.lift = 10 * bounce(app->canvas->beats);
    cat_draw(app->canvas, &pose);
}

static void draw(Screen *screen, App *app) {
    const Finale *finale = (Finale *)screen;
    const Story *story = &app->data->tour.outline.ending;
    Canvas *canvas = app->canvas;
    scene_draw_club(&app->scene, canvas);
    for (int i = 0; i < int_min(app->data->rivals.count, 3); i++) {
        CatPose guest = cat_idle(canvas, app->data->rivals.items[i].cat,
                                 (Point){318 - 126 * (float)i, 585}, CAT_QUEUING, FACE_JOY);
        guest.lift = 12 * bounce(canvas->beats + i * 0.5);
        cat_draw(canvas, &guest);
    }
    scene_draw_bouncer(&app->scene, canvas);
    if (finale->line < story->count) {
        const StoryLine *line = &story->lines[finale->line];
        if (line->look) {
            draw_speaker(app, line->look, screen->age - finale->shown_at);
        }
        card_draw(canvas, words_card, GOLD);
        story_line_draw(app, line, box_grown(words_card, -14));
    } else {
        picture_draw(canvas, PICTURE_LOGO,
                     point_moved(box_centre(ALCOVE), 0, -30 + 6 * wave(canvas->beats / 4)));
        card_draw(canvas, words_card, GOLD);
        text_draw(canvas, box_centre(words_card),
                  (TextStyle){TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("The end. Thank you for playing!"));
    }
    hint_draw(canvas, (Point){920, 578}, BUTTON_CONFIRM, phrase("Go on"));
}

Screen *ending_screen(App *app) {
    static const ScreenKind kind = {"ending", .take = take, .draw = draw};
    Finale *finale = screen_new(&kind, sizeof *finale);
    scene_clear(&app->scene, ZONE_4X);
    for (int i = 0; i < app->data->rivals.count; i++) {
        dancers_join(&app->scene.dancers, i % DANCERS_MAX, app->data->rivals.items[i].cat);
    }
    sound_set_zone(app->sound, ZONE_4X);
    venue_enter(app, NIGHTS - 1);
    return &finale->screen;
}
