#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *name, int line) {
    const Error cause = *error;
    return line > 0 ? error_set(error, "%s:%d: %s", name, line, cause.text)
                    : error_set(error, "%s: %s", name, cause.text);
}
