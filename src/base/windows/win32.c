#include "win32.h"

#include <errno.h>
#include <string.h>

WidePath win32_path(const char *path) {
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text,
                             COUNT_OF(wide.text))) {
        wide.text[0] = L'\0';
    }
    for (wchar_t *slash = wcschr(wide.text, L'/'); slash; slash = wcschr(slash, L'/')) {
        *slash = L'\\';
    }
    return wide;
}

bool win32_to_utf8(const wchar_t *wide, char *text, size_t size) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0 ||
           win32_fail(ERROR_FILENAME_EXCED_RANGE);
}

bool win32_fail(DWORD code) {
    errno = system_errno_for((int)code);
    return false;
}

int system_errno_for(int code) {
    switch (code) {
    case ERROR_SUCCESS:
        return 0;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

void system_use_slashes(Path *path) {
    for (char *slash = strchr(path->text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

static const char *skip_name(const char *text) {
    text += strcspn(text, "/");
    return text + (*text == '/');
}

size_t system_root_length(const Path *path) {
    const char *text = path->text;
    if (text[0] == '/' && text[1] == '/') {
        return (size_t)(skip_name(skip_name(text + 2)) - text);
    }
    const size_t drive = text[0] != '\0' && text[1] == ':' ? 2 : 0;
    return drive + (text[drive] == '/');
}
