#include "option_rows.h"

#include "base/language.h"
#include "platform/desktop.h"
#include "save/shared_folder.h"
#include "screens.h"

static void add(OptionPage *page, OptionRow row) {
    page->rows[page->count++] = row;
}

static void add_switch(OptionPage *page, bool *on, Phrase name, Phrase help) {
    add(page, (OptionRow){ROW_SWITCH, name, help, .on = on});
}

static void add_slider(OptionPage *page, Slider slider, Phrase name, Phrase help) {
    add(page, (OptionRow){ROW_SLIDER, name, help, .slider = slider});
}

static void add_button(OptionPage *page, void (*press)(Changeable *it), Phrase name, Phrase label,
                       Phrase help) {
    add(page, (OptionRow){ROW_BUTTON, name, help, label, .press = press});
}

// The index of the nearest value past `now` in that direction, going round at the ends.
static int neighbour(const int *values, int count, int now, int step) {
    for (int i = 0; i < count; i++) {
        const int index = step > 0 ? i : count - 1 - i;
        if (step > 0 ? values[index] > now : values[index] < now) {
            return index;
        }
    }
    return step > 0 ? 0 : count - 1;
}

static void choose_window(Changeable *it, int step) {
    static const int widths[] = {640, 960, 1280, 1600, 1920, 2560, 3840};
    int fitting = COUNT_OF(widths);
    while (fitting > 1 &&
           (widths[fitting - 1] > it->ui->display.width ||
            widths[fitting - 1] * STAGE_HEIGHT / STAGE_WIDTH > it->ui->display.height)) {
        fitting--;
    }
    WindowSize *window = &it->settings->display.window;
    const int width = widths[neighbour(widths, fitting, window->width, step)];
    *window = (WindowSize){width, width * STAGE_HEIGHT / STAGE_WIDTH};
}

static void choose_frame_cap(Changeable *it, int step) {
    static const int caps[] = {FRAME_CAP_AUTO, 30, 60, 90, 120, 144, 240, FRAME_CAP_MAX};
    int *cap = &it->settings->display.frame_cap;
    *cap = caps[neighbour(caps, COUNT_OF(caps), *cap, step)];
}

static void choose_renderer(Changeable *it, int step) {
    enum { CHOICES = RENDERER_ACCELERATED + 1 };
    RendererChoice *renderer = &it->settings->display.renderer;
    *renderer = (RendererChoice)(((int)*renderer + step + CHOICES) % CHOICES);
}

// LANGUAGE_COUNT for one that follows the system, or that is a translator's own.
static int language_index(const DisplaySettings *display) {
    int index = 0;
    while (index < LANGUAGE_COUNT && strcmp(languages[index].code, display->language.text) != 0) {
        index++;
    }
    return index;
}

static void choose_language(Changeable *it, int step) {
    DisplaySettings *display = &it->settings->display;
    const int index = (language_index(display) + step + LANGUAGE_COUNT + 1) % (LANGUAGE_COUNT + 1);
    language_code_read(word_of(index < LANGUAGE_COUNT ? languages[index].code : "auto"),
                       &display->language);
}

// It keeps its English name too, for a player who cannot read the present one.
static void add_language(OptionPage *page, const DisplaySettings *display) {
    static const char english[] = "Language";
    const int index = language_index(display);
    const Phrase name = phrase("Language");
    const Phrase value = index < LANGUAGE_COUNT ? phrase("%s", languages[index].name)
                         : strcmp(display->language.text, "auto") == 0
                             ? phrase("As the system")
                             : phrase("%s", display->language.text);
    add(page,
        (OptionRow){ROW_CHOICE,
                    strcmp(name.text, english) == 0 ? name : phrase("%s · %s", name.text, english),
                    phrase("The translations are by a language model, and no native speaker has "
                           "checked them."),
                    value, .choose = choose_language});
}

static void add_window(OptionPage *page, const DisplaySettings *display) {
    const Phrase renderers[] = {phrase("Automatic"), phrase("Software"), phrase("Graphics card")};
    add(page, (OptionRow){ROW_CHOICE, phrase("Window size"),
                          phrase("You can also drag the window's edges."),
                          phrase("%d × %d", display->window.width, display->window.height),
                          .choose = choose_window});
    add(page, (OptionRow){ROW_CHOICE, phrase("Frame cap"),
                          phrase("Fewer frames save power. The game runs at the same speed."),
                          display->frame_cap == FRAME_CAP_AUTO
                              ? phrase("As the display")
                              : phrase("%d a second", display->frame_cap),
                          .choose = choose_frame_cap});
    add(page,
        (OptionRow){
            ROW_CHOICE, phrase("Drawing"),
            phrase("Try another if the picture is slow or wrong. It changes at the next launch."),
            renderers[display->renderer], .choose = choose_renderer});
}

