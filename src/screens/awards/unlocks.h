// What awards unlock, in words.
#pragma once

#include "view/text.h"

Phrase dress_kind_name(DressKind kind);
Phrase unlock_sentence(const Unlock *unlock);
