// The game, from Inputs and elapsed time to a drawn frame. It knows no window and no clock, so the
// tests and the tools can play it as the program does.
#pragma once

#include "content/house_rules.h"
#include "playthrough/runner.h"
#include "save/award_tracker.h"
#include "screens/ledger.h"
#include "screens/stack.h"
#include "sound/sound.h"
#include "view/scene.h"

struct App {
    // Borrowed, and set by whoever makes the app.
    const GameData *data;
    Canvas *canvas;
    Sound *sound;
    Ledger *ledger;
    const char *asset_folder;
    Settings *settings; // screens change them, and whoever makes the app follows and saves them
    Rng rng;            // for seeds and run ids
    int64_t unix_time;  // kept up to date by whoever makes the app
    WindowSize display; // likewise
    Listener onlooker;  // hears every run that is shown; may be left zeroed

    Scene scene;
    Stack stack;
    AwardTracker awards;
    AwardNews unannounced; // those earned, until each has had its notice
    float award_age;       // seconds that the first of them has been shown
    HouseRules house;      // the last to be chosen from the shelf
    float curtain;         // from 1 at launch to 0; it rises once there is a whole frame to show
    float deaf_for;        // seconds
    float deaf_to_calls;   // seconds
    Phrase message;        // see app_tell
    float message_left;    // seconds
    Rumble rumble;         // asked for; whoever makes the app passes it on and clears it
    Tune club_tune;        // the last one played
};

// Show a first screen next, with stack_restart and stack_settle.
void app_start(App *app, const Awards *awards);

// Closes every screen, which ends and saves a run that is under way.
void app_finish(App *app);

// A pointer is in stage units here.
void app_take(App *app, const Input *input);
void app_update(App *app, int64_t nanoseconds);

// Between canvas_begin and presenting.
void app_draw(App *app);

// Saves and announces what the award tracker has just said.
void app_award(App *app, AwardNews news);

// The same for a measure of the player.
void app_note(App *app, Measure measure, int64_t value);

// The curtain falls while the new backdrops are made.
void app_set_look(App *app, Look look);

// Shows a line over whatever screen is up, for a few seconds.
void app_tell(App *app, Phrase message);

// Ignores the player for a second, and the call buttons for as long as they are still being
// hammered, so that the end of a run is never clicked away.
void app_ignore_leftover_presses(App *app);

static inline bool app_running(const App *app) {
    return app->stack.count > 0;
}
