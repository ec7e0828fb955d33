// Cards in files: as people type them, their mistakes, the game's own deck, and their guide.
#include "check.h"
#include "content/cards_text.h"
#include "content/house_rules.h"
#include "core/field_value.h"
#include "made_cards.h"
#include "playthrough/ranking.h"
#include "shipped.h"

#include <stdlib.h>

// Its first three lines, so that a key after it is on line 4.
#define STAFF "[staff mine]\nname = Mine\nprice = 4\n"

static HouseRules house;
static HouseFault fault;

static bool reads(const char *text) {
    return house_rules_read((Document){"mine.ini", text, strlen(text)}, shipped(),
                            (HouseBase){&residency_mode, DIFFICULTY_NORMAL}, &house, &fault);
}

static Card card_in(const char *text) {
    if (!reads(text)) {
        fail_msg("line %d: %s\n%s", fault.line, fault.cause, text);
    }
    return house.cards.cards[0];
}

static void assert_refused(const char *text, int line, const char *cause) {
    assert_false(reads(text));
    assert_contains(fault.cause, cause);
    assert_int_equal(fault.line, line);
}

// The caller frees it.
static char *written(const Card *card) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    card_text_write(card, &shipped()->catalogue, out);
    fclose(out);
    return text;
}

TEST(a_card_can_be_typed_in_many_ways) {
    static const char *const spellings[] = {
        "[Staff: My Cat]\r\nName = Mine\r\nPrice=4\r\nWhen = Wears Top Hat\r\nMultiply = x2,5\r\n",
        "[staff.my_cat]\nmultiply = 2.5× ; big\nwhen = wears top\nname = “Mine”\nprice = 4",
        "[staff my-cat]\nname = \"Mine\"\nprice = '4'\nwhen = wears hat:top\nmultiply = *2.5",
    };
    const Card plain =
        card_in("[staff my-cat]\nname = Mine\nprice = 4\nwhen = wears hat:top\nmultiply = 2.5");
    assert_int_equal(plain.effects[EFFECT_MULTIPLY], 2500);
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const Card card = card_in(spellings[i]);
        assert_memory_equal(&card, &plain, sizeof card);
    }
    assert_false(card_in(STAFF "add = 1\nfragile = no\nquip =").effects[EFFECT_FRAGILE]);
    assert_int_equal(card_in(STAFF "hats = 60%").effects[EFFECT_HATS], 60);
    assert_int_equal(card_in(STAFF "add = +5\nwhen = last seats 2").when.number, 2);
    assert_int_equal(card_in("[favor f]\nname = F\nprice = 1\nencore = on").kind, CARD_FAVOUR);
}

TEST(a_mistake_is_refused_with_its_line_and_cause) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {STAFF "mutliply = 2", 4, "multiply"},
        {STAFF "add = lots", 4, "lots"},
        {STAFF "add = 0", 4, "1000000"},
        {STAFF "add = x2", 4, "x2"},
        {STAFF "add = 1\nadd = 2", 5, "line 4"},
        {STAFF "per = fish\nboost = x1.5", 5, "x1.5"},
        {STAFF "blackout = maybe", 4, "yes or no"},
        {STAFF "add = 1\nrarity = mythic", 5, "common, uncommon"},
        {STAFF "add = 1\nwhen = hungry", 5, "hungry"},
        {STAFF "add = 1\nwhen = wears socks", 5, "no cat has 'socks'"},
        {STAFF "add = 1\nwhen = wears", 5, "say what"},
        {STAFF "add = 1\nwhen = size huge", 5, "huge"},
        {STAFF "add = 1\nwhen = last_seats", 5, "needs a whole number"},
        {STAFF "add = 1\nwhen = bribe 2", 5, "takes nothing after it"},
        {STAFF "add = 1\npicture = selfie", 5, "one of the game's cards"},
        {STAFF "add = 1\nhand = mine", 5, "only a manager"},
        {STAFF "when = bribe\nseats = 1", 4, "'when' needs"},
        {STAFF "per = fish\nmultiply = 2", 5, "write 'boost'"},
        {STAFF "boost = 1\n\n[staff next]\nname = Next", 4, "'boost' needs"},
        {STAFF "evict = 1", 4, "a staff card cannot have 'evict'"},
        {STAFF "add = 1\nseats = 1\nqueue = 1\nwage = 1\ncover = 1", 1, "has 5 effects"},
        {STAFF, 1, "does nothing"},
        {STAFF "add = 1\n" STAFF, 5, "already a card called mine"},
        {"\n[staff mine]\nprice = 1\nadd = 1", 2, "needs a name"},
        {"\n[staff mine]\nname = Mine\nadd = 1", 2, "needs a price"},
        {"[twist mine]\nname = Mine\nwage = 1\nprice = 1", 4, "have a price"},
        {"\n[staff]\nname = Mine", 2, "needs an id"},
        {"\n[staff ../up]\nname = Mine", 2, "will not do for an id"},
        {"\n[staf mine]\nname = Mine", 2, "heading starts with"},
        {"\n[manager mine]\nname = Mine", 2, "heading starts with"},
        {"\n[favour red-carpet]\nname = Mine", 2, "the game already has"},
        {"[rules]\nbased_on = classic\n" STAFF "add = 1", 3, "based_on = residency"},
        {"[rules]\nbased_on = classic\n[room]\nseats = 3", 4, "based_on = residency"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i].text, cases[i].line, cases[i].cause);
    }
}

