// The household's profiles: whose turn it is, and the way to make, change or bring back one.
#include "base/language.h"
#include "menu.h"
#include "screens.h"
#include "view/couch.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

typedef struct {
    Screen screen;
    const GameData *data;
    SaveQueue *saves;
    int64_t selected; // NO_PROFILE for the card that makes a new one
} Profiles;

// Those who are here, the card for a new one, and then those who were removed.
typedef struct {
    int count;
    int selected;
    int columns;
    const Profile *of[PROFILES_KNOWN + 1];
} Cards;

static Cards cards_of(const Profiles *profiles) {
    const Household *household = &profiles->saves->household;
    Cards cards = {0};
    for (int i = 0; i < household_size(household); i++) {
        cards.of[cards.count++] = household_member(household, i);
    }
    cards.selected = cards.count++;
    for (int i = 0; i < household->count; i++) {
        if (household->profiles[i].removed) {
            cards.of[cards.count++] = &household->profiles[i];
        }
    }
    for (int i = 0; i < cards.count; i++) {
        cards.selected = cards.of[i] && cards.of[i]->id == profiles->selected ? i : cards.selected;
    }
    cards.columns = cards.count <= 8 ? 4 : cards.count <= 15 ? 5 : 6;
    return cards;
}

static Box card_box(const Cards *cards, int index) {
    const int rows = int_max((cards->count - 1) / cards->columns + 1, 2);
    return box_column(box_row(sheet_body_under_lead(), index / cards->columns, rows, 12),
                      index % cards->columns, cards->columns, 12);
}

static void edit(Profiles *profiles, Ui *ui) {
    stack_push(&ui->stack, profile_editor_screen(ui, profiles->data, profiles->saves,
                                                 profiles->selected, &profiles->selected));
}

static void bring_back(Profiles *profiles, Ui *ui, Profile profile) {
    Error error;
    if (household_bring_back(&profiles->saves->household, &profile, &error)) {
        save_queue_put_profile(profiles->saves, &profile);
        ui_tell(ui, phrase("%s is back, with everything as it was.",
                           name_shown(profile.name.text).text));
    } else {
        ui_tell(ui, phrase_of_message(error.text));
    }
}

static void choose(Profiles *profiles, Ui *ui, const Profile *profile) {
    if (!profile) {
        edit(profiles, ui);
    } else if (profile->removed) {
        bring_back(profiles, ui, *profile);
    } else {
        save_queue_change(profiles->saves,
                          (RecordChange){CHANGE_PICK_PROFILE, .profile = profiles->selected});
        save_queue_switch(profiles->saves, profiles->selected);
        stack_pop(&ui->stack);
    }
}

// Pointing selects nothing, or the way down to the buttons would change what they act on.
static void take(Screen *screen, Ui *ui, const Input *input) {
    Profiles *profiles = (Profiles *)screen;
    const Cards cards = cards_of(profiles);
    const Profile *profile = cards.of[cards.selected];
    if (sheet_take(ui, input) || button_used(input, 0, card_box(&cards, cards.selected))) {
        choose(profiles, ui, profile);
        return;
    }
    if (profile && !profile->removed && sheet_extra_used(ui, input, BUTTON_AGAIN)) {
        edit(profiles, ui);
        return;
    }
    int index = cards.selected + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT) +
                cards.columns * step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    index = index < 0 ? cards.selected : int_min(index, cards.count - 1);
    for (int i = 0; i < cards.count; i++) {
        index = button_used(input, 0, card_box(&cards, i)) ? i : index;
    }
    profiles->selected = cards.of[index] ? cards.of[index]->id : NO_PROFILE;
}

static Phrase note_on(const Profiles *profiles, const Profile *profile) {
    const ProfileSummary summary = records_summary(&profiles->saves->records, profile->id);
    const int earned = awards_earned(&profiles->data->awards, &summary.awards);
    if (profile->removed) {
        return phrase("Removed");
    }
    return profile->id == profiles->saves->profile
               ? phrase("Playing now")
               : phrase(plural("%d award", "%d awards", earned), earned);
}

static void draw_card(const Profiles *profiles, Canvas *canvas, const Profile *profile, Box box,
                      bool selected) {
    Box rest = box_inset(tile_draw(canvas, box, selected), -8, -4);
    const Box note = cut_bottom(&rest, text_height(canvas, TEXT_SMALL));
    const Box name = cut_bottom(&rest, text_height(canvas, TEXT_BODY));
    const Point middle =
        point_moved(box_centre(rest), 0, selected ? -5 * bounce(canvas->beats) : 0);
    if (!profile) {
        text_draw(canvas, middle, text_centred(TEXT_HUGE, LIME), phrase("+"));
        label_draw(canvas, name, text_centred(TEXT_BODY, LIME), phrase("New profile"));
        return;
    }
    const bool playing = profile->id == profiles->saves->profile;
    const Face face = profile->removed ? FACE_BLINK : selected ? FACE_JOY : FACE_CALM;
    cat_draw_portrait(canvas, profile_face(profile, &profiles->data->faces), face,
                      box_around(middle, rest.h, rest.h));
    label_draw(canvas, name, text_centred(TEXT_BODY, profile->removed ? LILAC : WHITE),
               name_shown(profile->name.text));
    label_draw(canvas, note,
               text_plain(TEXT_SMALL,
                          profile->removed ? CORAL
                          : playing        ? GOLD
                                           : LILAC,
                          ALIGN_CENTRE),
               note_on(profiles, profile));
}

static void draw(Screen *screen, Ui *ui) {
    const Profiles *profiles = (Profiles *)screen;
    const Cards cards = cards_of(profiles);
    const Profile *profile = cards.of[cards.selected];
    sheet_begin(ui, screen, phrase("Who's on the door?"),
                !profile           ? phrase("Make one")
                : profile->removed ? phrase("Bring back")
                                   : phrase("That's me"));
    sheet_lead_draw(
        ui->canvas,
        phrase("Each has its own stars, awards and games. The high scores are everyone's."));
    for (int i = 0; i < cards.count; i++) {
        draw_card(profiles, ui->canvas, cards.of[i], card_box(&cards, i), i == cards.selected);
    }
    if (profile && !profile->removed && screen->on_top) {
        sheet_extra_draw(ui->canvas, BUTTON_AGAIN, phrase("Rename or remove"));
    }
}

Screen *profiles_screen(const GameData *data, SaveQueue *saves) {
    static const ScreenKind kind = {"profiles", .take = take, .draw = draw, .is_sheet = true};
    Profiles *profiles = screen_new(&kind, sizeof *profiles);
    *profiles = (Profiles){profiles->screen, data, saves, saves->profile};
    return &profiles->screen;
}
