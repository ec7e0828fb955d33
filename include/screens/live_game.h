// The one game that the player has in hand, from its first count-in to its last results screen. It
// records it, logs it, writes it to the disk as it goes, and hands each round to the records.
#pragma once

#include "content/game_data.h"
#include "playthrough/challenge.h"
#include "screens/award_notices.h"
#include "screens/run_display.h"
#include "view/report.h"

// It must not move.
typedef struct {
    // Borrowed, and the same for every game.
    Ui *ui;
    const GameData *data;
    SaveQueue *saves;
    AwardNotices *awards;

    Replay *
        ghost; // of the latest race; it outlasts the game, for another go, and is the app's to free

    int64_t id;          // 0 when there is no game
    const BotStyle *bot; // NULL when the player plays; a bot's game is never saved
    RunDisplay display;
    Deck deck; // that a continued game was begun with
    Moves moves;
    Bytes replay;     // as of the last save
    Report report;    // on this round
    DrillTally tally; // of calls that have not been saved
    bool has_file;
    bool round_saved;
    float unsaved_seconds;
} LiveGame;

// Both are for when there is no game. A continued one spends a pause.
void live_game_start(LiveGame *game, const PlaythroughSetup *setup, const BotStyle *bot);
bool live_game_continue(LiveGame *game, int64_t id, Error *error);

// Deals the next round, if the game is between two.
void live_game_deal(LiveGame *game);

// In the back office. It is on the disk within the moment. False if it is not on offer.
bool live_game_choose(LiveGame *game, Choice choice);

// At the end of a count-in.
void live_game_begin(LiveGame *game);

// The game's time may run slower than the player's.
void live_game_advance(LiveGame *game, int64_t game_nanoseconds, float seconds);

void live_game_pause(LiveGame *game);

// Ends it for good, keeping its score.
void live_game_leave(LiveGame *game);

// For one that is over, in its entry and its replay.
void live_game_sign(LiveGame *game, Initials initials);

// One that is not over is saved, to be continued. It does nothing when there is no game.
void live_game_close(LiveGame *game);

// Empty unless it is over, and has a code.
ChallengeCode live_game_code(const LiveGame *game);

Plan live_game_again(const LiveGame *game);
TableId live_game_table(const LiveGame *game);

static inline const Playthrough *live_game_playthrough(const LiveGame *game) {
    return &game->display.runner.playthrough;
}
