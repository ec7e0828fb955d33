// Where the program is, which is where the search for its assets starts.
#pragma once

#include "base/files.h"

// With no separator at its end, or "" if that cannot be told. SDL need not have been started.
Path folder_of_program(void);
