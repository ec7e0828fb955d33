// The awards, as assets/data/awards.ini lists them.
#pragma once

#include "base/document.h"
#include "playthrough/awards.h"

// An error reads "name:line: cause".
bool awards_text_read(Document document, Awards *awards, Error *error);
