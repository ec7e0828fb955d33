#include "drop.h"

#include "content/house_shelf.h"
#include "save/replay_file.h"
#include "screens.h"

static void import(Ui *ui, void *context, bool yes) {
    App *app = context;
    Error error;
    if (yes && !save_queue_import(app->saves, app->importing.text, app->settings, &error)) {
        ui_tell(ui, phrase("It could not be imported: %s", phrase_of_message(error.text).text));
    }
}

// Over the title, since any other screen may hold records that are about to change.
static void ask_to_import(App *app) {
    app_go(app, (Route){.to = TO_TITLE}, &(Error){0});
    stack_push(&app->ui.stack,
               question_screen((Question){phrase("Import these records?"),
                                          phrase("Their scores, progress, games and rules are "
                                                 "added to yours. Nothing of yours is lost."),
                                          phrase("Not now"), phrase("Import"), import, app}));
}

void drop_take(App *app, const char *path) {
    Ui *ui = &app->ui;
    Route route = {TO_LOBBY, .plan.mode = &house_mode};
    Error error;
    if (stack_holds_run(&ui->stack)) {
        ui_tell(ui, phrase("Finish the night first, and then drop that again."));
    } else if (export_recognise(path) && path_join(&app->importing, "", path, &error)) {
        ask_to_import(app);
    } else if (replay_file_recognise(path) && path_join(&route.path, "", path, &error)) {
        ui_go(ui, (Route){TO_REPLAY, .path = route.path});
    } else if (house_shelf_take(path, app->data->folder.text, app->saves->folder.text, &route.path,
                                &error)) {
        ui_go(ui, route);
    } else {
        ui_tell(ui, phrase("That is neither a replay nor house rules: %s",
                           phrase_of_message(error.text).text));
    }
}
