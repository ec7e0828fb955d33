// Passing a run on: its code, its replay as a file, or a picture of it.
#include "keepsake.h"
#include "menu.h"
#include "platform/desktop.h"
#include "players.h"
#include "results/results_card.h"
#include "save/shared_folder.h"
#include "view/figures.h"
#include "view/panel.h"
#include "view/snapshot.h"

enum { ITEM_CODE, ITEM_REPLAY, ITEM_PICTURE, ITEM_FOLDER };
static const Box preview = {40, 104, 640, 360};
static const Box choices = {712, 104, 272, 360};
static const Box news_box = {48, 478, 928, 148};

typedef struct {
    Screen screen;
    const SaveQueue *saves;
    Keepsake keepsake;
    AttributeSet face;
    Snapshot snapshot;
    uint64_t snapshot_key;
    Error no_picture; // empty unless it cannot be made
    Menu menu;
    Phrase news; // of the last thing that was done
    bool news_is_bad;
} Share;

static void tell(Share *share, bool fine, Phrase news) {
    share->news = news;
    share->news_is_bad = !fine;
}

// Frees the bytes. An error that is given means that they could not be made.
static void save(Share *share, const Ui *ui, const char *extension, Bytes *bytes, bool made,
                 Error *error) {
    const Keepsake *keepsake = &share->keepsake;
    const Phrase stem = phrase("Velvet Paws - %s - %s - %s", keepsake_players(keepsake).text,
                               setup_full_name(&keepsake->final.setup).text,
                               points_shown(keepsake->replay->claim.score).text);
    Path path;
    const bool saved = made && shared_folder_add(share->saves->folder.text, stem.text, extension,
                                                 bytes_document(bytes, ""), &path, error);
    if (saved) {
        desktop_hand_over(path.text);
    }
    tell(share, saved,
         saved ? phrase("Saved as %s", ui->on_a_page ? path_file_name(path.text) : path.text)
               : phrase("It could not be saved: %s", phrase_of_message(error->text).text));
    bytes_free(bytes);
}

static void choose(Share *share, Ui *ui, int item) {
    Error error = share->no_picture.text[0] ? share->no_picture
                                            : (Error){MESSAGE("the picture is still being drawn")};
    Bytes bytes = {0};
    Path folder;
    if (item == ITEM_CODE) {
        copy_code(ui, &share->keepsake.code);
    } else if (item == ITEM_REPLAY) {
        save(share, ui, ".replay", &bytes, replay_encode(share->keepsake.replay, &bytes, &error),
             &error);
    } else if (item == ITEM_PICTURE) {
        save(share, ui, ".png", &bytes,
             snapshot_is_whole(&share->snapshot) &&
                 snapshot_encode_png(&share->snapshot, &bytes, &error),
             &error);
    } else if (shared_folder(&folder, share->saves->folder.text, &error) &&
               folder_make(folder.text, &error)) {
        ui->folder_to_show = folder;
        tell(share, true, phrase("The folder is %s", folder.text));
    } else {
        tell(share, false,
             phrase("The folder cannot be made: %s", phrase_of_message(error.text).text));
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Share *share = (Share *)screen;
    const int selected = share->menu.selected;
    const int item = sheet_left(ui, input) ? NO_CHOICE : menu_take(&share->menu, ui, input);
    if (item != NO_CHOICE) {
        choose(share, ui, item);
    } else if (selected != share->menu.selected && !share->news_is_bad) {
        share->news = (Phrase){""};
    }
}

static void draw_picture(Canvas *canvas, const void *subject) {
    const Share *share = subject;
    keepsake_draw_picture(&share->keepsake, canvas, share->face);
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Share *share = (Share *)screen;
    (void)ui, (void)elapsed;
    if (share->no_picture.text[0] == '\0' && !snapshot_is_whole(&share->snapshot)) {
        snapshot_try(&share->snapshot, draw_picture, share, &share->no_picture);
    }
}

static Phrase help_text(const Share *share) {
    switch (share->menu.ids[share->menu.selected]) {
    case ITEM_CODE:
        return phrase("With the code, a friend plays your queue against your score.");
    case ITEM_REPLAY:
        return share->keepsake.final.setup.player_count > 1
                   ? phrase("A friend drops the file on the game's window, to watch it.")
                   : phrase("A friend drops the file on the game's window, to watch it or race "
                            "your ghost.");
    case ITEM_PICTURE:
        return phrase("The picture above, to post or to keep.");
    default:
        return phrase("Saved replays and pictures go in the shared folder.");
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Share *share = (Share *)screen;
    const Keepsake *keepsake = &share->keepsake;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Share"), (Phrase){""});
    panel_draw(canvas, box_grown(preview, 4), (PanelStyle){6, PLUM, WHITE, 4});
    if (snapshot_is_whole(&share->snapshot)) {
        snapshot_draw(&share->snapshot, canvas, preview, share->snapshot_key);
    }
    menu_draw_items(&share->menu, canvas);
    hint_draw(canvas, sheet_slot(SLOT_ACTION), BUTTON_CONFIRM, phrase("Choose"));
    Block blocks[] = {
        share->news.text[0]
            ? block_text(text_plain(TEXT_BODY, share->news_is_bad ? CORAL : LIME, ALIGN_CENTRE),
                         share->news)
            : block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), help_text(share)),
        block_text(
            text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
            keepsake->code.text[0]
                ? phrase("Seed %llu", (unsigned long long)keepsake->final.setup.rounds[0].seed)
                : phrase("There is no challenge code: %s.",
                         phrase_of_message(keepsake->no_code.text).text)),
    };
    column_draw(canvas, news_box, blocks, COUNT_OF(blocks));
}

static void leave(Screen *screen, Ui *ui) {
    Share *share = (Share *)screen;
    (void)ui;
    snapshot_close(&share->snapshot);
    keepsake_close(&share->keepsake);
}

Screen *share_screen(Ui *ui, const GameData *data, const SaveQueue *saves, Replay *replay,
                     Error *error) {
    static const ScreenKind kind = {"share",      .take = take,   .update = update,
                                    .draw = draw, .close = leave, .is_sheet = true};
    Share *share = screen_new(&kind, sizeof *share);
    if (!keepsake_open(&share->keepsake, data, replay, error)) {
        free(share);
        return NULL;
    }
    share->saves = saves;
    share->face = face_of_profile(data, saves, replay->setup.players[0].profile);
    share->snapshot_key = rng_next(&ui->rng);
    snapshot_open(&share->snapshot, data->folder.text, &data->catalogue, &share->no_picture);
    share->menu.area = choices;
    if (share->keepsake.code.text[0] != '\0') {
        menu_add(&share->menu, ITEM_CODE,
                 ui->on_a_page ? phrase("Copy the link") : phrase("Copy the code"));
    }
    menu_add(&share->menu, ITEM_REPLAY, phrase("Save the replay"));
    menu_add(&share->menu, ITEM_PICTURE, phrase("Save the picture"));
    if (!ui->on_a_page) {
        menu_add(&share->menu, ITEM_FOLDER, phrase("Show the folder"));
    }
    return &share->screen;
}
