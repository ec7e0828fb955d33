#pragma once

#include "base/document.h"
#include "playthrough/household.h"

bool faces_read(Document document, const Catalogue *catalogue, Faces *faces, Error *error);
