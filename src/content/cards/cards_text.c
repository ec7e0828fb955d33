#include "content/cards_text.h"

#include "base/language.h"
#include "base/safe_text.h"
#include "card_typing.h"
#include "clause_text.h"
#include "content/ini_values.h"
#include "core/field_value.h"

#include <string.h>

typedef enum {
    KEY_NAME,
    KEY_QUIP,
    KEY_PICTURE,
    KEY_FAMILY,
    KEY_RARITY,
    KEY_WHEN,
    KEY_PER,
    KEY_GROWS,
    KEY_HAND, // this and the next are a manager's
    KEY_AWARD,
    KEY_COUNT
} Key;

_Static_assert((int)KEY_COUNT == (int)CARD_KEYS, "the reader has a line for each key");

// They hold words and not numbers, so only their names are filled in.
static const Field word_fields[KEY_COUNT] = {
    {.key = "name"}, {.key = "quip"}, {.key = "picture"}, {.key = "family"}, {.key = "rarity"},
    {.key = "when"}, {.key = "per"},  {.key = "grows"},   {.key = "hand"},   {.key = "award"},
};

static const char *const grows_words[GROWS_COUNT] = {
    [GROWS_NEVER] = "never",           [GROWS_VIP_TURNED_AWAY] = "vip_turned_away",
    [GROWS_GUEST] = "guest",           [GROWS_BRIBE] = "bribe",
    [GROWS_NIGHT] = "night",           [GROWS_CLEAN_NIGHT] = "clean_night",
    [GROWS_FULL_HOUSE] = "full_house", [GROWS_EMPTY_SEAT] = "empty_seat",
};

bool card_reader_wants(const IniEntry *entry) {
    Word id;
    const int kind = heading_kind(entry, &id);
    if (kind < 0) {
        return heading_is_misspelt(entry);
    }
    return kind != CARD_TWIST || id.length > 0; // a bare [twist] is of the rules
}

static Card *open_card(CardReader *reader) {
    return &reader->read.cards[reader->read.count - 1];
}

static int line_of(const CardReader *reader, const char *key) {
    IniEntry entry = {0};
    word_copy(word_of(key), entry.key, sizeof entry.key);
    const int number = field_table_find(reader->numbers.table, &entry);
    const int word = field_table_find(reader->numbers.others, &entry);
    if (number >= 0) {
        return reader->numbers.lines[number];
    }
    return word >= 0 ? reader->lines[word] : reader->heading_line;
}

bool card_reader_finish(CardReader *reader, Error *error) {
    if (reader->heading_line == 0) {
        return true;
    }
    const Card *card = open_card(reader);
    const char *key = card_find_conflict(card, error);
    if (key || card->name[0] == '\0') {
        reader->fault_line = key ? line_of(reader, key) : reader->heading_line;
        return !key &&
               error_set(error, "%s needs a name, as in 'name = Mr Tibbles'", card->id.text);
    }
    reader->heading_line = 0;
    return true;
}

static bool begin_card(CardReader *reader, const IniEntry *entry, Error *error) {
    const Deck *shipped = reader->shipped;
    Deck *read = &reader->read;
    Word id;
    const int kind = heading_kind(entry, &id);
    Card card = {.kind = (CardKind)kind};
    reader->fault_line = entry->section_line;
    if (kind < 0 || (shipped && kind > CARD_SATURDAY)) {
        return error_set(
            error, "a card's heading starts with staff, favour, refit, twist or saturday, not [%s]",
            entry->section);
    }
    if (id.length == 0) {
        return error_set(error, "a card needs an id in its heading, as in [%s my-card]",
                         card_kind_ids[kind]);
    }
    if (!id_read(id, &card.id, error) ||
        !room_check(read->count, shipped ? OWN_CARDS_MAX : DECK_MAX, "cards", error)) {
        return false;
    }
    if (cards_find(read->cards, read->count, card.id.text) >= 0) {
        return error_set(error, "there is already a card called %s above", card.id.text);
    }
    if (shipped && cards_find(shipped->cards, shipped->count, card.id.text) >= 0) {
        return error_set(error, "the game already has a card called %s", card.id.text);
    }
    read->cards[read->count++] = card;
    reader->heading_line = entry->section_line;
    reader->first_line = read->count == 1 ? entry->section_line : reader->first_line;
    reader->numbers =
        (FieldReader){card_fields(), open_card(reader), .others = {word_fields, KEY_COUNT}};
    memset(reader->lines, 0, sizeof reader->lines);
    return true;
}

static bool read_text(const IniEntry *entry, char *out, size_t size, Error *error) {
    char typed[sizeof entry->text];
    const bool fits = ini_entry_copy(entry, typed, size, error);
    safe_text_copy(fits ? typed : "", out, size);
    return fits;
}

static bool read_picture(const Deck *shipped, Word word, CardId *picture, Error *error) {
    if (!id_read(word, picture, error)) {
        return false;
    }
    const int found = shipped ? cards_find(shipped->cards, shipped->count, picture->text) : -1;
    return (found >= 0 && shipped->cards[found].kind != CARD_HARDSHIP) ||
           error_set(error, "picture takes the id of one of the game's cards, not '%s'",
                     picture->text);
}

