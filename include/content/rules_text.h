// The files in assets/rules.
#pragma once

#include "base/document.h"
#include "playthrough/bot.h"

// Reads the documents in order, each over those before it. Between them they must set every key,
// so that a file cut short is an error and not a different game.
bool rules_text_read(const Document *documents, int count, Rules *rules, Error *error);

// One section a bot.
bool bots_text_read(Document document, BotRoster *roster, Error *error);
