#pragma once

#include "base/document.h"
#include "playthrough/guests.h"

bool guests_text_read(Document document, const Catalogue *catalogue, GuestBook *book, Error *error);
