#pragma once

#include "art.h"

// Must come first, so that each Picture is its own Print.
bool pictures_add(Art *art, Error *error);
