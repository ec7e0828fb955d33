// The program's arguments, environment and console on Windows.
#include "win32.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Windows allows 32,767 UTF-16 units in a command line or a variable.
enum { UNITS_MAX = 32768, UTF8_SIZE = 3 * UNITS_MAX };

enum { CONSOLE_BUFFER_SIZE = 64 * 1024 };

static UINT borrowed_code_page;
static bool has_standard_error;

static bool leads_somewhere(FILE *stream) {
    const int descriptor = _fileno(stream);
    const intptr_t handle = descriptor < 0 ? 0 : _get_osfhandle(descriptor);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return handle > 0 && GetFileType((HANDLE)handle) != FILE_TYPE_UNKNOWN;
}

// The console outlives the program.
static void return_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(borrowed_code_page);
}

// A program with a window starts with no console, and with only the streams that were redirected.
static void ready_streams(void) {
    FILE *const streams[] = {stdout, stderr};
    const bool given[] = {leads_somewhere(stdout), leads_somewhere(stderr)};
    const bool attached = !(given[0] && given[1]) && AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < COUNT_OF(streams); i++) {
        if (given[i]) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        } else {
            freopen(attached ? "CONOUT$" : "NUL", "wb", streams[i]);
        }
        // MinGW prints a byte at a time, and a console garbles a letter that comes in pieces.
        if (_isatty(_fileno(streams[i]))) {
            setvbuf(streams[i], NULL, _IOFBF, CONSOLE_BUFFER_SIZE);
        }
    }
    has_standard_error = given[1] || attached;
    borrowed_code_page = GetConsoleOutputCP();
    if (borrowed_code_page != 0 && borrowed_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(return_console);
    }
}

// Those that main is given have lost every letter that the system's code page lacks.
static char **utf8_arguments(void) {
    static char text[UTF8_SIZE];
    static char *arguments[UNITS_MAX / 2 + 1];
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide) {
        return NULL;
    }
    size_t used = 0;
    for (int i = 0; i < count && win32_to_utf8(wide[i], text + used, sizeof text - used); i++) {
        arguments[i] = text + used;
        used += strlen(arguments[i]) + 1;
    }
    LocalFree(wide);
    return arguments;
}

char **system_start(char **argv) {
    ready_streams();
    char **arguments = utf8_arguments();
    return arguments ? arguments : argv;
}

bool system_has_standard_error(void) {
    return has_standard_error;
}

// It has a thread of its own, and Windows ends the process as soon as it returns.
static BOOL WINAPI terminate(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) {
        raise(SIGTERM);
        Sleep(INFINITE);
    }
    return FALSE;
}

void system_catch_hang_up(void) {
    SetConsoleCtrlHandler(terminate, TRUE);
}

const char *system_variable(const char *name) {
    static char text[UTF8_SIZE];
    const wchar_t *value = _wgetenv(win32_path(name).text);
    return value && win32_to_utf8(value, text, sizeof text) ? text : NULL;
}

bool system_find_program(Path *path) {
    WidePath wide;
    const DWORD length = GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text));
    if (length == 0 || length == COUNT_OF(wide.text)) {
        return win32_fail(ERROR_FILENAME_EXCED_RANGE);
    }
    if (!win32_to_utf8(wide.text, path->text, sizeof path->text)) {
        return false;
    }
    system_use_slashes(path);
    return true;
}
