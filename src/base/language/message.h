// Translates the text of an Error, by finding the format that made it.
#pragma once

#include "base/words.h"
#include "po.h"

void message_look_up(const Po *catalogue, Word english, char *out, size_t size);
