// The file of the house's own cats.
#pragma once

#include "base/document.h"
#include "playthrough/ranking.h"

bool rivals_read(Document document, const Catalogue *catalogue, Rivals *rivals, Error *error);
