// velvet-sheets: contact sheets of the cats, the screens and the motion, drawn by the game's code.
#include "save/settings_file.h"
#include "sheets.h"

#include <string.h>

static const struct {
    const char *name;
    void (*draw)(Rig *rig, const char *folder);
} families[] = {{"cats", draw_cat_sheets},       {"looks", draw_look_sheets},
                {"screens", draw_screen_sheets}, {"motion", draw_motion_sheets},
                {"tour", draw_tour_sheets},      {"residency", draw_residency_sheets},
                {"couch", draw_couch_sheets},    {"options", draw_option_sheets},
                {"show", draw_show_sheets}};

static bool is_wanted(int family, int argc, char **argv) {
    return argc == 2 || (argc > 2 && argc <= 4 && strcmp(argv[2], families[family].name) == 0);
}

int main(int argc, char **argv) {
    Error error;
    int wanted = 0;
    for (int i = 0; i < COUNT_OF(families); i++) {
        wanted += is_wanted(i, argc, argv);
    }
    if (wanted == 0 || argv[1][0] == '-') {
        fputs("Usage: velvet-sheets FOLDER "
              "[cats|looks|screens|motion|tour|residency|couch|options|show "
              "[SETTINGS]]\n",
              stderr);
        return 2;
    }
    if (!folder_make(argv[1], &error)) {
        fprintf(stderr, "velvet-sheets: %s\n", error.text);
        return 1;
    }
    Rig *rig = rig_open(ASSET_FOLDER, STAGE_WIDTH, STAGE_HEIGHT);
    if (argc == 4) {
        SettingsComplaints complaints;
        settings_load(argv[3], &rig->launch_settings, &complaints);
    }
    for (int i = 0; i < COUNT_OF(families); i++) {
        if (is_wanted(i, argc, argv)) {
            families[i].draw(rig, argv[1]);
        }
    }
    rig_close(rig);
    return 0;
}