static void fill_general(OptionPage *page, Changeable *it) {
    AudioSettings *audio = &it->settings->audio;
    DisplaySettings *display = &it->settings->display;
    const bool silent = sound_silence_reason(it->ui->sound) != NULL;
    const Phrase no_device = phrase("No sound device was found, so nothing can be heard.");
    page->name = phrase("General");
    add_slider(page, (Slider){&audio->music, 0, 10}, phrase("Music"),
               silent ? no_device : phrase("How loudly the band plays."));
    add_slider(page, (Slider){&audio->effects, 0, 10}, phrase("Effects"),
               silent ? no_device
                      : phrase("Meows, chimes and the rope. Each has a twin on screen."));
    add_switch(page, &audio->in_background, phrase("Sound in the background"),
               phrase("When this is off, the club falls silent behind other windows."));
    add_switch(page, &display->fullscreen, phrase("Full screen"),
               phrase("Alt+Enter does this on any screen."));
    if (!it->ui->on_a_page) {
        add_window(page, display);
    }
    add_language(page, display);
}

static void rebind_keyboard(Changeable *it) {
    stack_push(&it->ui->stack,
               controls_screen(it->ui, &it->settings->controls.bindings, HARDWARE_KEYBOARD));
}

static void rebind_pad(Changeable *it) {
    stack_push(&it->ui->stack,
               controls_screen(it->ui, &it->settings->controls.bindings, HARDWARE_PAD));
}

static void rebind_halves(Changeable *it) {
    stack_push(&it->ui->stack, shared_keyboard_screen(&it->settings->controls.halves));
}

static void fill_controls(OptionPage *page, Changeable *it) {
    ControlSettings *controls = &it->settings->controls;
    page->name = phrase("Controls");
    page->note =
        phrase("One hand is enough: the arrows and Enter, WASD and Space, or either stick, "
               "which confirms when it is pressed in.");
    add_button(page, rebind_keyboard, phrase("Keyboard"), phrase("Change keys"),
               phrase("The arrows, Enter and Escape always work in the menus."));
    add_button(page, rebind_pad, phrase("Gamepad"), phrase("Change buttons"),
               phrase("The d-pad, confirm and back always work in the menus."));
    add_switch(page, &controls->rumble, phrase("Rumble"),
               phrase("The pad thumps at a wrong call, and taps at a right one."));
    add_switch(
        page, &controls->mouse_calls, phrase("Mouse buttons make the calls"),
        phrase(
            "Left turns away and right lets in, wherever the pointer is. The wheel catches tips."));
    add_button(page, rebind_halves, phrase("Two on one keyboard"), phrase("Change keys"),
               phrase("Each player's keys in Double Door and Both Paws."));
}

static void fill_access(OptionPage *page, Changeable *it) {
    AccessibilitySettings *access = &it->settings->accessibility;
    page->name = phrase("Accessibility");
    add_switch(page, &access->reduced_motion, phrase("Reduced motion"),
               phrase("Nothing slides, sways or flies. One cat simply replaces another."));
    add_switch(page, &access->flashes, phrase("Flashing lights"),
               phrase("When this is off, the lights hold steady and there are no lasers."));
    add_switch(page, &access->shake, phrase("Shake"),
               phrase("The meter and the cards jolt when something goes wrong."));
    add_switch(page, &access->plain_background, phrase("Plain background"),
               phrase("Flat, high-contrast colour in place of the street and the dance floor."));
    add_switch(page, &access->large_text, phrase("Larger text"),
               phrase("The small print grows by a fifth."));
    add_switch(page, &access->attribute_words, phrase("Words on the cat"),
               phrase("Names everything that the cat at the door is wearing and holding."));
}

