// The one function of inih that the game calls, for the Windows build. It splits lines as inih 55
// does, except that an indented line never continues the one above: formats/ini_text.c sends none.
#pragma once

typedef char *(*ini_reader)(char *line, int size, void *stream);
typedef int (*ini_handler)(void *user, const char *section, const char *key, const char *value);

// Returns the number of the first bad line, or 0.
int ini_parse_stream(ini_reader reader, void *stream, ini_handler handler, void *user);
