// How to play, on one sheet. Its cats are the tutorial's first, and its figures are the rules' own.
#include "menu.h"
#include "screens.h"
#include "view/marks.h"
#include "view/meter_bar.h"
#include "view/motion.h"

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
static void draw_keys(Canvas *canvas, Box box, Command command, Phrase words) {
    const TextStyle style = text_left(TEXT_BODY, command == COMMAND_LET_IN ? LIME : CORAL);
    const Binding binding = binding_in_force(&canvas->settings->controls.bindings,
                                             device_hardware(canvas->device), command);
    float width = text_width(canvas, style, words) + KEY_GAP;
    int shown = 0;
    for (; shown < BINDING_SLOTS && binding.controls[shown] != UNBOUND; shown++) {
        const float wider =
            width + control_width(canvas, canvas->device, binding.controls[shown]) + KEY_GAP;
        if (shown > 0 && wider > box.w) {
            break;
        }
        width = wider;
    }
    Point left = point_moved(box_centre(box), -fminf(width, box.w) / 2, 0);
    for (int slot = 0; slot < shown; slot++) {
        left.x += control_draw(canvas, left, canvas->device, binding.controls[slot]) + KEY_GAP;
    }
    cut_left(&box, left.x + KEY_GAP - box.x);
    label_draw(canvas, box, style, words);
}

static void draw_example(Canvas *canvas, Box rest, const Rules *rules, const Script *script,
                         int index) {
    const Box keys = cut_bottom(&rest, 36);
    const Box words = cut_bottom(&rest, 2 * text_height(canvas, TEXT_BODY) + 12);
    const Verdict verdict = guest_list_judge(&script->list, rules, script->cats[index]);
    const CatPose pose = cat_idle(canvas, script->cats[index], box_foot(rest), CAT_QUEUING,
                                  verdict.worth > 0 ? FACE_JOY : FACE_CAUGHT);
    const int reason = attribute_first(marks_reasons(verdict));
    Phrase rule = phrase("Not on the list: costs %d meter.", rules->worth.plain_cost);
    if (verdict.worth > 0) {
        rule = phrase("On the VIP list: adds %d meter a match.", rules->worth.vip_each);
    } else if (reason != NO_ATTRIBUTE) {
        rule = phrase("NOT ALLOWED beats VIP: costs %d to %d.",
                      rules->worth.banned_cost + rules->worth.banned_cost_each,
                      rules->worth.banned_cost_most);
    }
    cat_draw(canvas, &pose);
    if (reason != NO_ATTRIBUTE) {
        marks_draw_ring(canvas, box_grown(cat_attribute_box(canvas, &pose, reason), 12),
                        marks_side(verdict), 1);
    }
    prose_draw(canvas, box_inset(words, 8, 0), sentence, rule);
    draw_keys(canvas, keys, verdict.worth > 0 ? COMMAND_LET_IN : COMMAND_TURN_AWAY,
              verdict.worth > 0 ? phrase("Let in") : phrase("Turn away"));
}

static void draw_meter(Canvas *canvas, const Rules *rules, Box box) {
    const Point display = canvas->shift;
    const float points = (float)rules->meter.most * (0.53f + 0.45f * wave(canvas->seconds / 9));
    canvas->shift = point_moved(display, box_centre(box).x - box_centre(meter_bar_box()).x,
                                box.y + 18 - meter_bar_box().y);
    meter_bar_draw(canvas, rules, (Meter)(points * METER_POINT), points, phrase("PARTY METER"));
    canvas->shift = display;
}

static void draw(Screen *screen, Ui *ui) {
    const Help *help = (Help *)screen;
    Canvas *canvas = ui->canvas;
    const Rules *rules = game_data_rules(help->data, &classic_mode, DIFFICULTY_NORMAL);
    const Script *script = &help->data->basics.lessons.script;
    const Box head = sheet_begin(ui, screen, phrase("How to play"), phrase("Tutorial"));
    label_draw(canvas, head, text_plain(TEXT_BODY, LILAC, ALIGN_RIGHT),
               phrase("Read each cat against the clipboard."));
    Block notes[] = {
        block_text(sentence, phrase("The meter drains, and empty is game over. It multiplies your "
                                    "score, and its reserve holds 4×.")),
        block_text(sentence,
                   phrase("Each guest in a row pays %d more. Only a wrong call ends the combo.",
                          rules->combo.bonus)),
    };
    Box body = SHEET_BODY;
    column_draw(canvas, cut_bottom(&body, 72), notes, COUNT_OF(notes));
    draw_meter(canvas, rules, cut_bottom(&body, 102));
    for (int i = 0; i < int_min(EXAMPLES, script->count); i++) {
        draw_example(canvas, tile_draw(canvas, box_column(body, i, EXAMPLES, 16), false), rules,
                     script, i);
    }
    hint_draw(canvas, sheet_slot(SLOT_EXTRA), BUTTON_PAUSE, phrase("pauses a run"));
}

Screen *help_screen(const GameData *data) {
    static const ScreenKind kind = {"how to play", .take = take, .draw = draw, .is_sheet = true};
    Help *help = screen_new(&kind, sizeof *help);
    help->data = data;
    return &help->screen;
}
