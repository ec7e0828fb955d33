// Every screen, and what each is handed. It borrows all of that. Only routes.c makes most of them.
#pragma once

#include "names.h"
#include "screens/live_game.h"

Screen *title_screen(Ui *ui, const GameData *data, const SaveQueue *saves);
Screen *attract_screen(Ui *ui, const GameData *data, const SaveQueue *saves);
Screen *difficulty_screen(const GameData *data, const SaveQueue *saves);
Screen *help_screen(const GameData *data);
Screen *credits_screen(const GameData *data);
Screen *mixer_screen(const GameData *data, const SaveQueue *saves);
Screen *challenge_screen(const GameData *data, const SaveQueue *saves);

// Changes the name if the player gives a good one.
Screen *naming_screen(const Ui *ui, Phrase title, Name *name);

Screen *awards_screen(const GameData *data, const AwardBests *bests);
Screen *dressing_room_screen(const Awards *awards, SaveQueue *saves);
Screen *guest_book_screen(const GuestBook *book, const AwardBests *bests);
Screen *scrapbook_screen(const Deck *deck, const Scrapbook *book);
Screen *history_screen(const GameData *data, const SaveQueue *saves, TableId table);

// Opens on that table, and marks the run if it is there.
Screen *scores_screen(const GameData *data, const SaveQueue *saves, TableId table,
                      int64_t marked_run);

Screen *profiles_screen(const GameData *data, SaveQueue *saves);

// For NO_PROFILE it makes a new one. `saved` becomes the profile's id if the player saves it.
Screen *profile_editor_screen(const Ui *ui, const GameData *data, SaveQueue *saves, int64_t profile,
                              int64_t *saved);

// The lobbies.
Screen *tour_map_screen(const Tour *tour, const TourProgress *progress, Plan plan);
Screen *extras_screen(const GameData *data, const SaveQueue *saves, Plan plan);
Screen *couch_screen(Ui *ui, const GameData *data, SaveQueue *saves, Plan plan);
Screen *daily_screen(const Ui *ui, const GameData *data, const SaveQueue *saves, Plan plan);
Screen *practice_screen(const GameData *data, const DrillTally *tally, Plan plan);

// Opens on the plan's level if it has one, and otherwise on the last that was played.
Screen *managers_screen(const Ui *ui, const GameData *data, const SaveQueue *saves, Plan plan);

// Opens on the entry with that path or that table's id, if there is one.
Screen *house_rules_screen(const GameData *data, const SaveQueue *saves, const char *wanted);

// Before the plan's night. `game` is the one that it goes on with, or zeroed for a new one.
Screen *briefing_screen(Ui *ui, const Tour *tour, const TourProgress *progress, Plan plan,
                        UnfinishedGame game);

Screen *tutorial_screen(Ui *ui, const GameData *data, SaveQueue *saves, AwardNotices *awards,
                        Plan plan, bool then_play);
Screen *play_screen(LiveGame *game);

typedef enum { PAUSE_ASKED, PAUSE_FOCUS_LOST, PAUSE_PAD_LOST } PauseCause;
typedef enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_END } PauseAnswer;

// The answer is written when the screen closes.
Screen *pause_screen(PauseCause cause, const Runner *runner, PauseAnswer *answer);

// After a night of a Residency the landlord calls, and then, if there is another, the player shops.
Screen *rent_day_screen(LiveGame *game);
Screen *office_screen(LiveGame *game);
Screen *office_menu_screen(LiveGame *game);

// After each round of a match.
Screen *match_report_screen(LiveGame *game);

Screen *night_report_screen(LiveGame *game);
Screen *performance_screen(Ui *ui, const Headliner *star);
Screen *game_over_screen(LiveGame *game, bool door_just_closed);
Screen *initials_screen(LiveGame *game);
Screen *ending_screen(Ui *ui, const GameData *data);

// Takes the replay, and frees it if it does not verify or its cats cannot be drawn. `log` may be
// NULL.
Screen *replay_screen(Ui *ui, const GameData *data, Replay *replay, SaveQueue *log, Error *error);

// Both take the replay, unless it does not verify. `entry` is zeroed for one that is in no table.
Screen *run_report_screen(const GameData *data, Replay *replay, const ScoreEntry *entry,
                          Error *error);
Screen *share_screen(Ui *ui, const GameData *data, const SaveQueue *saves, Replay *replay,
                     Error *error);

Screen *options_screen(Settings *settings, SaveQueue *saves);
Screen *controls_screen(const Ui *ui, Bindings *bindings, Hardware hardware);
Screen *shared_keyboard_screen(HalfKeys *halves);

typedef struct {
    Phrase title;
    Phrase consequence;
    Phrase no;
    Phrase yes;
    void (*answer)(Ui *ui, void *context, bool yes); // not called if the player backs out
    void *context;
} Question;

Screen *question_screen(Question question);
