// Choosing among what the awards have unlocked. The sign, the floor and the bouncer stay in sight.
#include "menu.h"
#include "screens.h"
#include "unlocks.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

enum { CHOICES_MAX = AWARDS_MAX + DRESS_KINDS, NAME_HEIGHT = 28 };

static const Box card = {352, 8, 660, 704};
static const Box rails = {368, 62, 628, 480};
static const Box about = {372, 548, 620, 90};
static const Box back_button = {372, 646, 200, 50};
static const Box use_button = {772, 646, 220, 50};

typedef struct {
    DressKind kind;
    const Award *award; // NULL for the house's own
} Choosable;

typedef struct {
    Screen screen;
    SaveQueue *saves;
    int count;
    Choosable choices[CHOICES_MAX];
    Box boxes[CHOICES_MAX];
    int focus;
} DressingRoom;

static const char *id_of(Choosable choice) {
    return choice.award ? choice.award->id : "";
}

static bool is_open(const DressingRoom *room, Choosable choice) {
    return !choice.award || award_standing(choice.award, &room->saves->progress.awards).earned;
}

static void use(DressingRoom *room, Ui *ui, Choosable choice) {
    sound_play(ui->sound, is_open(room, choice) ? CUE_QUICK_CHANGE : CUE_DENIED, 0);
    if (!is_open(room, choice)) {
        return;
    }
    snprintf(room->saves->habits.dress.awards[choice.kind], AWARD_ID_SIZE, "%s", id_of(choice));
    save_queue_habits(room->saves);
    bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
    if (choice.kind == DRESS_RECORD) {
        sound_set_zone(ui->sound, ZONE_4X);
        sound_play_tune(ui->sound, choice.award ? record_tune(choice.award) : TUNE_CLUB_A);
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    DressingRoom *room = (DressingRoom *)screen;
    room->focus = focus_moved(ui, input, room->boxes, room->count, room->focus);
    if (button_used(input, BUTTON_BACK, back_button)) {
        sound_play(ui->sound, CUE_MENU_BACK, 0);
        sound_play_tune(ui->sound, TUNE_TITLE);
        stack_pop(&ui->stack);
    } else if (button_used(input, BUTTON_CONFIRM, use_button) ||
               button_used(input, 0, room->boxes[room->focus])) {
        use(room, ui, room->choices[room->focus]);
    }
}

static void draw_picture(Canvas *canvas, Choosable choice, Box box, bool open) {
    static const Picture own[DRESS_KINDS] = {PICTURE_HEAD_IDLE, PICTURE_PAW, PICTURE_SIGN_LIT,
                                             PICTURE_FLOOR_A, PICTURE_RECORD};
    const bool is_record = choice.kind == DRESS_RECORD;
    const Sprite sprite = choice.award && !is_record
                              ? art_named(&canvas->art, GALLERY_DRESS, choice.award->id)
                              : picture_sprite(canvas, own[choice.kind]);
    sprite_fit(canvas, sprite, box, open ? NO_COLOUR : PENCIL);
    if (!open) {
        picture_fit(canvas, PICTURE_LOCK, box_around(box_centre(box), 24, 24));
    } else if (is_record && choice.award) {
        award_picture_fit(canvas, choice.award, box_around(box_centre(box), 36, 36), true);
    }
}

static void draw_about(const DressingRoom *room, Canvas *canvas) {
    const Choosable choice = room->choices[room->focus];
    const bool open = is_open(room, choice);
    Box rest = about;
    label_draw(canvas, cut_top(&rest, 38), text_left(TEXT_LARGE, open ? GOLD : LILAC),
               choice.award ? phrase("%s", asset_text(choice.award->unlock.name))
                            : phrase("The usual"));
    if (choice.award) {
        prose_draw(canvas, rest, text_plain(TEXT_SMALL, WHITE, ALIGN_LEFT),
                   open ? phrase("From the award %s.", asset_text(choice.award->name))
                        : phrase("To unlock it: %s", asset_text(choice.award->about)));
    }
    button_draw(canvas, back_button, (ButtonLook){VIOLET, WHITE, BUTTON_BACK, false},
                phrase("Back"));
    if (open) {
        button_draw(canvas, use_button, (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false},
                    phrase("Use this"));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const DressingRoom *room = (DressingRoom *)screen;
    Canvas *canvas = ui->canvas;
    slide_in(ui, screen);
    card_draw(canvas, card, PINK);
    label_draw(canvas, (Box){about.x, 16, about.w, 46}, text_left(TEXT_TITLE, GOLD),
               phrase("Dressing room"));
    for (int i = 0; i < room->count; i++) {
        const Choosable choice = room->choices[i];
        const Box box = room->boxes[i];
        const bool in_use = strcmp(canvas->dress.awards[choice.kind], id_of(choice)) == 0;
        if (!choice.award) {
            label_draw(canvas, (Box){about.x, box.y - NAME_HEIGHT, about.w, NAME_HEIGHT},
                       text_left(TEXT_SMALL, LILAC), dress_kind_name(choice.kind));
        }
        panel_draw(canvas, box,
                   (PanelStyle){10, is_open(room, choice) ? VIOLET : PLUM, WHITE,
                                i == room->focus ? 3 : 0});
        draw_picture(canvas, choice, box_inset(box, 4, 4), is_open(room, choice));
        if (in_use) {
            const Point corner = {box.x + box.w - 8, box.y + box.h - 8};
            panel_draw(canvas, box_around(corner, 24, 24), (PanelStyle){PILL, GREEN, WHITE, 2});
            picture_draw_posed(canvas, PICTURE_TICK, corner, (Pose){.scale = 0.55f});
        }
    }
    draw_about(room, canvas);
}

static void add_rail(DressingRoom *room, const Awards *awards, DressKind kind) {
    const int first = room->count;
    Box rail = box_row(rails, (int)kind, DRESS_KINDS, 2);
    cut_top(&rail, NAME_HEIGHT);
    room->choices[room->count++] = (Choosable){kind, NULL};
    for (int i = 0; i < awards->count; i++) {
        if (award_unlocks(&awards->items[i], kind)) {
            room->choices[room->count++] = (Choosable){kind, &awards->items[i]};
        }
    }
    const int count = room->count - first;
    box_grid(rail, room->boxes + first, count, count, 4);
}

Screen *dressing_room_screen(const Awards *awards, SaveQueue *saves) {
    static const ScreenKind kind = {"dressing room", .take = take, .draw = draw, .is_sheet = true};
    DressingRoom *room = screen_new(&kind, sizeof *room);
    room->saves = saves;
    for (DressKind each = 0; each < DRESS_KINDS; each++) {
        add_rail(room, awards, each);
    }
    return &room->screen;
}
