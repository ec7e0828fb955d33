#include "save/unfinished.h"

#include "base/language.h"
#include "base/system.h"
#include "playthrough/runner.h"
#include "records/game_rows.h"
#include "save/replay_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define GAME ".replay"
#define LOCK ".lock"

// A file can be a write behind the records. One that is further behind is an old copy put back.
enum { BEHIND_TICKS_MAX = TICK_RATE };

// It is empty if it would be too long, and then no use of it succeeds.
static Path path_of(const char *data_folder, int64_t id, const char *ending) {
    char name[64];
    Path path;
    snprintf(name, sizeof name, UNFINISHED_FOLDER_NAME "/%016" PRIx64 "%s", (uint64_t)id, ending);
    return path_join(&path, data_folder, name, &(Error){0}) ? path : (Path){""};
}

Path unfinished_path(const char *data_folder, int64_t id) {
    return path_of(data_folder, id, GAME);
}

// Looking at a game locks it for a moment. So lookers take turns, and a game that one of them finds
// locked is in play. One whose turn does not come goes ahead, and may miss a game.
static Lock wait_for_turn(const char *data_folder) {
    Lock turn;
    folder_lock(&turn, path_folder(unfinished_path(data_folder, 0).text).text, PATIENCE_MS,
                &(Error){0});
    return turn;
}

static bool lock_game(Lock *lock, const char *data_folder, int64_t id, Error *error) {
    return file_lock(lock, path_of(data_folder, id, LOCK).text, 0, error);
}

bool unfinished_write(const char *data_folder, int64_t id, Lock *lock, const Bytes *replay,
                      Error *error) {
    const Path path = unfinished_path(data_folder, id);
    return (lock->held || (folder_make(path_folder(path.text).text, error) &&
                           lock_game(lock, data_folder, id, error))) &&
           file_replace(path.text, replay->data, replay->size, error);
}

static bool is_spent(const GameState *state, const Playthrough *playthrough) {
    return state->ended || playthrough_totals(playthrough).ticks + BEHIND_TICKS_MAX < state->ticks;
}

Replay *unfinished_claim(const char *data_folder, int64_t id, Lock *lock, Error *error) {
    const Path path = unfinished_path(data_folder, id);
    GameState state = {.id = id};
    Playthrough playthrough;
    Lock turn = wait_for_turn(data_folder);
    const bool locked =
        (file_exists(path.text) || error_set(error, "it has been finished since")) &&
        lock_game(lock, data_folder, id, error);
    lock_release(&turn);
    if (!locked) {
        return NULL;
    }
    game_state_read(data_folder, &state, &(Error){0});
    Replay *replay = replay_file_read(path.text, error);
    if (replay && replay_verify(replay, &playthrough, error) &&
        ((playthrough.phase != PHASE_OVER && !is_spent(&state, &playthrough)) ||
         error_set(error, "it has been finished since"))) {
        return replay;
    }
    replay_free(replay);
    lock_release(lock);
    return NULL;
}

const UnfinishedGame *unfinished_in_place(const UnfinishedGames *games, TableId place) {
    const UnfinishedGame *longest = NULL;
    for (int i = 0; i < games->count; i++) {
        const UnfinishedGame *game = &games->items[i];
        if (strcmp(game->place.text, place.text) == 0 &&
            (!longest || game->totals.ticks > longest->totals.ticks)) {
            longest = game;
        }
    }
    return longest;
}

const UnfinishedGame *unfinished_of_mode(const UnfinishedGames *games, const Mode *mode,
                                         Difficulty difficulty) {
    for (int i = 0; i < games->count; i++) {
        const UnfinishedGame *game = &games->items[i];
        if (game->ranked && game->mode == mode &&
            (difficulty == DIFFICULTY_COUNT || game->difficulty == difficulty)) {
            return game;
        }
    }
    return NULL;
}

void unfinished_keep_own(UnfinishedGames *games, int64_t profile) {
    int kept = 0;
    for (int i = 0; i < games->count; i++) {
        if (games->items[i].owner == profile || games->items[i].owner == NO_PROFILE) {
            games->items[kept++] = games->items[i];
        }
    }
    games->count = kept;
}

