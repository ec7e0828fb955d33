#include "po.h"

#include "base/bytes.h"
#include "base/common.h"
#include "directive.h"
#include "plural_rule.h"

#include <stdlib.h>
#include <string.h>

// An accent doubles a letter's bytes, a vowel may come twice, and a template's entry has two forms.
enum { PSEUDO_GROWTH = 10 };

typedef struct {
    Po *po;
    char *end;    // of the strings so far
    PoEntry next; // the comments that lead up to an entry
    bool open;    // a line in quotes would continue a string
} Reading;

static bool starts_with(Word *line, const char *start) {
    const size_t length = strlen(start);
    const bool found = line->length >= length && memcmp(line->start, start, length) == 0;
    *line = found ? word_trimmed((Word){line->start + length, line->length - length}) : *line;
    return found;
}

// Over the zero that ended the string before, if this goes on with it.
static bool read_quoted(Reading *reading, Word line, Error *error) {
    static const char escapes[] = "n\nt\t\"\"\\\\";
    size_t at = 1;
    for (; at < line.length && line.start[at] != '"'; at++) {
        const bool escaped = line.start[at] == '\\' && at + 1 < line.length;
        const char *escape = escaped ? strchr(escapes, line.start[++at]) : NULL;
        if (escaped && (!escape || (escape - escapes) % 2 != 0)) {
            return error_set(error, "\\%c means nothing in a catalogue",
                             line.start[at] >= ' ' && line.start[at] <= '~' ? line.start[at] : '?');
        }
        *reading->end++ = *(escaped ? escape + 1 : &line.start[at]);
    }
    *reading->end++ = '\0';
    reading->open = true;
    return (at + 1 == line.length && line.start[0] == '"') ||
           error_set(error, "text must be in quotes");
}

static PoEntry *begin_entry(Reading *reading, int line) {
    Po *po = reading->po;
    if (!po->entries || (po->count & (po->count + 1)) == 0) {
        po->entries = reallocate(po->entries, 2 * (size_t)(po->count + 1) * sizeof *po->entries);
    }
    po->entries[po->count] = reading->next;
    po->entries[po->count].line = line;
    reading->next = (PoEntry){.context = ""};
    return &po->entries[po->count++];
}

// Where the string after the line's keyword belongs. NULL if it is out of place.
static const char **take_keyword(Reading *reading, Word *line, int number) {
    PoEntry *last = reading->po->count > 0 ? &reading->po->entries[reading->po->count - 1] : NULL;
    const bool is_whole = !last || last->form_count > 0;
    if (starts_with(line, "msgctxt")) {
        return is_whole ? &reading->next.context : NULL;
    }
    if (starts_with(line, "msgid_plural")) {
        return is_whole ? NULL : &last->english_many;
    }
    if (starts_with(line, "msgid")) {
        return is_whole ? &begin_entry(reading, number)->english : NULL;
    }
    if (!last || last->form_count == PO_FORMS_MAX || !starts_with(line, "msgstr")) {
        return NULL;
    }
    const char index[] = {'[', (char)('0' + last->form_count), ']', '\0'};
    return (last->english_many ? starts_with(line, index) : !is_whole)
               ? &last->forms[last->form_count++]
               : NULL;
}

static bool read_line(Reading *reading, Word line, int number, Error *error) {
    Word flag;
    if (starts_with(&line, "#,")) {
        while (word_split(&line, ",", &flag)) {
            reading->next.fuzzy |= word_is(flag, "fuzzy");
            reading->next.is_format |= word_is(flag, "c-format");
        }
    } else if (starts_with(&line, "#~")) {
        reading->next = (PoEntry){.context = ""}; // the flags were an obsolete entry's
    } else if (line.length > 0 && line.start[0] == '"' && reading->open) {
        reading->end--;
        return read_quoted(reading, line, error);
    } else if (line.length > 0 && line.start[0] != '#') {
        const char **string = take_keyword(reading, &line, number);
        if (!string) {
            return error_set(error, "expected the next msgid or msgstr");
        }
        *string = reading->end;
        return read_quoted(reading, line, error);
    }
    reading->open = false;
    return true;
}

// Every other vowel comes twice.
static void write_accented(char **end, Word words, int *vowels) {
    static const char plain[] = "aceginosuyzlrtdhkwjp";
    static const char accented[] = "àçéğíñöšüýžłŕťđĥķŵĵþ";
    for (const char *at = words.start; at < words.start + words.length; at++) {
        const char small = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        const char *found = strchr(plain, small);
        const Word letter = found ? (Word){accented + 2 * (found - plain), 2} : (Word){at, 1};
        for (int again = strchr("aeiou", small) && (*vowels)++ % 2; again >= 0; again--) {
            memcpy(*end, letter.start, letter.length);
            *end += letter.length;
        }
    }
}

