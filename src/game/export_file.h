// --export and --import.
#pragma once

#include "base/error.h"

bool export_to_file(const char *path, const char *settings_path, Error *error);
bool import_from_file(const char *path, const char *settings_path, Error *error);
