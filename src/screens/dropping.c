#include "dropping.h"

#include "content/house_shelf.h"
#include "routes.h"
#include "save/replay_file.h"

void dropping_take(App *app, const char *path) {
    Path kept;
    Error error;
    if (stack_holds_run(&app->stack)) {
        app_tell(app, phrase("Finish the night first, and then drop that again."));
    } else if (replay_file_recognise(path)) {
        watch_file(app, path);
    } else if (house_shelf_take(path, app->asset_folder, app->ledger->folder.text, &kept, &error)) {
        open_house_rules(app, kept.text);
    } else {
        app_tell(app, phrase("That is neither a replay nor house rules: %s", error.text));
    }
}
