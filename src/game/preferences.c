#include "preferences.h"

#include "print_settings.h"

static Phrase complaint_text(const SettingsComplaints *complaints) {
    const int count = complaints->count + complaints->left_out;
    if (count <= 1) {
        return phrase("%s", count == 1 ? complaints->items[0].text : "");
    }
    return phrase("The settings file has %d mistakes. The first: %s", count,
                  complaints->items[0].text);
}

bool preferences_open(Preferences *preferences, const Options *options, Problem *problem) {
    SettingsComplaints complaints;
    DisplaySettings *display = &preferences->settings.display;
    preferences->file =
        settings_file_open(options->settings.text, &preferences->settings, &complaints);
    preferences->kept_fullscreen = display->fullscreen;
    preferences->kept_window = display->window;
    preferences->size_given = options->window.size.width > 0;
    preferences->complaint = complaint_text(&complaints);
    window_options_apply(options->window, display);
    preferences->shown = *display;
    print_complaints(&complaints);
    return preferences->file || problem_set(problem, "cannot start a thread for the settings");
}

static void report_trouble(Preferences *preferences) {
    Problem trouble;
    if (settings_file_take_trouble(preferences->file, &trouble)) {
        fprintf(stderr, "velvet-paws: the options are not being saved: %s\n", trouble.text);
        preferences->complaint = phrase("Your options aren't being saved: %s", trouble.text);
    }
}

void preferences_close(Preferences *preferences) {
    settings_file_flush(preferences->file);
    report_trouble(preferences);
    settings_file_close(preferences->file);
}

// The size that the window opened at may have been cut down, and is not the player's choice.
static void follow_dragging(Preferences *preferences, const Window *window) {
    const WindowSize size = window_size(window);
    if (size.width > 0 && preferences->seen.width > 0 &&
        !window_size_equal(size, preferences->seen)) {
        const WindowSize allowed = {int_clamp(size.width, WINDOW_WIDTH_LEAST, WINDOW_SIDE_MOST),
                                    int_clamp(size.height, WINDOW_HEIGHT_LEAST, WINDOW_SIDE_MOST)};
        preferences->settings.display.window = allowed;
        preferences->shown.window = allowed;
        preferences->kept_window = preferences->size_given ? preferences->kept_window : allowed;
    }
    preferences->seen = size.width > 0 ? size : preferences->seen;
}

static void follow_choices(Preferences *preferences, const Window *window) {
    const DisplaySettings *chosen = &preferences->settings.display;
    const DisplaySettings before = preferences->shown;
    if (chosen->fullscreen != before.fullscreen) {
        preferences->kept_fullscreen = chosen->fullscreen;
    }
    if (!window_size_equal(chosen->window, before.window)) {
        preferences->kept_window = chosen->window;
    }
    window_change(window, &before, chosen);
    preferences->shown = *chosen;
    if (chosen->fullscreen) {
        preferences->shown.window = before.window; // a new size waits until there is a window again
    }
}

void preferences_follow(Preferences *preferences, const Window *window, App *app) {
    follow_choices(preferences, window);
    follow_dragging(preferences, window);
    Settings kept = preferences->settings;
    kept.display.fullscreen = preferences->kept_fullscreen;
    kept.display.window = preferences->kept_window;
    settings_file_keep(preferences->file, &kept);
    report_trouble(preferences);
    app->display = window_display_size(window);
    if (preferences->complaint.text[0] != '\0' && app->message_left <= 0) {
        app_tell(app, preferences->complaint);
        preferences->complaint = (Phrase){""};
    }
}
