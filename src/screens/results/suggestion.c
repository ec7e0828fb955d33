#include "suggestion.h"

enum { SHAKY_PERCENT = 80, SHAKY_CALLS = 8 };

static Suggestion mode_suggested(const LiveGame *game, const Mode *mode, Phrase label,
                                 Phrase reason) {
    return (Suggestion){
        label, reason, {TO_LOBBY, .plan = {mode, .difficulty = game->saves->habits.difficulty}}};
}

static bool is_untried(const LiveGame *game, const Mode *mode, TableId table) {
    return live_game_playthrough(game)->setup.mode != mode &&
           records_best(&game->saves->records, table).score == 0;
}

// Past the middle one of the house's cats, with a harder difficulty still to try.
static bool has_outgrown(const LiveGame *game) {
    const Playthrough *playthrough = live_game_playthrough(game);
    const PlaythroughSetup *setup = &playthrough->setup;
    const Rivals *rivals = &game->data->rivals;
    return setup->mode->rival_score && !setup->mode->one_difficulty &&
           setup->difficulty < DIFFICULTY_HARD && rivals->count > 0 &&
           playthrough_totals(playthrough).score >
               setup->mode->rival_score(&rivals->items[rivals->count / 2], setup->difficulty) &&
           records_best(&game->saves->records, table_id(setup->mode, setup->difficulty + 1, false))
                   .score == 0;
}

Suggestion suggestion_after(const LiveGame *game) {
    const Playthrough *playthrough = live_game_playthrough(game);
    const PlaythroughSetup *setup = &playthrough->setup;
    const SaveQueue *saves = game->saves;
    const Totals totals = playthrough_totals(playthrough);
    const int stars = tour_most_stars(&saves->progress.tour);
    if (!setup->mode->coaches && totals.calls >= SHAKY_CALLS &&
        accuracy_percent(totals.right_calls, totals.calls) < SHAKY_PERCENT) {
        return mode_suggested(game, &practice_mode, phrase("Try Practice"),
                              phrase("Practice has no drain, and explains every call."));
    }
    if (setup->mode->coaches) {
        return (Suggestion){phrase("Try Classic"),
                            phrase("Now do it with the meter running."),
                            {TO_START, .plan = {&classic_mode, .difficulty = setup->difficulty}}};
    }
    if (has_outgrown(game)) {
        const Difficulty harder = setup->difficulty + 1;
        return (Suggestion){phrase("Try %s", difficulty_name(harder)),
                            phrase("You're ready for a busier night."),
                            {TO_START, .plan = {setup->mode, .difficulty = harder}}};
    }
    if (stars == 0 && !setup->mode->has_nights) {
        return mode_suggested(game, &tour_mode, phrase("Try the Tour"),
                              phrase("The Tour brings a new twist every night."));
    }
    if (!save_queue_has_played(saves, SERIES_DAILY, daily_day(game->ui->unix_time))) {
        return mode_suggested(game, &daily_mode, phrase("Today's Daily"),
                              phrase("Today's Daily has three medals going."));
    }
    if (is_untried(game, &residency_mode, table_id_for_level(&residency_mode, 1, false))) {
        return mode_suggested(game, &residency_mode, phrase("The Residency"),
                              phrase("Fancy running the place? Try the Residency."));
    }
    if (is_untried(game, &after_hours_mode,
                   table_id(&after_hours_mode, DIFFICULTY_NORMAL, false))) {
        return mode_suggested(game, &after_hours_mode, phrase("After Hours"),
                              phrase("The big scores are in After Hours."));
    }
    if (saves->household.rivalry_count == 0) {
        return mode_suggested(game, &versus_mode, phrase("Double Door"),
                              phrase("Take on a friend or a house cat in Double Door."));
    }
    return stars < 3 * NIGHTS ? mode_suggested(game, &tour_mode, phrase("The Tour"),
                                               phrase("The Tour still has stars for you."))
                              : mode_suggested(game, &house_mode, phrase("House rules"),
                                               phrase("Seen it all? Mix some house rules."));
}
