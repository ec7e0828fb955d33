// The sentences that are made from a card's data.
#include "check.h"
#include "content/card_prose.h"
#include "made_cards.h"
#include "shipped.h"

static CardProse prose_of(const Card *card) {
    return card_prose(card, &shipped()->catalogue);
}

TEST(a_card_says_what_it_does) {
    static const char *const cases[][3] = {
        {"staff a", "when = wears hat; add = 15", "+15 for a cat with a hat."},
        {"staff a", "when = wears crown, eyes, pearls; add = 1000; multiply = 1.25",
         "+1,000 and ×1.25 for a cat with Crown, eyewear or Pearls."},
        {"staff a", "when = last_seats 1; multiply = 3",
         "×3 for the cat that takes the last seat."},
        {"staff a", "when = things_up_to 0; add = 5", "+5 for a cat that wears and holds nothing."},
        {"staff a", "when = size kitten; per = fish; boost = 0.1",
         "+0.1× for each fish that you hold. It only counts for a kitten."},
        {"staff a", "grows = guest; when = size chonk; add = 2; nightly = 1",
         "Every tag gains +2 for good whenever you seat a chonk as a VIP. At most once a night."},
        {"staff a", "grows = night; when = size chonk; boost = 0.5; fragile = yes",
         "The tag of a chonk gains +0.5× after each night. One gate-crasher, and it is all lost."},
        {"favour a", "multiply = 2", "×2 for the next guest."},
        {"favour a", "when = bribe; add = 9; guests = 2",
         "+9 for a cat that waves a bribe. It lasts for 2 such guests tonight."},
        {"favour a", "freeze = 1; seats = 2",
         "The meter stops draining for 1 second. 2 more seats, for tonight."},
        {"refit a", "seats = -1; drain = 0.75", "One seat fewer. The meter drains 25% slower."},
        {"twist a", "rent = 1.125; wage = -2",
         "The rent is 12.5% higher. A night's pay is 2 fish lower."},
        {"saturday a", "drain = 2.5; bribe_every = 1",
         "The meter drains 2.5 times as fast. Every cat waves a bribe."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Card card = made_card(cases[i][0], cases[i][1]);
        assert_string_equal(prose_of(&card).text, cases[i][2]);
    }
}

TEST(any_card_has_whole_sentences) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    for (int i = 0; i < 5000; i++) {
        const Card card = random_card((CardKind)(i % CARD_MANAGER), &rng);
        const CardProse prose = prose_of(&card);
        assert_in_range(strlen(prose.text), 10, sizeof prose.text - 2);
        assert_int_equal(prose.text[strlen(prose.text) - 1], '.');
        assert_null(strstr(prose.text, "(null)"));
        assert_null(strstr(prose.text, "  "));
    }
}

// A favour lasts for one guest whether or not it says so.
static bool act_alike(Card one, Card other) {
    one.effects[EFFECT_GUESTS] = int_max(one.effects[EFFECT_GUESTS], 1);
    other.effects[EFFECT_GUESTS] = int_max(other.effects[EFFECT_GUESTS], 1);
    return memcmp(one.effects, other.effects, sizeof one.effects) == 0 &&
           memcmp(&one.when, &other.when, sizeof one.when) == 0 &&
           memcmp(&one.per, &other.per, sizeof one.per) == 0 && one.grows == other.grows;
}

// Returns how many cards were compared.
static int assert_told_apart(const Card *card, const Card *changed) {
    if (act_alike(*card, *changed) || card_find_conflict(changed, &(Error){0})) {
        return 0;
    }
    assert_string_not_equal(prose_of(card).text, prose_of(changed).text);
    return 1;
}

TEST(no_change_to_what_a_card_does_goes_unsaid) {
    Rng rng = rng_seeded(2, STREAM_EFFECTS);
    int compared = 0;
    for (int i = 0; i < 2000; i++) {
        const Card card = random_card((CardKind)(i % CARD_MANAGER), &rng);
        const Card donor = random_card(CARD_STAFF, &rng);
        Card changed[] = {card, card, card};
        changed[0].when = donor.when;
        changed[1].per = donor.per;
        changed[2].grows = donor.grows;
        for (int j = 0; j < COUNT_OF(changed); j++) {
            compared += assert_told_apart(&card, &changed[j]);
        }
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            Card other = card;
            other.effects[effect] = random_field_value(&card_fields().fields[effect], &rng);
            compared += assert_told_apart(&card, &other);
        }
    }
    assert_in_range(compared, 20000, INT32_MAX);
}

TEST(a_part_of_a_tag_stays_short) {
    assert_string_equal(tag_part_text((TagPart){0}).text, "");
    assert_string_equal(tag_part_text((TagPart){20, 2500}).text, "+20 ×2.5");
    assert_in_range(strlen(tag_part_text((TagPart){INT64_MAX, INT64_MAX}).text), 5, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_says_what_it_does),
        cmocka_unit_test(any_card_has_whole_sentences),
        cmocka_unit_test(no_change_to_what_a_card_does_goes_unsaid),
        cmocka_unit_test(a_part_of_a_tag_stays_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