static bool read_hand(Word rest, Card *card, Error *error) {
    Word id;
    for (int count = 0; word_split(&rest, ",", &id); count++) {
        if (!room_check(count, OPENING_HAND_MAX, MESSAGE("cards in a hand"), error) ||
            !id_read(id, &card->opening_hand[count], error)) {
            return false;
        }
    }
    return true;
}

static bool read_choice(const IniEntry *entry, const char *const *words, int count, int *choice,
                        Error *error) {
    char typed[INI_LINE_SIZE];
    word_copy(word_before_semicolon(entry->value), typed, sizeof typed);
    *choice = choice_read(entry->key, typed, words, count, error);
    return *choice >= 0;
}

static bool read_words(CardReader *reader, Key key, const IniEntry *entry, Error *error) {
    Card *card = open_card(reader);
    const Word value = word_before_semicolon(entry->value);
    int choice = 0;
    bool read = false;
    switch (key) {
    case KEY_NAME:
        return read_text(entry, card->name, sizeof card->name, error);
    case KEY_QUIP:
        return entry->text[0] == '\0' || read_text(entry, card->quip, sizeof card->quip, error);
    case KEY_PICTURE:
        return read_picture(reader->shipped, value, &card->picture, error);
    case KEY_FAMILY:
        return id_read(value, &card->family, error);
    case KEY_RARITY:
        read = read_choice(entry, rarity_ids, RARITY_COUNT, &choice, error);
        card->rarity = (Rarity)choice;
        return read;
    case KEY_WHEN:
        return when_text_read(entry, reader->catalogue, &card->when, error);
    case KEY_PER:
        return per_text_read(entry, reader->catalogue, &card->per, error);
    case KEY_GROWS:
        read = read_choice(entry, grows_words, GROWS_COUNT, &choice, error);
        card->grows = (Grows)choice;
        return read;
    default:
        if (card->kind != CARD_MANAGER) {
            return error_set(error, "only a manager has '%s'", entry->key);
        }
        return key == KEY_HAND ? read_hand(value, card, error)
                               : id_read(value, &card->award, error);
    }
}

static bool read_effect(CardReader *reader, const IniEntry *entry, Error *error) {
    const int index = field_table_find(card_fields(), entry);
    const Field *field = index >= 0 ? &card_fields().fields[index] : NULL;
    const Word value = word_before_semicolon(entry->value);
    IniEntry plain = *entry;
    if (field && field->least == 0) {
        if (!word_means(value, "yes") && !word_means(value, "no")) {
            return error_set(error, "%s is yes or no, not '%s'", field->key, entry->value);
        }
        snprintf(plain.value, sizeof plain.value, "%d", word_means(value, "yes"));
    } else if (field && index < EFFECT_COUNT) {
        word_copy(effect_number((Effect)index, value), plain.value, sizeof plain.value);
    }
    return field_reader_visit(&reader->numbers, &plain, error);
}

bool card_reader_visit(void *reader, const IniEntry *entry, Error *error) {
    CardReader *self = reader;
    const bool is_heading = entry->key[0] == '\0';
    Word id;
    if (is_heading && (heading_kind(entry, &id) < 0 || id.length == 0)) {
        return true; // with nothing under it, it is no card
    }
    if ((self->heading_line == 0 || entry->section_line != self->heading_line) &&
        !(card_reader_finish(self, error) && begin_card(self, entry, error))) {
        return false;
    }
    if (is_heading) {
        self->fault_line = 0;
        return true;
    }
    const IniEntry plain = entry_unquoted(entry);
    const int key = field_table_find(self->numbers.others, &plain);
    const bool read = key < 0 ? read_effect(self, &plain, error)
                              : key_claim(&self->lines[key], &plain, error) &&
                                    read_words(self, (Key)key, &plain, error);
    self->fault_line = read ? 0 : entry->line;
    return read;
}

bool deck_text_read(Document document, const Catalogue *catalogue, Deck *deck, Error *error) {
    CardReader reader = {.catalogue = catalogue};
    int line = 0;
    if (!ini_text_scan(document, card_reader_visit, &reader, &line, error) ||
        !card_reader_finish(&reader, error)) {
        return error_locate(error, document.name, reader.fault_line ? reader.fault_line : line);
    }
    *deck = reader.read;
    return deck_card_of_kind(deck, CARD_MANAGER, 0) ||
           error_set(error, "%s: there is no manager", document.name);
}

void card_text_write(const Card *card, const Catalogue *catalogue, FILE *out) {
    const FieldTable table = card_fields();
    fprintf(out, "[%s %s]\n", card_kind_ids[card->kind], card->id.text);
    ini_write_text("name", card->name, out);
    ini_write_text("quip", card->quip, out);
    ini_write_text("picture", card->picture.text, out);
    ini_write_text("family", card->family.text, out);
    ini_write_text("rarity", card->rarity != RARITY_COMMON ? rarity_ids[card->rarity] : "", out);
    when_text_write(&card->when, catalogue, out);
    per_text_write(&card->per, catalogue, out);
    ini_write_text("grows", card->grows != GROWS_NEVER ? grows_words[card->grows] : "", out);
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field_value_differs(field, card, &(Card){0})) {
            fprintf(out, "%s = %s\n", field->key,
                    field->least == 0 ? "yes" : field_value_text(field, card).text);
        }
    }
}