TEST(a_file_holds_only_so_many_cards) {
    char text[2048] = "";
    for (int i = 0; i <= OWN_CARDS_MAX; i++) {
        assert_true(reads(text));
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "[twist t%d]\nname = T\nwage = 1\n", i);
    }
    assert_refused(text, 3 * OWN_CARDS_MAX + 1, "cards");
}

TEST(any_card_reads_back_as_it_was_written) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    for (int i = 0; i < 1000; i++) {
        Card card = random_card((CardKind)(i % CARD_MANAGER), &rng);
        snprintf(card.quip, sizeof card.quip, "%s",
                 i % 2 ? "100%s; \"sure\" # ça" : "“No,” he said, “no.”");
        char *text = written(&card);
        const Card again = card_in(text);
        assert_memory_equal(&again, &card, sizeof card);
        free(text);
    }
}

static TableId table_of(const char *text) {
    assert_true(reads(text));
    return house_rules_table(&house, false);
}

TEST(what_cards_do_picks_the_table_and_their_words_do_not) {
    const TableId table = table_of(STAFF "add = 1");
    assert_string_equal(table.text, table_of(STAFF "add = 1\nquip = Hello").text);
    assert_string_not_equal(table.text, table_of("").text);
    assert_string_not_equal(table.text, table_of(STAFF "add = 2").text);
    assert_string_not_equal(table.text, table_of(STAFF "add = 1\nwhen = bribe").text);
    assert_string_not_equal(table.text, table_of(STAFF "add = 1\nrarity = rare").text);
}

TEST(a_mistake_in_the_games_deck_names_the_file) {
    static Deck deck;
    const char *text = STAFF "add = 1\ngrows = weekly";
    Error error;
    assert_fails_with(deck_text_read((Document){"cards.ini", text, strlen(text)},
                                     &shipped()->catalogue, &deck, &error),
                      error, "cards.ini:5: ");
}

TEST(the_guide_has_a_row_for_every_effect_with_its_range) {
    File guide;
    Error error;
    assert_succeeds(file_read(&guide, DOCS_FOLDER "/cards.md", 1 << 20, &error), error);
    const FieldTable table = card_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        const int unit = field->kind == FIELD_DECIMAL ? 1 : THOUSAND;
        char row[128];
        snprintf(row, sizeof row,
                 field->least == 0 ? "| `%s` | yes, no |" : "| `%s` | %.10g to %.10g |", field->key,
                 field->least * (double)unit / THOUSAND, field->most * (double)unit / THOUSAND);
        assert_contains(guide.bytes, row);
    }
    file_free(&guide);
}

TEST(a_card_with_nothing_under_its_heading_is_refused_and_an_empty_section_is_not) {
    assert_false(reads(STAFF "add = 1\n[favour forgotten]\n"));
    assert_int_equal(fault.line, 5);
    assert_false(reads("[staff forgotten]\n" STAFF "add = 1"));
    assert_int_equal(fault.line, 1);
    assert_true(reads("[twist]\n[notes]\n" STAFF "add = 1\n[meter]\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_can_be_typed_in_many_ways),
        cmocka_unit_test(a_mistake_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_file_holds_only_so_many_cards),
        cmocka_unit_test(any_card_reads_back_as_it_was_written),
        cmocka_unit_test(what_cards_do_picks_the_table_and_their_words_do_not),
        cmocka_unit_test(a_mistake_in_the_games_deck_names_the_file),
        cmocka_unit_test(the_guide_has_a_row_for_every_effect_with_its_range),
        cmocka_unit_test(
            a_card_with_nothing_under_its_heading_is_refused_and_an_empty_section_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
