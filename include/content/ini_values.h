// What the readers of the game's data share: choosing among words, taking each key once, and
// keeping within an array. Each refusal has one wording, whichever file it is about.
#pragma once

#include "content/ini_text.h"

// The place of `word` among the `choices`, or -1. Any spelling will do, and a NULL is passed over.
int choice_find(Word word, const char *const *choices, int count);

// The same, and the error reads "`subject` is this, that or the other, not 'word'".
int choice_read(const char *subject, const char *word, const char *const *choices, int count,
                Error *error);

// Whether there is room for another of the `things`.
bool room_check(int count, int max, const char *things, Error *error);

// Notes the entry's line in `line`, which is 0 until then, and refuses a key that is given twice.
bool key_claim(int *line, const IniEntry *entry, Error *error);

// Finds the entry's key among the `keys`, and claims its place in `lines`. -1 on failure.
int key_read(const IniEntry *entry, const char *const *keys, int count, int *lines, Error *error);