typedef struct {
    const char *data_folder;
    const Rulebook *rulebook; // or NULL
    Newcomer newcomer;
    UnfinishedGames *games;
    Upkeep *upkeep;
} Gathering;

static UnfinishedGame describe(const Playthrough *playthrough, int64_t id, const FileFacts *facts) {
    const PlaythroughSetup *setup = &playthrough->setup;
    const bool choosing = playthrough->phase == PHASE_CHOOSING;
    return (UnfinishedGame){
        .id = id,
        .saved_at =
            (int64_t)((uint64_t)facts->changed_at * 1000000000U) + facts->changed_nanoseconds,
        .place = unfinished_place(setup, playthrough->assisted),
        .mode = setup->mode,
        .difficulty = setup->difficulty,
        .house_rules = setup->house_rules,
        .day = setup->day,
        .ranked = setup_is_ranked(setup),
        .mid_round = !choosing && playthrough->doors[0].state.tick > 0,
        .night = playthrough_night(playthrough) + choosing,
        .round = playthrough->round + choosing,
        .level = setup->level,
        .has_office = setup_has_office(setup),
        .in_office = choosing && setup_has_office(setup),
        .totals = playthrough_totals(playthrough),
        .owner = unfinished_owner(setup),
    };
}

static bool displaces(const Newcomer *newcomer, const UnfinishedGame *game) {
    return game->id != newcomer->id && game->owner == newcomer->owner &&
           game->saved_at <= newcomer->seen_until &&
           strcmp(game->place.text, newcomer->place.text) == 0;
}

static void list(UnfinishedGames *games, const UnfinishedGame *game) {
    int place = games->count;
    games->count = int_min(games->count + 1, UNFINISHED_MAX);
    for (; place > 0 && games->items[place - 1].saved_at < game->saved_at; place--) {
        if (place < UNFINISHED_MAX) {
            games->items[place] = games->items[place - 1];
        }
    }
    if (place < UNFINISHED_MAX) {
        games->items[place] = *game;
    }
}

// Returns whether the records now have all that they should of it.
static bool enter(const Gathering *gathering, const Playthrough *playthrough,
                  const GameState *state, const File *file, int64_t saved_at, bool ends) {
    RecordChange changes[GAME_CHANGES_MAX];
    const int count = game_changes(playthrough, state->id, saved_at,
                                   (ReplayBytes){file->bytes, file->size}, changes);
    RunRecord *run = &changes[0].run;
    const bool is_ahead = playthrough_ticks(playthrough) > 0 && run->ticks > state->ticks;
    if (!is_ahead && playthrough->phase != PHASE_OVER) {
        *run = (RunRecord){.entry.run_id = state->id}; // its entry stands, or has been cleared
    }
    run->unfinished = !ends;
    return !(is_ahead || ends) || records_save(gathering->data_folder, changes, count,
                                               gathering->upkeep, &(Error){0}) != SAVE_FAILED;
}

static void set_aside(const Gathering *gathering, int64_t id, const Error *cause) {
    const Path aside = path_of(gathering->data_folder, id, GAME ".damaged");
    Error sentence;
    if (file_move(unfinished_path(gathering->data_folder, id).text, aside.text,
                  &gathering->games->obstacle)) {
        error_set(&sentence, "An unfinished game cannot be continued, and is kept as %s: %s",
                  path_file_name(aside.text), cause->text);
        messages_add(&gathering->upkeep->messages, &sentence);
    }
}

static bool check_drawable(const Gathering *gathering, const Replay *replay, Error *error) {
    return !gathering->rulebook ||
           catalogues_deal_alike(replay->setup.catalogue, gathering->rulebook->catalogue) ||
           error_set(error, "its cats wear other things than those of these assets");
}

