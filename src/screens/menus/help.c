// How to play, on one sheet. Its cats are the tutorial's first, and its figures are the rules' own.
#include "menu.h"
#include "screens.h"
#include "view/marks.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"

enum { EXAMPLES = 3, KEY_GAP = 6 };

static const TextStyle sentence = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN};

typedef struct {
    Screen screen;
    const GameData *data;
} Help;

static void take(Screen *screen, Ui *ui, const Input *input) {
    (void)screen;
    if (sheet_take(ui, input)) {
        ui_go(ui, (Route){TO_TUTORIAL, .plan.mode = &classic_mode});
    }
}

// The command's first controls, as many as fit beside its name.
static void draw_keys(Canvas *canvas, Point middle, float room, Command command, Phrase words) {
    const TextStyle style = {TEXT_BODY, command == COMMAND_LET_IN ? LIME : CORAL, ALIGN_LEFT,
                             LETTERS_BOLD};
    const Binding binding = binding_in_force(&canvas->settings->controls.bindings,
                                             device_hardware(canvas->device), command);
    float width = text_width(canvas, style, words) + KEY_GAP;
    int shown = 0;
    for (; shown < BINDING_SLOTS && binding.controls[shown] != UNBOUND; shown++) {
        const float wider =
            width + control_width(canvas, canvas->device, binding.controls[shown]) + KEY_GAP;
        if (shown > 0 && wider > room) {
            break;
        }
        width = wider;
    }
    Point left = point_moved(middle, -width / 2, 0);
    for (int slot = 0; slot < shown; slot++) {
        left.x += control_draw(canvas, left, canvas->device, binding.controls[slot]) + KEY_GAP;
    }
    text_draw(canvas, point_moved(left, KEY_GAP, 0), style, words);
}

static void draw_example(Canvas *canvas, const Rules *rules, const Script *script, int index) {
    const Box card = {40 + 320 * (float)index, 100, 304, 338};
    const Point top = {box_centre(card).x, card.y};
    const Verdict verdict = guest_list_judge(&script->list, rules, script->cats[index]);
    const CatPose pose = cat_idle(canvas, script->cats[index], point_moved(top, 0, 222),
                                  CAT_QUEUING, verdict.worth > 0 ? FACE_JOY : FACE_CAUGHT);
    const int reason = attribute_first(marks_reasons(verdict));
    Phrase rule = phrase("Not on the list: costs %d meter.", rules->worth.plain_cost);
    if (verdict.worth > 0) {
        rule = phrase("On the VIP list: adds %d meter a match.", rules->worth.vip_each);
    } else if (reason != NO_ATTRIBUTE) {
        rule = phrase("NOT ALLOWED beats VIP: costs %d to %d.",
                      rules->worth.banned_cost + rules->worth.banned_cost_each,
                      rules->worth.banned_cost_most);
    }
    panel_draw(canvas, card, (PanelStyle){.radius = 22, .fill = PLUM});
    cat_draw(canvas, &pose);
    if (reason != NO_ATTRIBUTE) {
        marks_draw_ring(canvas, box_grown(cat_attribute_box(canvas, &pose, reason), 12),
                        marks_side(verdict), 1);
    }
    text_draw_wrapped(canvas, point_moved(top, 0, 230), card.w - 56, sentence, rule);
    draw_keys(canvas, point_moved(top, 0, 310), card.w - 24,
              verdict.worth > 0 ? COMMAND_LET_IN : COMMAND_TURN_AWAY,
              verdict.worth > 0 ? phrase("Let in") : phrase("Turn away"));
}

static void draw_meter(Canvas *canvas, const Rules *rules, float top) {
    const Point display = canvas->shift;
    const float points = (float)rules->meter.most * (0.53f + 0.45f * wave(canvas->seconds / 9));
    canvas->shift = point_moved(display, box_centre(SHEET).x - box_centre(meter_bar_box()).x,
                                top - meter_bar_box().y);
    meter_bar_draw(canvas, rules, (Meter)(points * METER_POINT), points);
    canvas->shift = display;
}

static void draw(Screen *screen, Ui *ui) {
    const Help *help = (Help *)screen;
    Canvas *canvas = ui->canvas;
    const Rules *rules = game_data_rules(help->data, &classic_mode, DIFFICULTY_NORMAL);
    const Script *script = &help->data->basics.lessons.script;
    const float middle = box_centre(SHEET).x;
    sheet_begin(ui, screen, phrase("How to play"), phrase("Tutorial"));
    text_draw(canvas, (Point){984, 64}, (TextStyle){TEXT_BODY, LILAC, ALIGN_RIGHT, LETTERS_PLAIN},
              phrase("Read each cat against the clipboard."));
    for (int i = 0; i < int_min(EXAMPLES, script->count); i++) {
        draw_example(canvas, rules, script, i);
    }
    draw_meter(canvas, rules, 462);
    text_draw(
        canvas, (Point){middle, 560}, sentence,
        phrase("The meter drains all night. It multiplies your score, and empty is game over."));
    text_draw(canvas, (Point){middle, 596}, sentence,
              phrase("Each guest in a row pays %d more. Only a wrong call ends the combo.",
                     rules->combo.bonus));
    hint_draw(canvas, (Point){467, 663}, BUTTON_PAUSE, phrase("pauses a run"));
}

Screen *help_screen(const GameData *data) {
    static const ScreenKind kind = {"how to play", .take = take, .draw = draw};
    Help *help = screen_new(&kind, sizeof *help);
    help->data = data;
    return &help->screen;
}
