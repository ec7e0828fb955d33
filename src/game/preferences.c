#include "preferences.h"

#include "platform/clock.h"
#include "print_settings.h"

// A desktop tells of a new size, place and state one at a time, and in any order.
enum { SETTLING_TIME = 200 * MILLISECOND };

static Phrase complaint_text(const SettingsComplaints *complaints) {
    const int count = complaints->count + complaints->left_out;
    if (count <= 1) {
        return count == 1 ? phrase_of_message(complaints->items[0].text) : (Phrase){""};
    }
    return phrase("The settings file has %d mistakes. The first: %s", count,
                  phrase_of_message(complaints->items[0].text).text);
}

bool preferences_open(Preferences *preferences, const Options *options, Error *error) {
    DisplaySettings *display = &preferences->settings.display;
    preferences->file =
        settings_file_open(options->settings.text, &preferences->settings, &preferences->mistakes);
    preferences->kept = *display;
    preferences->size_given = options->window.size.width > 0;
    window_options_apply(options->window, display);
    preferences->placing = display->maximised;
    preferences->shown = *display;
    print_complaints(&preferences->mistakes);
    return preferences->file || error_set(error, "cannot start a thread for the settings");
}

static void report_trouble(Preferences *preferences) {
    Error trouble;
    if (settings_file_take_trouble(preferences->file, &trouble)) {
        fprintf(stderr, "velvet-paws: the options are not being saved: %s\n", trouble.text);
        preferences->complaint =
            phrase("Your options aren't being saved: %s", phrase_of_message(trouble.text).text);
    }
}

void preferences_close(Preferences *preferences) {
    settings_file_flush(preferences->file);
    report_trouble(preferences);
    settings_file_close(preferences->file);
}

static void copy_changes(const DisplaySettings *from, const DisplaySettings *to,
                         DisplaySettings *copy) {
    copy->fullscreen = from->fullscreen != to->fullscreen ? to->fullscreen : copy->fullscreen;
    copy->maximised = from->maximised != to->maximised ? to->maximised : copy->maximised;
    copy->window = window_size_equal(from->window, to->window) ? copy->window : to->window;
    copy->position =
        window_place_equal(from->position, to->position) ? copy->position : to->position;
    copy->language =
        strcmp(from->language.text, to->language.text) == 0 ? copy->language : to->language;
    copy->frame_cap = to->frame_cap;
    copy->renderer = to->renderer;
}

static bool same_state(WindowState one, WindowState other) {
    return window_size_equal(one.size, other.size) && window_place_equal(one.place, other.place) &&
           one.maximised == other.maximised;
}

// Only what changed is taken: the size that the window opened at may have been cut down, and is
// not the player's choice.
static void take_state(DisplaySettings *display, WindowState before, WindowState state) {
    display->maximised = state.maximised;
    if (!state.maximised && !window_size_equal(state.size, before.size)) {
        display->window =
            (WindowSize){int_clamp(state.size.width, WINDOW_WIDTH_MIN, WINDOW_SIDE_MAX),
                         int_clamp(state.size.height, WINDOW_HEIGHT_MIN, WINDOW_SIDE_MAX)};
    }
    if (!state.maximised && !window_place_equal(state.place, before.place)) {
        display->position = state.place;
    }
}

static bool is_as_chosen(WindowState state, const DisplaySettings *chosen) {
    if (state.maximised || chosen->maximised) {
        return state.maximised == chosen->maximised;
    }
    return window_size_equal(state.size, chosen->window) &&
           (window_place_is_auto(chosen->position) ||
            window_place_equal(state.place, chosen->position));
}

// Returns whether the window has stayed as it was last seen for long enough to be believed.
static bool look_at(Preferences *preferences, const Window *window, int64_t now) {
    const WindowState state = window_state(window);
    if (!same_state(state, preferences->seen)) {
        preferences->seen = state;
        preferences->seen_since = now;
    }
    if (preferences->settled.size.width == 0) {
        preferences->settled = state;
    }
    return state.size.width > 0 && now - preferences->seen_since >= SETTLING_TIME;
}

// A new window has yet to be maximised, and some desktops forget what one was like before full
// screen.
static void finish_placing(Preferences *preferences, const Window *window, int64_t now) {
    if (!is_as_chosen(preferences->seen, &preferences->shown)) {
        window_place(window, &preferences->shown);
    }
    preferences->seen_since = now;
    preferences->placing = false;
}

static void follow_dragging(Preferences *preferences) {
    const WindowState state = preferences->seen;
    DisplaySettings *display = &preferences->settings.display;
    take_state(display, preferences->settled, state);
    if (!preferences->size_given) {
        copy_changes(&preferences->shown, display, &preferences->kept);
    }
    preferences->shown = *display;
    preferences->settled = state;
}

static void follow_choices(Preferences *preferences, const Window *window) {
    DisplaySettings *chosen = &preferences->settings.display;
    if (!window_size_equal(chosen->window, preferences->shown.window)) {
        chosen->position = WINDOW_PLACE_AUTO;
        chosen->maximised = false;
        preferences->kept.maximised = false;
    }
    copy_changes(&preferences->shown, chosen, &preferences->kept);
    preferences->placing |= preferences->shown.fullscreen && !chosen->fullscreen;
    window_change(window, &preferences->shown, chosen);
    preferences->shown = *chosen;
}

void preferences_follow(Preferences *preferences, const Window *window, App *app, int64_t now) {
    follow_choices(preferences, window);
    const bool steady = look_at(preferences, window, now);
    if (steady && preferences->placing) {
        finish_placing(preferences, window, now);
    } else if (steady && !same_state(preferences->seen, preferences->settled)) {
        follow_dragging(preferences);
    }
    Settings kept = preferences->settings;
    kept.display = preferences->kept;
    settings_file_keep(preferences->file, &kept);
    report_trouble(preferences);
    app->ui.display = window_display_size(window);
    if (preferences->mistakes.count > 0) {
        preferences->complaint = complaint_text(&preferences->mistakes);
        preferences->mistakes.count = 0;
    }
    if (preferences->complaint.text[0] != '\0' && app->ui.message_left <= 0) {
        ui_tell(&app->ui, preferences->complaint);
        preferences->complaint = (Phrase){""};
    }
}
