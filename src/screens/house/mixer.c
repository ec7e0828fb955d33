// Mixes house rules from a few dials, and saves them as an ordinary file on the shelf.
#include "content/mixer.h"
#include "content/house_shelf.h"
#include "menu.h"
#include "screens.h"
#include "view/cards.h"
#include "view/panel.h"
#include "view/pictures.h"

// The dials come first, in two columns.
enum { SPOT_NAME = MIXER_DIALS, SPOT_PICTURE, SPOT_COUNT, ROWS = SPOT_COUNT / 2, NEWS_HEIGHT = 70 };

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    Mix mix;
    int picture; // which of the deck's cards
    int focus;
    Phrase news; // what the last change does, or why it will not do
    bool playable;
} Mixer;

static Box spot_box(int spot) {
    Box body = SHEET_BODY;
    cut_bottom(&body, NEWS_HEIGHT);
    return box_row(box_column(body, spot / ROWS, 2, 14), spot % ROWS, ROWS, 4);
}

static Box value_box(int spot) {
    Box row = box_inset(spot_box(spot), 6, 5);
    return cut_right(&row, 270);
}

// Back for -1, and on for 1.
static Box arrow_box(int spot, int step) {
    Box value = value_box(spot);
    return step < 0 ? cut_left(&value, value.h) : cut_right(&value, value.h);
}

static bool summary_has(const RulesSummary *summary, const char *sentence) {
    bool found = false;
    for (int i = 0; i < summary->count; i++) {
        found = found || strcmp(summary->sentences[i].text, sentence) == 0;
    }
    return found;
}

// What the dial in focus does is what the summary would lose without it.
static void explain(Mixer *mixer) {
    RulesSummary with = {0};
    RulesSummary without = {0};
    HouseRules house;
    HouseFault fault;
    Mix plainer = mixer->mix;
    mixer->playable = mix_read(&mixer->mix, mixer->data, &house, &fault);
    if (!mixer->playable) {
        mixer->news = phrase("These cannot go together: %s", phrase_of_message(fault.cause).text);
        return;
    }
    house_rules_summarise(&house, mixer->data, &with);
    if (mixer->focus > 0 && mixer->focus < MIXER_DIALS) {
        plainer.settings[mixer->focus] = 0;
    }
    if (mix_read(&plainer, mixer->data, &house, &fault)) {
        house_rules_summarise(&house, mixer->data, &without);
    }
    mixer->news = (Phrase){""};
    for (int i = 0, told = 0; i < with.count && told < 2; i++) {
        if (!summary_has(&without, with.sentences[i].text)) {
            mixer->news =
                phrase("%s%s%s", mixer->news.text, told++ > 0 ? " " : "", with.sentences[i].text);
        }
    }
}

static void turn_picture(Mixer *mixer, int step) {
    const Deck *deck = &mixer->data->deck;
    for (int i = 0; i < deck->count; i++) {
        mixer->picture = (mixer->picture + step + deck->count) % deck->count;
        if (card_is_for_sale(&deck->cards[mixer->picture])) {
            break;
        }
    }
    mixer->mix.picture = deck->cards[mixer->picture].id;
}

static void save(const Mixer *mixer, Ui *ui) {
    Route route = {TO_LOBBY, .plan.mode = &house_mode};
    Bytes file = mix_text(&mixer->mix);
    Error error;
    if (!mixer->playable) {
        sound_play(ui->sound, CUE_DENIED, 0);
    } else if (house_shelf_add(bytes_document(&file, phrase("%s.ini", mixer->mix.name.text).text),
                               mixer->data->folder.text, mixer->saves->folder.text, &route.path,
                               &error)) {
        ui_go(ui, route);
    } else {
        ui_tell(ui, phrase("They could not be saved: %s", phrase_of_message(error.text).text));
    }
    bytes_free(&file);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Mixer *mixer = (Mixer *)screen;
    int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    mixer->focus =
        (mixer->focus + step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) + SPOT_COUNT) % SPOT_COUNT;
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        mixer->focus = points_at(input, spot_box(spot)) ? spot : mixer->focus;
    }
    if (button_used(input, 0, spot_box(mixer->focus))) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
        step = points_at(input, arrow_box(mixer->focus, -1)) ? -1 : 1;
    }
    if (step != 0 && mixer->focus == SPOT_NAME) {
        stack_push(&ui->stack, naming_screen(ui, phrase("Name your rules"), &mixer->mix.name));
    } else if (step != 0 && mixer->focus == SPOT_PICTURE) {
        turn_picture(mixer, step);
    } else if (step != 0) {
        mix_turn(&mixer->mix, mixer->focus, step);
    } else if (sheet_take(ui, input)) {
        save(mixer, ui);
    }
    explain(mixer);
}

static void draw_spot(const Mixer *mixer, Canvas *canvas, int spot) {
    const bool is_dial = spot < MIXER_DIALS;
    const bool changed = !is_dial || spot == 0 || mixer->mix.settings[spot] > 0;
    const Box value = box_inset(value_box(spot), value_box(spot).h + 2, 0);
    Box name = box_inset(spot_box(spot), 14, 0);
    name.w = value_box(spot).x - name.x;
    row_draw(canvas, spot_box(spot), spot == mixer->focus);
    label_draw(canvas, name, text_left(TEXT_BODY, WHITE),
               is_dial             ? phrase("%s", translated(mixer_dial(spot)->name))
               : spot == SPOT_NAME ? phrase("Name")
                                   : phrase("Picture"));
    if (spot != SPOT_NAME) {
        arrow_draw(canvas, arrow_box(spot, -1), PICTURE_ARROW_LEFT, NIGHT);
    }
    arrow_draw(canvas, arrow_box(spot, 1), PICTURE_ARROW_RIGHT, NIGHT);
    if (spot == SPOT_PICTURE) {
        card_picture_fit(canvas, &mixer->data->deck.cards[mixer->picture], box_grown(value, 5));
    } else {
        label_draw(
            canvas, value, text_centred(TEXT_BODY, changed ? GOLD : LILAC),
            phrase("%s",
                   is_dial ? translated(mixer_dial(spot)->settings[mixer->mix.settings[spot]].name)
                           : mixer->mix.name.text));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Mixer *mixer = (Mixer *)screen;
    Box body = SHEET_BODY;
    sheet_begin(ui, screen, phrase("Mix your own"),
                mixer->playable ? phrase("Save these rules") : (Phrase){""});
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        draw_spot(mixer, ui->canvas, spot);
    }
    prose_draw(ui->canvas, cut_bottom(&body, NEWS_HEIGHT - 6),
               text_plain(TEXT_BODY, mixer->playable ? WHITE : CORAL, ALIGN_CENTRE),
               mixer->news.text[0]
                   ? mixer->news
                   : phrase("Up and down pick a dial, and left and right turn it."));
}

Screen *mixer_screen(const GameData *data, const SaveQueue *saves) {
    static const ScreenKind kind = {"mixer", .take = take, .draw = draw, .is_sheet = true};
    Mixer *mixer = screen_new(&kind, sizeof *mixer);
    *mixer = (Mixer){mixer->screen, data, .saves = saves};
    text_format(mixer->mix.name.text, sizeof mixer->mix.name.text, "My mix");
    turn_picture(mixer, 1);
    explain(mixer);
    return &mixer->screen;
}