static void write_pseudo(char **end, const char *english, bool is_format) {
    int vowels = 0;
    for (int last = 0; *english;) {
        const char *start = english;
        const size_t length =
            is_format ? directive_take(&english, &last).before.length : strlen(start);
        english = is_format ? english : start + length;
        write_accented(end, (Word){start, length}, &vowels);
        for (const char *at = start + length; at < english; at++) {
            *(*end)++ = *at;
        }
    }
    *(*end)++ = '\0';
}

static void make_pseudo(Reading *reading) {
    Po *po = reading->po;
    for (PoEntry *entry = po->entries + 1; entry < po->entries + po->count; entry++) {
        for (int form = 0; form < int_min(entry->form_count, 2); form++) {
            entry->forms[form] = reading->end;
            write_pseudo(&reading->end, form == 0 ? entry->english : po_format(entry),
                         entry->is_format);
        }
    }
}

// Returns how many forms it has, or 0.
static int read_plural_rule(Po *po) {
    const char *header = po->entries[0].forms[0];
    const char *count = strstr(header, "nplurals=");
    const char *rule = count ? strstr(count, "plural=") : NULL;
    const long forms = rule ? strtol(count + strlen("nplurals="), NULL, 10) : 0;
    po->plural_rule = rule ? rule + strlen("plural=") : "";
    for (int n = 0; n <= 200; n++) {
        const int64_t form = plural_rule_apply(po->plural_rule, n);
        if (form < 0 || form >= forms || forms > PO_FORMS_MAX) {
            return 0;
        }
    }
    return (int)forms;
}

static int *find_slot(const Po *po, const char *context, const char *english) {
    size_t at = bytes_crc(0, (const uint8_t *)english, strlen(english));
    for (;; at++) {
        int *slot = &po->slots[at % (size_t)po->slot_count];
        if (*slot == 0 || (strcmp(po->entries[*slot - 1].english, english) == 0 &&
                           strcmp(po->entries[*slot - 1].context, context) == 0)) {
            return slot;
        }
    }
}

static void admit(Po *po, const PoEntry *entry, int forms, const char *name) {
    bool done = !entry->fuzzy;
    bool fit = entry->form_count == (entry->english_many ? forms : 1);
    for (int i = 0; i < entry->form_count; i++) {
        done = done && entry->forms[i][0] != '\0';
        fit = fit && (!entry->is_format || format_suits(entry->forms[i], po_format(entry)));
    }
    if (done && fit) {
        *find_slot(po, entry->context, entry->english) = (int)(entry - po->entries) + 1;
    } else if (done && po->flaw.text[0] == '\0') {
        error_set(&po->flaw, "the translation's plural forms or %% signs do not suit its English");
        error_locate(&po->flaw, name, entry->line);
    }
}

bool po_read(Document document, bool pseudo, Po *po, Error *error) {
    char *text = document_text(document, error);
    *po = (Po){0};
    if (!text) {
        return error_locate(error, document.name, 0);
    }
    po->strings = reallocate(NULL, (strlen(text) + 1) * (pseudo ? PSEUDO_GROWTH : 1));
    Reading reading = {po, po->strings, .next.context = ""};
    const char *rest = text;
    int number = 0;
    bool read = true;
    for (Word line; read && word_next_line(&rest, &line);) {
        read = read_line(&reading, word_trimmed(line), ++number, error);
    }
    free(text);
    if (read && po->count > 0 && po->entries[po->count - 1].form_count == 0) {
        read = error_set(error, "expected the next msgid or msgstr");
    }
    if (!read) {
        return error_locate(error, document.name, number);
    }
    const int forms = po->count > 0 && !po->entries[0].english[0] ? read_plural_rule(po) : 0;
    if (forms == 0) {
        error_set(error, "a catalogue begins with a header that has sound Plural-Forms");
        return error_locate(error, document.name, 0);
    }
    if (pseudo) {
        make_pseudo(&reading);
    }
    po->slot_count = 3 * po->count;
    po->slots = allocate((size_t)po->slot_count * sizeof *po->slots);
    for (int i = 1; i < po->count; i++) {
        admit(po, &po->entries[i], forms, document.name);
    }
    return true;
}

void po_free(Po *po) {
    free(po->strings);
    free(po->entries);
    free(po->slots);
    *po = (Po){0};
}

const PoEntry *po_find(const Po *po, const char *context, const char *english) {
    const int slot = po->slots ? *find_slot(po, context, english) : 0;
    return slot > 0 ? &po->entries[slot - 1] : NULL;
}

const PoEntry *po_owner(const Po *po, const char *form) {
    int low = 0;
    for (int high = po->count; high - low > 1;) {
        const int middle = (low + high) / 2;
        *((uintptr_t)po->entries[middle].forms[0] <= (uintptr_t)form ? &low : &high) = middle;
    }
    for (int i = 0; low < po->count && i < po->entries[low].form_count; i++) {
        if (po->entries[low].forms[i] == form) {
            return &po->entries[low];
        }
    }
    return NULL;
}
