// Files and folders on Windows.
#include "win32.h"

#include <errno.h>
#include <string.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// INVALID_HANDLE_VALUE, without its cast of a number to a pointer.
static bool is_open(HANDLE file) {
    return (intptr_t)file != -1;
}

// A folder too, and with no access to what it holds.
static HANDLE open_to_ask(const char *path, DWORD flags) {
    return CreateFileW(win32_path(path).text, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                       flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static int64_t unix_seconds(FILETIME time) {
    const int64_t from_1601_to_1970 = 11644473600;
    return (int64_t)(join_halves(time.dwHighDateTime, time.dwLowDateTime) / 10000000) -
           from_1601_to_1970;
}

static FileFacts facts_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about = {0};
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    const bool folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (FileFacts){
        .ordinary = on_disk && !folder,
        .folder = folder,
        .size = join_halves(about.nFileSizeHigh, about.nFileSizeLow),
        .changed_at = unix_seconds(about.ftLastWriteTime),
        .changed_nanoseconds = (int64_t)(join_halves(about.ftLastWriteTime.dwHighDateTime,
                                                     about.ftLastWriteTime.dwLowDateTime) %
                                         10000000 * 100),
        .volume = about.dwVolumeSerialNumber,
        .number = join_halves(about.nFileIndexHigh, about.nFileIndexLow),
    };
}

bool system_examine(const char *path, FileFacts *facts) {
    HANDLE file = open_to_ask(path, 0);
    if (!is_open(file)) {
        return win32_fail(GetLastError());
    }
    *facts = facts_of(file);
    CloseHandle(file);
    return true;
}

bool system_examine_standard_output(FileFacts *facts) {
    *facts = facts_of(GetStdHandle(STD_OUTPUT_HANDLE));
    return true;
}

// Files that are kept in the cloud are reparse points too.
static bool is_link(const char *path) {
    HANDLE file = open_to_ask(path, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO about = {0};
    if (is_open(file)) {
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about);
        CloseHandle(file);
    }
    return (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           about.ReparseTag == IO_REPARSE_TAG_SYMLINK;
}

// From \\?\C:\a to C:\a, and from \\?\UNC\server\a to \\server\a.
static const wchar_t *usual_spelling(WidePath *path) {
    if (wcsncmp(path->text, L"\\\\?\\UNC\\", 8) != 0) {
        return path->text + 4;
    }
    path->text[6] = L'\\';
    return path->text + 6;
}

static bool final_path(const char *path, char *target, size_t size) {
    HANDLE file = open_to_ask(path, 0);
    if (!is_open(file)) {
        return win32_fail(GetLastError());
    }
    WidePath end;
    const DWORD length = GetFinalPathNameByHandleW(file, end.text, COUNT_OF(end.text), 0);
    CloseHandle(file);
    return length > 0 && length < COUNT_OF(end.text) &&
           win32_to_utf8(usual_spelling(&end), target, size);
}

bool system_real_path(const char *path, Path *real) {
    if (!final_path(path, real->text, sizeof real->text)) {
        return false;
    }
    system_use_slashes(real);
    return true;
}

// The full name has lost any dots and spaces at its end, which Windows ignores.
void system_spell_plainly(Path *path) {
    WidePath full;
    Path plain;
    const DWORD length =
        GetFullPathNameW(win32_path(path->text).text, COUNT_OF(full.text), full.text, NULL);
    if (length > 0 && length < COUNT_OF(full.text) &&
        win32_to_utf8(CharLowerW(full.text), plain.text, sizeof plain.text)) {
        *path = plain;
        system_use_slashes(path);
    }
}

// Windows gives only the end of a chain of links, and so a link to nothing counts as no link.
bool system_read_link(const char *path, char *target, size_t size) {
    return is_link(path) && final_path(path, target, size);
}

// Opening it is the one test that heeds both the read-only mark and the access list.
bool system_may_write(const char *path) {
    HANDLE file = CreateFileW(win32_path(path).text, FILE_WRITE_DATA, SHARE_ALL, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!is_open(file)) {
        return GetLastError() == ERROR_SHARING_VIOLATION || win32_fail(GetLastError());
    }
    CloseHandle(file);
    return true;
}

bool system_make_folder(const char *path) {
    return CreateDirectoryW(win32_path(path).text, NULL) || win32_fail(GetLastError());
}

bool system_list(const char *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    Path pattern;
    if (!path_join(&pattern, folder, "*", &(Error){0})) {
        return win32_fail(ERROR_FILENAME_EXCED_RANGE);
    }
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(win32_path(pattern.text).text, &entry);
    if (!is_open(listing)) {
        return win32_fail(GetLastError());
    }
    do {
        char name[3 * MAX_PATH];
        if (win32_to_utf8(entry.cFileName, name, sizeof name)) {
            visit(context, name);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

FILE *system_open_to_read(const char *path) {
    return _wfopen(win32_path(path).text, L"rb");
}

FILE *system_open_to_write(const char *path) {
    return _wfopen(win32_path(path).text, L"wb");
}

static HANDLE create_new(const char *path) {
    return CreateFileW(win32_path(path).text, GENERIC_WRITE, 0, NULL, CREATE_NEW,
                       FILE_ATTRIBUTE_NORMAL, NULL);
}

bool system_claim(const char *path) {
    HANDLE file = create_new(path);
    if (!is_open(file)) {
        return win32_fail(GetLastError());
    }
    CloseHandle(file);
    return true;
}

static HANDLE create_draft(Path *draft) {
    enum { DIGITS = 6 };
    char *ending = draft->text + strlen(draft->text) - DIGITS;
    for (unsigned number = GetCurrentThreadId();; number++) {
        snprintf(ending, DIGITS + 1, "%06x", number & 0xffffff);
        HANDLE file = create_new(draft->text);
        if (is_open(file) || GetLastError() != ERROR_FILE_EXISTS) {
            return file;
        }
    }
}

static bool write_all(HANDLE file, const char *bytes, size_t size) {
    for (DWORD written = 0; size > 0; bytes += written, size -= written) {
        if (!WriteFile(file, bytes, size < MAXDWORD ? (DWORD)size : MAXDWORD, &written, NULL)) {
            return false;
        }
    }
    return true;
}

bool system_write_draft(Path *draft, const char *model, const void *bytes, size_t size) {
    (void)model; // a file takes its permissions from its folder
    HANDLE file = create_draft(draft);
    if (!is_open(file)) {
        return win32_fail(GetLastError());
    }
    const bool written =
        (write_all(file, bytes, size) && FlushFileBuffers(file)) || win32_fail(GetLastError());
    CloseHandle(file);
    if (!written) {
        system_remove(draft->text);
    }
    return written;
}

// It fails while a virus scanner or another copy of the game is reading either file.
bool system_rename(const char *from, const char *to) {
    enum { TRIES_MAX = 50, PAUSE_MS = 10 };
    for (int tries = 1; !MoveFileExW(win32_path(from).text, win32_path(to).text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        const DWORD code = GetLastError();
        if (tries == TRIES_MAX ||
            (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) {
            return win32_fail(code);
        }
        Sleep(PAUSE_MS);
    }
    return true;
}

void system_remove(const char *path) {
    DeleteFileW(win32_path(path).text);
}

// Windows cannot lock a folder, so the lock is to have a hidden file in it open and unshared.
bool system_try_lock_folder(const char *folder, intptr_t *handle) {
    FileFacts facts = {0};
    Path path;
    if (!system_examine(folder, &facts)) {
        return false;
    }
    if (!facts.folder) {
        return win32_fail(ERROR_DIRECTORY);
    }
    if (!path_join(&path, folder, ".lock", &(Error){0})) {
        return win32_fail(ERROR_FILENAME_EXCED_RANGE);
    }
    return system_try_lock_file(path.text, handle);
}

bool system_try_lock_file(const char *path, intptr_t *handle) {
    HANDLE file = CreateFileW(win32_path(path).text, GENERIC_READ, 0, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN, NULL);
    if (!is_open(file) && GetLastError() == ERROR_SHARING_VIOLATION) {
        errno = EWOULDBLOCK;
        return false;
    }
    *handle = (intptr_t)file;
    return true;
}

void system_unlock(intptr_t handle) {
    HANDLE file = (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
    if (is_open(file)) {
        CloseHandle(file);
    }
}
