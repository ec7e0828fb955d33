#include "save/export.h"

#include "base/player_folders.h"
#include "base/system.h"
#include "records/columns.h"
#include "records/replay_shelf.h"
#include "records/travel.h"
#include "save/kept_replays.h"
#include "save/replay_file.h"
#include "save/settings_text.h"
#include "save/unfinished.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// An export is a copy of the records with this table added. The settings are in the folder "".
#define FILES_TABLE "CREATE TABLE files (folder TEXT, name TEXT, bytes BLOB)"

typedef struct {
    const char *data_folder;
    const Namesakes *namesakes;
    const char *folder; // of the file in hand
} Import;

// One kind of file that travels.
typedef struct {
    const char *folder;
    const char *extension;
    bool (*take)(const Import *import, Document file, Error *error);
} Shelf;

static bool take_beside_ours(const Import *import, Document file, Error *error) {
    Path folder;
    Path stem;
    const char *extension = strrchr(file.name, '.');
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)(extension - file.name), file.name);
    return path_join(&folder, import->data_folder, import->folder, error) &&
           file_add(folder.text, stem.text, extension, file, &(Path){0}, error);
}

// No ticks pass in the office, but choices are made there.
static bool goes_further(const Replay *one, const Replay *other) {
    return one->claim.ticks != other->claim.ticks ? one->claim.ticks > other->claim.ticks
                                                  : one->moves.count > other->moves.count;
}

// Of two recordings of one game, the one that has gone further stands.
static bool is_ahead_of(const Replay *replay, const char *path) {
    Replay *ours = replay_file_read(path, &(Error){0});
    const bool ahead = ours ? replay && goes_further(replay, ours) : !file_exists(path);
    replay_free(ours);
    return ahead;
}

// The path is made from the number in the name, so no name can lead out of the folder.
static bool take_kept_replay(const Import *import, Document file, Error *error) {
    const char *digits = strchr(file.name, '-');
    Path path;
    if (!(digits ? kept_replay_path(&path, import->data_folder,
                                    (int64_t)strtoull(digits + 1, NULL, 16), error)
                 : kept_replay_last_path(&path, import->data_folder, error))) {
        return false;
    }
    if (strcmp(path_file_name(path.text), file.name) != 0) { // the player put it there
        return take_beside_ours(import, file, error);
    }
    Replay *replay = digits ? replay_decode(file, &(Error){0}) : NULL;
    const bool taken =
        !is_ahead_of(replay, path.text) || (folder_make(path_folder(path.text).text, error) &&
                                            file_replace(path.text, file.bytes, file.size, error));
    replay_free(replay);
    return taken;
}

// One that cannot be read goes in as it is, and the next launch says what is wrong with it.
static bool take_unfinished(const Import *import, Document file, Error *error) {
    const int64_t id = (int64_t)strtoull(file.name, NULL, 16);
    Replay *replay = replay_decode(file, &(Error){0});
    Bytes bytes = {0};
    Lock lock = {0};
    bool taken = true;
    if (is_ahead_of(replay, unfinished_path(import->data_folder, id).text)) {
        for (int i = 0; replay && i < replay->setup.player_count; i++) {
            Player *player = &replay->setup.players[i];
            player->profile = namesakes_our_id(import->namesakes, player->profile);
        }
        if (!replay) {
            bytes_put(&bytes, file.bytes, file.size);
        }
        taken = (!replay || replay_encode(replay, &bytes, error)) &&
                unfinished_write(import->data_folder, id, &lock, &bytes, error);
    }
    lock_release(&lock);
    bytes_free(&bytes);
    replay_free(replay);
    return taken;
}

static const Shelf shelves[] = {
    {REPLAYS_FOLDER_NAME, ".replay", take_kept_replay},
    {UNFINISHED_FOLDER_NAME, ".replay", take_unfinished},
    {HOUSE_FOLDER_NAME, ".ini", take_beside_ours},
    {HOUSE_FOLDER_NAME, ".txt", take_beside_ours},
    {SHARED_FOLDER_NAME, ".replay", take_beside_ours},
    {SHARED_FOLDER_NAME, ".png", take_beside_ours},
    {"po", ".po", take_beside_ours},
};

static bool belongs_on(const Shelf *shelf, const char *name) {
    return name[0] != '.' && path_has_extension(name, shelf->extension);
}

static bool pack(Database *export, const char *folder, Document file, Error *error) {
    sqlite3_stmt *insert = database_prepare(export, "INSERT INTO files VALUES (?, ?, ?)", error);
    if (insert) {
        sqlite3_bind_text(insert, 1, folder, -1, SQLITE_STATIC);
        sqlite3_bind_text(insert, 2, file.name, -1, SQLITE_STATIC);
        sqlite3_bind_blob64(insert, 3, file.bytes, file.size, SQLITE_STATIC);
        sqlite3_step(insert);
    }
    return insert && database_finish(export, insert, error);
}

typedef struct {
    Database *export;
    const Shelf *shelf;
    Path folder;
    bool failed;
    Error *error;
} Packing;

static void pack_named(void *context, const char *name) {
    Packing *packing = context;
    File file = {0};
    FileFacts facts;
    Path path;
    if (!packing->failed && belongs_on(packing->shelf, name) &&
        path_join(&path, packing->folder.text, name, packing->error) &&
        system_examine(path.text, &facts) && facts.ordinary) {
        packing->failed = !file_read(&file, path.text, EXPORT_BYTES_MAX, packing->error) ||
                          !pack(packing->export, packing->shelf->folder,
                                (Document){name, file.bytes, file.size}, packing->error);
    }
    file_free(&file);
}

