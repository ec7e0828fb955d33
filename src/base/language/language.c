#include "base/language.h"

#include "base/files.h"
#include "directive.h"
#include "message.h"
#include "plural_rule.h"
#include "po.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { CATALOGUE_BYTES_MAX = 4 << 20 };

const Language languages[LANGUAGE_COUNT] = {
    {"en", "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"pt_BR", "Português do Brasil"},
    {"ru", "Русский"},
    {"ja", "日本語"},
    {"zh_CN", "简体中文"},
};

// One for the program, as with gettext: every layer has words, and none should have to pass it on.
static Po catalogue;
static LanguageCode current = {"en"};

bool language_code_read(Word word, LanguageCode *code) {
    Word name = {0};
    *code = (LanguageCode){""};
    if (!word_split(&word, ".@", &name) || !word_copy_lower(name, code->text, sizeof code->text)) {
        return false;
    }
    char *country = strpbrk(code->text, "-_");
    const bool sound = name.length >= 2 &&
                       strspn(code->text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == name.length;
    for (char *at = country; at && *at; at++) {
        *at = (char)(*at == '-' ? '_' : *at >= 'a' ? *at - 'a' + 'A' : *at);
    }
    return sound;
}

static const char *shipped_code(const char *code) {
    const size_t length = strcspn(code, "_");
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (length == strcspn(languages[i].code, "_") &&
            memcmp(code, languages[i].code, length) == 0) {
            return languages[i].code;
        }
    }
    return NULL;
}

LanguageCode language_preferred(const char *list) {
    Word rest = word_of(list);
    LanguageCode code;
    for (Word word; word_split(&rest, ":", &word);) {
        if (language_code_read(word, &code) && shipped_code(code.text)) {
            language_code_read(word_of(shipped_code(code.text)), &code);
            return code;
        }
    }
    return (LanguageCode){"en"};
}

static bool find_catalogue(const char *code, const char *const *folders, int count, Path *path) {
    char name[LANGUAGE_CODE_SIZE + 16];
    snprintf(name, sizeof name, strcmp(code, "pseudo") == 0 ? "po/velvet-paws.pot" : "po/%s.po",
             code);
    for (int i = 0; i < count; i++) {
        if (folders[i][0] != '\0' && path_join(path, folders[i], name, &(Error){0}) &&
            file_exists(path->text)) {
            return true;
        }
    }
    return false;
}

bool language_use(LanguageCode code, const char *const *folders, int count, Error *error) {
    const char *shipped = shipped_code(code.text);
    Path path;
    File file;
    po_free(&catalogue);
    current = (LanguageCode){"en"};
    if (shipped && strcmp(shipped, current.text) == 0) {
        return true;
    }
    if (!find_catalogue(code.text, folders, count, &path) &&
        !(shipped && find_catalogue(shipped, folders, count, &path))) {
        return error_set(error, "there is no catalogue for the language '%s'", code.text);
    }
    const bool read =
        file_read(&file, path.text, CATALOGUE_BYTES_MAX, error) &&
        po_read(file_document(&file), strcmp(code.text, "pseudo") == 0, &catalogue, error);
    file_free(&file);
    if (!read) {
        po_free(&catalogue);
        return false;
    }
    current = code;
    *error = catalogue.flaw;
    return error->text[0] == '\0';
}

const char *language_code(void) {
    return current.text;
}

const char *translated_as(const char *context, const char *english) {
    const PoEntry *entry = po_find(&catalogue, context, english);
    return entry && !entry->english_many ? entry->forms[0] : english;
}

const char *translated(const char *english) {
    return translated_as("", english);
}

const char *plural(const char *one, const char *many, int64_t count) {
    // Plural rules look only at the last few digits.
    enum { MILLION = 1000000 };
    const intmax_t size = imaxabs(count);
    const PoEntry *entry = po_find(&catalogue, "", one);
    // Its English says what the arguments are, so that must be the caller's own.
    if (entry && (!entry->english_many || strcmp(entry->english_many, many) != 0)) {
        entry = NULL;
    }
    const int64_t form = entry ? plural_rule_apply(catalogue.plural_rule,
                                                   size < MILLION ? size : MILLION + size % MILLION)
                               : -1;
    if (!entry || form < 0 || form >= entry->form_count) {
        return size == 1 ? one : many;
    }
    return entry->forms[form];
}

// Prints one argument as the English asks for it. A string is only pointed at.
static Word print_argument(Directive directive, va_list *arguments, ShortText *room) {
    const bool measured = memchr(directive.flags.start, '*', directive.flags.length);
    const int length = measured ? va_arg(*arguments, int) : 0;
    char format[16];
    if (directive.kind == 's') {
        const char *text = va_arg(*arguments, const char *);
        return (Word){text, measured ? strnlen(text, (size_t)length) : strlen(text)};
    }
    const long long number = directive.longs == 2   ? va_arg(*arguments, long long)
                             : directive.longs == 0 ? va_arg(*arguments, int)
                                                    : (long long)va_arg(*arguments, size_t);
    snprintf(format, sizeof format, "%%%.*sll%c", (int)directive.flags.length,
             directive.flags.start, directive.kind);
    if (directive.kind == 'c') {
        *room = (ShortText){{(char)number}};
    } else {
        snprintf(room->text, sizeof room->text, format, number);
    }
    return (Word){room->text, strlen(room->text)};
}

void text_format_list(char *out, size_t size, const char *format, va_list arguments) {
    const PoEntry *owner = po_owner(&catalogue, format);
    const char *english = owner ? po_format(owner) : format;
    ShortText numbers[ARGUMENTS_MAX + 1];
    Pieces pieces = {0};
    va_list rest;
    va_copy(rest, arguments);
    for (int last = 0; *english;) {
        const Directive directive = directive_take(&english, &last);
        if (directive.kind && directive.kind != '?') {
            pieces.of[directive.argument] =
                print_argument(directive, &rest, &numbers[directive.argument]);
        }
    }
    va_end(rest);
    format_fill(out, size, owner ? format : translated(format), &pieces);
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

void message_translate(char *out, size_t size, const char *english) {
    message_look_up(&catalogue, (Word){english, strlen(english)}, out, size);
}