static void fill_assists(OptionPage *page, Changeable *it) {
    AssistSettings *assist = &it->settings->assist;
    page->name = phrase("Assists");
    page->note =
        phrase("A run that uses an assist, even for a moment, goes on an assisted table of its "
               "own. The Tour's stars count all the same.");
    add_slider(page, (Slider){&assist->speed, SPEED_MIN, 5}, phrase("Game speed"),
               phrase("Slows the meter, the queue and every timer."));
    add_switch(page, &assist->highlight_rows, phrase("Highlight matching rows"),
               phrase("Marks the rows of the clipboard that the cat at the door matches."));
}

static void clear_tables(Ui *ui, void *saves, bool yes) {
    if (yes) {
        save_queue_change(saves, (RecordChange){.kind = CHANGE_CLEAR_TABLES});
        ui_tell(ui, phrase("The high scores have been cleared."));
    }
}

static void ask_to_clear_tables(Changeable *it) {
    stack_push(&it->ui->stack,
               question_screen(
                   (Question){phrase("Clear the high scores?"),
                              phrase("Every table and its history will be set aside, and you can "
                                     "restore them here. Your stars and awards stay."),
                              phrase("Keep them"), phrase("Clear them"), clear_tables, it->saves}));
}

static void restore_tables(Changeable *it) {
    save_queue_change(it->saves, (RecordChange){.kind = CHANGE_RESTORE_TABLES});
    ui_tell(it->ui, phrase("The cleared scores are back in their tables."));
}

static void reset_options(Ui *ui, void *settings, bool yes) {
    if (yes) {
        *(Settings *)settings = settings_default();
        ui_tell(ui, phrase("The options are as they were at first."));
    }
}

static void ask_to_reset_options(Changeable *it) {
    stack_push(&it->ui->stack,
               question_screen((Question){
                   phrase("Reset the options?"),
                   phrase("Every option, key and button goes back to how it was at "
                          "first. Your scores stay."),
                   phrase("Keep them"), phrase("Reset them"), reset_options, it->settings}));
}

static void export_everything(Changeable *it) {
    const char *folder = it->saves->folder.text;
    Bytes bytes;
    Path path;
    Error error;
    save_queue_settle(it->saves);
    if (export_make(folder, it->settings, &bytes, &error) &&
        shared_folder_add(folder, "Velvet Paws", EXPORT_EXTENSION, bytes_document(&bytes, ""),
                          &path, &error)) {
        desktop_hand_over(path.text);
        ui_tell(it->ui,
                phrase("Saved as %s", it->ui->on_a_page ? path_file_name(path.text) : path.text));
    } else {
        ui_tell(it->ui, phrase("It could not be saved: %s", phrase_of_message(error.text).text));
    }
    bytes_free(&bytes);
}

static void open_an_export(Changeable *it) {
    desktop_ask_for_file();
    ui_tell(it->ui, phrase("Drop the exported file on this window."));
}

static void fill_records(OptionPage *page, Changeable *it) {
    const SaveQueue *saves = it->saves;
    page->name = phrase("Records");
    page->note =
        !saves->saving
            ? phrase("Scores aren't being saved: %s", phrase_of_message(saves->trouble.text).text)
        : it->ui->on_a_page ? phrase("Your records are kept in this browser, which may clear them. "
                                     "Export them to be safe.")
                            : phrase("Your records are kept twice over, in %s", saves->folder.text);
    add_button(page, export_everything, phrase("Everything, in one file"), phrase("Export"),
               phrase("To keep safe, or to take to another computer or browser."));
    add_button(page, open_an_export, phrase("An exported file"), phrase("Import"),
               phrase("Their scores, progress, games and rules are added to yours. Nothing of "
                      "yours is lost."));
    add_button(page, ask_to_reset_options, phrase("Options"), phrase("Reset"),
               phrase("You will be asked first."));
    add_button(page, ask_to_clear_tables, phrase("High scores"), phrase("Clear"),
               phrase("You will be asked first."));
    const int cleared = saves->records.cleared_runs;
    add_button(page, cleared > 0 ? restore_tables : NULL, phrase("Cleared scores"),
               cleared == 0 ? phrase("None to restore")
                            : phrase(plural("Restore %d run", "Restore %d runs", cleared), cleared),
               phrase("Puts them back beside the scores that you have set since."));
}

OptionPage option_page(Changeable *it, Page page) {
    static void (*const fill[PAGE_COUNT])(OptionPage *, Changeable *) = {
        fill_general, fill_controls, fill_access, fill_assists, fill_records};
    OptionPage made = {0};
    fill[page](&made, it);
    return made;
}