// Its lock is held. Records that cannot be read may be a newer release's, and so may the game.
static void gather(const Gathering *gathering, int64_t id, const File *file,
                   const FileFacts *facts) {
    GameState state = {.id = id};
    Playthrough playthrough;
    Error error;
    const bool known = game_state_read(gathering->data_folder, &state, &error);
    const Document document = {MESSAGE("its file"), file->bytes, file->size};
    Replay *replay = replay_decode(document, &error);
    if (!replay || !replay_verify(replay, &playthrough, &error)) {
        if (known && (replay || !replay_may_be_newer(document))) {
            set_aside(gathering, id, &error);
        } else {
            gathering->games->obstacle = error;
        }
    } else {
        UnfinishedGames *games = gathering->games;
        const UnfinishedGame game = describe(&playthrough, id, facts);
        const bool ends = playthrough.phase == PHASE_OVER || displaces(&gathering->newcomer, &game);
        games->seen_until = game.saved_at > games->seen_until ? game.saved_at : games->seen_until;
        if (is_spent(&state, &playthrough) ||
            (known && enter(gathering, &playthrough, &state, file, facts->changed_at, ends) &&
             ends)) {
            file_remove(file->path.text);
        } else if (playthrough.phase != PHASE_OVER &&
                   check_drawable(gathering, replay, &games->obstacle)) {
            list(games, &game);
        }
    }
    replay_free(replay);
}

static void visit(void *context, const char *name) {
    const Gathering *gathering = context;
    const int64_t id = (int64_t)strtoull(name, NULL, 16);
    const Path path = unfinished_path(gathering->data_folder, id);
    const Path lock_path = path_of(gathering->data_folder, id, LOCK);
    Lock lock;
    File file = {0};
    FileFacts facts;
    Error *obstacle = &gathering->games->obstacle;
    if (strcmp(name, path_file_name(path.text)) != 0 ||
        !path_check_writable(lock_path.text, obstacle) ||
        !lock_game(&lock, gathering->data_folder, id, &(Error){0})) {
        return;
    }
    if (system_examine(path.text, &facts) &&
        file_read(&file, path.text, REPLAY_BYTES_MAX, obstacle)) {
        gather(gathering, id, &file, &facts);
    }
    file_free(&file);
    lock_release(&lock);
    if (!file_exists(path.text)) {
        file_remove(lock_path.text);
    }
}

// Its earlier nights have no inputs, so they become totals that the replay only states.
static void take_in(const Gathering *gathering, Difficulty difficulty, const OldMarathon *old) {
    const Plan plan = {&marathon_mode, difficulty, .night = old->night};
    PlaythroughSetup setup;
    Runner runner;
    Bytes bytes;
    Lock lock = {0};
    Error *obstacle = &gathering->games->obstacle;
    if (!playthrough_set_up(&setup, &plan, gathering->rulebook, obstacle)) {
        return;
    }
    setup.stated = old->totals;
    setup.players[0].initials = old->name;
    runner_start(&runner, &setup);
    const Replay replay = runner_replay(&runner);
    if (replay_encode(&replay, &bytes, obstacle)) {
        unfinished_write(gathering->data_folder, old->id, &lock, &bytes, obstacle);
    }
    lock_release(&lock);
    bytes_free(&bytes);
}

void unfinished_gather(const char *data_folder, const Rulebook *rulebook, Newcomer newcomer,
                       UnfinishedGames *games, Upkeep *upkeep) {
    OldMarathon old[DIFFICULTY_COUNT] = {0};
    Gathering gathering = {data_folder, rulebook, newcomer, games, upkeep};
    const Error told = games->obstacle;
    Path folder;
    *games = (UnfinishedGames){0};
    if (data_folder[0] == '\0' ||
        !path_join(&folder, data_folder, UNFINISHED_FOLDER_NAME, &(Error){0})) {
        return;
    }
    Lock turn = wait_for_turn(data_folder);
    if (rulebook && old_marathons_read(data_folder, old, &(Error){0})) {
        for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
            if (old[each].id != 0 &&
                !file_exists(unfinished_path(data_folder, old[each].id).text)) {
                take_in(&gathering, each, &old[each]);
            }
        }
    }
    if (!system_list(folder.text, visit, &gathering) && errno != ENOENT && errno != ENOTDIR) {
        error_set(&games->obstacle, "%s: %s", folder.text, strerror(errno));
    }
    folder_sweep_drafts(folder.text);
    lock_release(&turn);
    if (games->obstacle.text[0] != '\0' && strcmp(games->obstacle.text, told.text) != 0) {
        Error sentence;
        error_set(&sentence, "An unfinished game cannot be continued for now: %s",
                  games->obstacle.text);
        messages_add(&upkeep->messages, &sentence);
    }
}
