#include "message.h"

#include "directive.h"

#include <string.h>

enum { CAUSES_MAX = 6 }; // within each other

// Plain text from a format, in which %% is one sign. Returns where it ends in the text, or NULL.
static const char *match_plain(Word plain, const char *at, const char *end) {
    for (size_t i = 0; i < plain.length; i += plain.start[i] == '%' ? 2 : 1) {
        if (at == end || *at++ != plain.start[i]) {
            return NULL;
        }
    }
    return at;
}

static const char *find_colon(Word text) {
    for (size_t i = 0; i + 1 < text.length; i++) {
        if (text.start[i] == ':' && text.start[i + 1] == ' ') {
            return text.start + i;
        }
    }
    return NULL;
}

// Each piece is as short as it can be. Returns how many bytes were the format's own, or 0.
static size_t match(const char *format, Word text, Pieces *pieces) {
    const char *end = text.start + text.length;
    int last = 0;
    Directive directive = directive_take(&format, &last);
    const char *at = match_plain(directive.before, text.start, end);
    size_t own = directive.before.length;
    while (at && directive.kind && directive.kind != '?') {
        const Directive next = directive_take(&format, &last);
        Word piece = {at, 0};
        while (!(at = match_plain(next.before, piece.start + piece.length, end)) ||
               (!next.kind && at != end)) {
            if (piece.start + piece.length++ == end) {
                return 0;
            }
        }
        const bool swallows_place = own == 0 && find_colon(piece);
        const bool is_number =
            piece.length > 0 && strspn(piece.start, "-0123456789") >= piece.length;
        if (swallows_place || (directive.kind == 'd' && !is_number)) {
            return 0;
        }
        pieces->of[directive.argument] = piece;
        own += next.before.length;
        directive = next;
    }
    return at == end && !directive.kind ? own : 0;
}

// The format that accounts for the most of it. What none made may still be "place: cause".
static const char *find_format(const Po *catalogue, Word text, Pieces *pieces) {
    const char *found = NULL;
    size_t most = 0;
    for (const PoEntry *entry = catalogue->entries; entry < catalogue->entries + catalogue->count;
         entry++) {
        Pieces tried = {0};
        const size_t own =
            strcmp(entry->context, "message") == 0 ? match(entry->english, text, &tried) : 0;
        if (own > most && po_find(catalogue, entry->context, entry->english) == entry) {
            most = own;
            found = entry->forms[0];
            *pieces = tried;
        }
    }
    const char *colon = find_colon(text);
    if (!found && colon) {
        pieces->of[1] = (Word){text.start, (size_t)(colon - text.start)};
        pieces->of[2] = (Word){colon + 2, text.length - pieces->of[1].length - 2};
    }
    return found || !colon ? found : "%s: %s";
}

// NOLINTNEXTLINE(misc-no-recursion): CAUSES_MAX bounds it
static void translate(const Po *catalogue, Word text, int depth, char *out, size_t size) {
    Pieces pieces = {0};
    Error causes[ARGUMENTS_MAX + 1];
    const char *format =
        depth < CAUSES_MAX && catalogue->count > 0 ? find_format(catalogue, text, &pieces) : NULL;
    for (int i = 1; format && i <= ARGUMENTS_MAX; i++) {
        if (pieces.of[i].length > 0) {
            translate(catalogue, pieces.of[i], depth + 1, causes[i].text, sizeof causes[i].text);
            pieces.of[i] = (Word){causes[i].text, strlen(causes[i].text)};
        }
    }
    pieces.of[1] = format ? pieces.of[1] : text;
    format_fill(out, size, format ? format : "%s", &pieces);
}

void message_look_up(const Po *catalogue, Word english, char *out, size_t size) {
    translate(catalogue, english, 0, out, size);
}