static bool pack_shelf(Database *export, const char *data_folder, const Shelf *shelf,
                       Error *error) {
    Packing packing = {export, shelf, .error = error};
    return path_join(&packing.folder, data_folder, shelf->folder, error) &&
           (system_list(packing.folder.text, pack_named, &packing) || errno == ENOENT ||
            error_set(error, "%s: %s", packing.folder.text, strerror(errno))) &&
           !packing.failed;
}

static bool check_size(uint64_t size, Error *error) {
    return size <= EXPORT_BYTES_MAX ||
           error_set(error, "an export holds at most %d MB", EXPORT_BYTES_MAX >> 20);
}

static bool serialise(Database *export, Bytes *bytes, Error *error) {
    sqlite3_int64 size = 0;
    unsigned char *data = sqlite3_serialize(export->handle, "main", &size, 0);
    if (data) {
        bytes_put(bytes, data, (size_t)size);
    }
    sqlite3_free(data);
    return data && !bytes->failed ? check_size(bytes->size, error)
                                  : error_set(error, "out of memory");
}

static bool check_home(const char *data_folder, Error *error) {
    return data_folder[0] != '\0' || error_set(error, "there is no home folder to save in");
}

bool export_make(const char *data_folder, const Settings *settings, Bytes *bytes, Error *error) {
    Database export = {0};
    Bytes text = {0};
    *bytes = (Bytes){0};
    bool made = check_home(data_folder, error) && records_copy_out(data_folder, &export, error) &&
                database_run(&export, "DROP TABLE IF EXISTS files;" FILES_TABLE, error) &&
                settings_text_write(settings, &text, error) &&
                pack(&export, "", bytes_document(&text, SETTINGS_FILE_NAME), error);
    for (int i = 0; made && i < COUNT_OF(shelves); i++) {
        made = pack_shelf(&export, data_folder, &shelves[i], error);
    }
    made = made && serialise(&export, bytes, error);
    bytes_free(&text);
    database_close(&export);
    return made;
}

bool export_recognise(const char *path) {
    return path_has_extension(path, EXPORT_EXTENSION) ||
           file_starts_with(path, DATABASE_SIGNATURE, sizeof DATABASE_SIGNATURE);
}

// Theirs, with our own changes made over them.
static bool take_settings(Document file, Settings *settings, Error *error) {
    const Settings usual = settings_default();
    const DisplaySettings ours = settings->display;
    Bytes both = {0};
    const bool taken = settings_text_update(file, &usual, settings, &both, error);
    if (taken) {
        SettingsComplaints complaints;
        settings_text_read(bytes_document(&both, file.name), settings, &complaints);
        const LanguageCode language = settings->display.language;
        settings->display = ours;
        settings->display.language = language;
    }
    bytes_free(&both);
    return taken;
}

static bool unpack(const Import *import, sqlite3_stmt *row, Settings *settings, Error *error) {
    const char *folder = column_text(row, 0);
    const char *bytes = column_text(row, 2);
    const Document file = {column_text(row, 1), bytes, (size_t)sqlite3_column_bytes(row, 2)};
    for (const Shelf *shelf = shelves; shelf < shelves + COUNT_OF(shelves); shelf++) {
        if (strcmp(folder, shelf->folder) == 0 && belongs_on(shelf, file.name)) {
            return shelf->take(&(Import){import->data_folder, import->namesakes, shelf->folder},
                               file, error);
        }
    }
    return folder[0] != '\0' || take_settings(file, settings, error);
}

static bool unpack_all(const Import *import, Database *export, Settings *settings, Error *error) {
    int64_t has_files = 0;
    if (!database_ask(export, "SELECT count(*) FROM sqlite_master WHERE sql = '" FILES_TABLE "'",
                      &has_files, error)) {
        return false;
    }
    sqlite3_stmt *row =
        has_files ? database_prepare(export, "SELECT folder, name, bytes FROM files", error) : NULL;
    bool taken = row || !has_files;
    while (row && taken && sqlite3_step(row) == SQLITE_ROW) {
        taken = unpack(import, row, settings, error);
    }
    return (!row || database_finish(export, row, error)) && taken;
}

static bool check_file(const char *path, Error *error) {
    FileFacts facts;
    const bool fit = (system_examine(path, &facts) || error_set(error, "%s", strerror(errno))) &&
                     check_size(facts.size, error) &&
                     (file_starts_with(path, DATABASE_SIGNATURE, sizeof DATABASE_SIGNATURE) ||
                      error_set(error, "not this game's records"));
    return fit || error_locate(error, path, 0);
}

bool export_import(const char *path, const char *data_folder, Settings *settings, Upkeep *upkeep,
                   Error *error) {
    Database export = {0};
    Namesakes namesakes;
    Path source;
    int new_runs = 0;
    const Import import = {data_folder, &namesakes, ""};
    const bool taken =
        check_home(data_folder, error) && check_file(path, error) &&
        path_join(&source, "", path, error) &&
        database_open_to_read(&export, &source, PATIENCE_MS, error) &&
        records_take_in(data_folder, &export, &namesakes, &new_runs, upkeep, error) &&
        unpack_all(&import, &export, settings, error);
    database_close(&export);
    if (taken) {
        Error sentence;
        error_set(&sentence, "The import is done. Runs that were new here: %d.", new_runs);
        messages_add(&upkeep->messages, &sentence);
    }
    return taken;
}
