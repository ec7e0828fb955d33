// From a character that was typed to the A to Z and 0 to 9 that initials are made of.
#pragma once

#include <stdbool.h>

// 'G' for "ğ", in UTF-8. It is 0 for anything but one Latin letter or one digit.
char letter_plain(const char *text);

// Whether it is an accent for the letter before, as Vietnamese types its tones.
bool letter_is_accent(const char *text);
