#include "content/card_prose.h"

#include "base/language.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[200];
} Words;

static Words words(const char *format, ...) PRINTF_LIKE(1);
static void say(CardProse *prose, const char *format, ...) PRINTF_LIKE(2);

static Words words(const char *format, ...) {
    Words made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

static void say(CardProse *prose, const char *format, ...) {
    size_t length = strlen(prose->text);
    if (length > 0 && length + 1 < sizeof prose->text) {
        prose->text[length++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prose->text + length, sizeof prose->text - length, format, arguments);
    va_end(arguments);
}

ShortText tag_part_text(TagPart part) {
    const Words adds = part.adds > 0 ? words("+%s", points_tiny(part.adds).text) : (Words){""};
    const Words times = part.times_milli / THOUSAND >= THOUSAND
                            ? words("×%s", points_tiny(part.times_milli / THOUSAND).text)
                            : words("×%s", decimal_text(part.times_milli).text);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.15s%s%.15s", adds.text,
             part.adds > 0 && part.times_milli > 0 ? " " : "",
             part.times_milli > 0 ? times.text : "");
    return text;
}

// "a hat, Monocle or Pearls"
static Words any_of(AttributeSet things, const Catalogue *catalogue) {
    static const char *const slots[SLOT_COUNT] = {"a hat", "eyewear", "fur", "neckwear",
                                                  "something in its paw"};
    Words list = {""};
    while (things) {
        const Attribute *first = &catalogue->attributes[attribute_first(things)];
        const AttributeSet slot = catalogue->in_slot[first->slot];
        const bool whole_slot = (things & slot) == slot;
        const char *name = whole_slot ? slots[first->slot] : first->name;
        things &= whole_slot ? ~slot : things - 1;
        list = list.text[0] == '\0' ? words("%s", name)
                                    : words(things ? "%s, %s" : "%s or %s", list.text, name);
    }
    return list;
}

// The form for one leaves the number out.
static Words counted(const char *one, const char *many, int count) {
    return words(plural(one, many, count), count);
}

// Each follows "for", "of" or "you seat".
static Words whom(const Clause *when, const Catalogue *catalogue) {
    static const char *const sizes[SIZE_COUNT] = {
        [SIZE_CAT] = "a middle-sized cat", [SIZE_KITTEN] = "a kitten", [SIZE_CHONK] = "a chonk"};
    static const char *const plain[WHEN_COUNT] = {
        [WHEN_ALWAYS] = "any cat",
        [WHEN_SAME_SIZE] = "a cat of the same size as the last one in",
        [WHEN_OTHER_SIZE] = "a cat of a different size from the last one in",
        [WHEN_SAME_FUR] = "a cat with the same fur as the last one in",
        [WHEN_NEW_FUR] = "a cat whose fur is not yet inside",
        [WHEN_AFTER_CRASHER] = "the next cat in after a gate-crasher",
        [WHEN_BRIBE] = "a cat that waves a bribe",
    };
    const int number = when->number;
    switch ((When)when->kind) {
    case WHEN_WEARS:
        return words("a cat with %s", any_of(when->attributes, catalogue).text);
    case WHEN_LACKS:
        return words("a cat without %s", any_of(when->attributes, catalogue).text);
    case WHEN_SIZE:
        return words("%s", sizes[number]);
    case WHEN_THINGS_FROM:
        return counted("a cat that wears or holds anything",
                       "a cat that wears or holds %d things or more", number);
    case WHEN_THINGS_UP_TO:
        return number == 0 ? words("a cat that wears and holds nothing")
                           : counted("a cat that wears or holds at most one thing",
                                     "a cat that wears or holds at most %d things", number);
    case WHEN_FIRST_SEATS:
        return counted("the cat that takes the first seat",
                       "a cat that takes one of the first %d seats", number);
    case WHEN_LAST_SEATS:
        return counted("the cat that takes the last seat",
                       "a cat that takes one of the last %d seats", number);
    case WHEN_LAST_CATS:
        return counted("the last cat in the queue", "a cat among the last %d in the queue", number);
    case WHEN_METER_FROM:
        return words("a cat that arrives with the meter at %d or more", number);
    case WHEN_METER_UNDER:
        return words("a cat that arrives with the meter under %d", number);
    default:
        return words("%s", plain[when->kind]);
    }
}

static void say_per(CardProse *prose, const char *gain, const Clause *per,
                    const Catalogue *catalogue) {
    static const char *const sizes[SIZE_COUNT] = {[SIZE_CAT] =
                                                      "%s for each middle-sized cat inside.",
                                                  [SIZE_KITTEN] = "%s for each kitten inside.",
                                                  [SIZE_CHONK] = "%s for each chonk inside."};
    static const char *const plain[PER_COUNT] = {
        [PER_THING] = "%s for each thing that the cat wears or holds.",
        [PER_CAT_INSIDE] = "%s for each cat inside.",
        [PER_EMPTY_SEAT] = "%s for each empty seat.",
        [PER_FISH] = "%s for each fish that you hold.",
        [PER_TEN_METER] = "%s for every 10 points on the meter.",
        [PER_RESERVE] = "%s for each point of meter above the top marker.",
    };
    if (per->kind == PER_WEARER_INSIDE) {
        say(prose, "%s for each cat inside with %s.", gain,
            any_of(per->attributes, catalogue).text);
    } else {
        say(prose, per->kind == PER_SIZE_INSIDE ? sizes[per->number] : plain[per->kind], gain);
    }
}

static void say_growth(CardProse *prose, const char *step, const Card *card,
                       const Catalogue *catalogue) {
    // Each takes whose tag it is, and the gain.
    static const char *const occasions[GROWS_COUNT] = {
        [GROWS_VIP_TURNED_AWAY] = "%s gains %s with each VIP that you turn away.",
        [GROWS_GUEST] = "%s gains %s with each VIP that you let in.",
        [GROWS_BRIBE] = "%s gains %s with each bribe that you take.",
        [GROWS_NIGHT] = "%s gains %s after each night.",
        [GROWS_CLEAN_NIGHT] = "%s gains %s after each night with no gate-crasher.",
        [GROWS_FULL_HOUSE] = "%s gains %s after each night that fills every seat.",
        [GROWS_EMPTY_SEAT] = "%s gains %s with each seat left empty when you shut the door.",
    };
    const Words cat = whom(&card->when, catalogue);
    const Words gain = words(card->effects[EFFECT_FRAGILE] ? "%s" : "%s for good", step);
    const int nightly = card->effects[EFFECT_NIGHTLY];
    if (card->when.kind == WHEN_ALWAYS) {
        say(prose, occasions[card->grows], "Every tag", gain.text);
    } else if (card->grows == GROWS_GUEST) {
        say(prose, "Every tag gains %s whenever you seat %s as a VIP.", gain.text, cat.text);
    } else {
        say(prose, occasions[card->grows], words("The tag of %s", cat.text).text, gain.text);
    }
    if (nightly > 0) {
        say(prose, plural("At most once a night.", "At most %d times a night.", nightly), nightly);
    }
    if (card->effects[EFFECT_FRAGILE]) {
        say(prose, "One gate-crasher, and it is all lost.");
    }
}

// What each of a count, or each growth, is worth.
static Words step_of(const Card *card) {
    const ShortText adds = points_text(card->effects[EFFECT_ADD]);
    const DecimalText boost = decimal_text(card->effects[EFFECT_BOOST]);
    if (card->effects[EFFECT_ADD] && card->effects[EFFECT_BOOST]) {
        return words("+%s and +%s×", adds.text, boost.text);
    }
    return card->effects[EFFECT_ADD] ? words("+%s", adds.text) : words("+%s×", boost.text);
}

static Words flat_gain_of(const Card *card) {
    const ShortText adds = points_text(card->effects[EFFECT_ADD]);
    const DecimalText times = decimal_text(card->effects[EFFECT_MULTIPLY]);
    if (card->effects[EFFECT_ADD] && card->effects[EFFECT_MULTIPLY]) {
        return words("+%s and ×%s", adds.text, times.text);
    }
    return card->effects[EFFECT_ADD] ? words("+%s", adds.text) : words("×%s", times.text);
}

static void say_pricing(CardProse *prose, const Card *card, const Catalogue *catalogue) {
    const Words cat = whom(&card->when, catalogue);
    const bool is_flat = card->grows == GROWS_NEVER && card->per.kind == PER_NOTHING;
    const int guests = int_max(card->effects[EFFECT_GUESTS], 1);
    if (card->kind == CARD_FAVOUR && is_flat && card->when.kind == WHEN_ALWAYS) {
        say(prose,
            guests == 1 ? "%s for the next guest." : "%s for each of tonight's next %d guests.",
            flat_gain_of(card).text, guests);
        return;
    }
    if (is_flat) {
        say(prose, "%s for %s.", flat_gain_of(card).text, cat.text);
    } else if (card->grows != GROWS_NEVER) {
        say_growth(prose, step_of(card).text, card, catalogue);
    } else {
        say_per(prose, step_of(card).text, &card->per, catalogue);
    }
    if (card->per.kind != PER_NOTHING && card->when.kind != WHEN_ALWAYS) {
        say(prose, "It only counts for %s.", cat.text);
    }
    if (card->kind == CARD_FAVOUR) {
        say(prose,
            card->when.kind == WHEN_ALWAYS ? plural("It lasts for one guest tonight.",
                                                    "It lasts for %d guests tonight.", guests)
                                           : plural("It lasts for one such guest tonight.",
                                                    "It lasts for %d such guests tonight.", guests),
            guests);
    }
}

// Each takes the amount, without its sign. A form that is left out is the same as `one`.
static const struct {
    const char *one;
    const char *many;
    const char *one_fewer;
    const char *many_fewer;
} sentences[EFFECT_COUNT] = {
    [EFFECT_FREEZE] = {.one = "The meter stops draining for %s second.",
                       "The meter stops draining for %s seconds."},
    [EFFECT_METER] = {.one = "The meter gains %s point.", "The meter gains %s points."},
    [EFFECT_EVICT] = {.one = "Frees the seat of the cat that paid least. You keep what it paid.",
                      "Frees the seats of the %s cats that paid least. You keep what they paid."},
    [EFFECT_ENCORE] = {.one = "The guest inside who paid most pays again."},
    [EFFECT_PARDON] = {.one = "Tonight's next gate-crasher counts as a VIP.",
                       "Tonight's next %s gate-crashers count as VIPs."},
    [EFFECT_FISH] = {.one = "You get %s fish."},
    [EFFECT_SEATS] = {.one = "One more seat.",
                      "%s more seats.",
                      "One seat fewer.",
                      "%s seats fewer."},
    [EFFECT_QUEUE] = {.one = "One more cat in the queue.",
                      "%s more cats in the queue.",
                      "One cat fewer in the queue.",
                      "%s cats fewer in the queue."},
    [EFFECT_COVER] = {.one = "Every tag starts %s higher.",
                      NULL,
                      "Every tag starts %s lower.",
                      "Every tag starts %s lower."},
    [EFFECT_KITTENS] = {.one = "More of the cats are kittens: %s extra for each middle-sized one."},
    [EFFECT_CHONKS] = {.one = "More of the cats are chonks: %s extra for each middle-sized one."},
    [EFFECT_HATS] = {.one = "%s%% of bare-headed cats put on a hat."},
    [EFFECT_FINERY] = {.one =
                           "Cats dress up: each bare head, face, neck or paw has a %s%% chance of "
                           "getting something."},
    [EFFECT_START] = {.one = "The meter starts %s higher.",
                      NULL,
                      "The meter starts %s lower.",
                      "The meter starts %s lower."},
    [EFFECT_RESERVE] = {.one = "The meter holds %s more."},
    [EFFECT_BRIBE_EVERY] = {.one = "Every cat waves a bribe.", "One cat in %s waves a bribe."},
    [EFFECT_CRASHERS_PAY] = {.one = "Gate-crashers pay their tags."},
    [EFFECT_FORGIVEN] = {.one = "The landlord forgives one more missed rent.",
                         "The landlord forgives %s more missed rents.",
                         "The landlord forgives one missed rent fewer.",
                         "The landlord forgives %s missed rents fewer."},
    [EFFECT_STAFF_OFF] = {.one = "Your longest-serving member of staff has the night off."},
    [EFFECT_BLACKOUT] = {.one = "The lights are out, and you can see only the cat at the door."},
    [EFFECT_PATIENCE] = {.one = "A cat that waits for %s second barges in.",
                         "A cat that waits for %s seconds barges in."},
    [EFFECT_ROWS_OFF] = {.one = "One NOT ALLOWED row is struck off each list.",
                         "%s NOT ALLOWED rows are struck off each list."},
    [EFFECT_ROWS_ON] = {.one = "Each list has one more NOT ALLOWED row.",
                        "Each list has %s more NOT ALLOWED rows."},
    [EFFECT_LIST_EVERY] = {.one = "The list changes every %s cats."},
    [EFFECT_PAIRS] =
        {.one = "%s%% of arrivals are pairs, who pay for two and share a seat. Both must be VIPs."},
    [EFFECT_PAIRED_ROWS] = {.one = "One VIP row asks for two things together."},
    [EFFECT_SIDES_SWAP] = {.one = "At each change of list, VIP and NOT ALLOWED trade places."},
    [EFFECT_WAGE] = {.one = "A night's pay is %s fish higher.",
                     NULL,
                     "A night's pay is %s fish lower.",
                     "A night's pay is %s fish lower."},
};

// For effects that multiply something. `more` and `less` take a percentage, and `times` the factor.
static const struct {
    const char *half;
    const char *less;
    const char *more;
    const char *twice;
    const char *times;
} factors[EFFECT_COUNT] = {
    [EFFECT_DRAIN] = {"The meter drains half as fast.", "The meter drains %s%% slower.",
                      "The meter drains %s%% faster.", "The meter drains twice as fast.",
                      "The meter drains %s times as fast."},
    [EFFECT_BRIBES] = {.twice = "Bribes are doubled.", .times = "Bribes are %s times as big."},
    [EFFECT_RENT] = {"The rent is halved.", "The rent is %s%% lower.", "The rent is %s%% higher.",
                     "The rent is doubled.", "The rent is %s times as high."},
};

static void say_factor(CardProse *prose, Effect effect, int64_t milli) {
    const int64_t twice = (int64_t)2 * THOUSAND;
    if (milli == THOUSAND / 2 || milli == twice) {
        say(prose, "%s", milli == twice ? factors[effect].twice : factors[effect].half);
    } else if (milli < THOUSAND) {
        say(prose, factors[effect].less, decimal_text((THOUSAND - milli) * 100).text);
    } else if (milli < twice) {
        say(prose, factors[effect].more, decimal_text((milli - THOUSAND) * 100).text);
    } else {
        say(prose, factors[effect].times, decimal_text(milli).text);
    }
}

static void say_effect(CardProse *prose, const Card *card, Effect effect) {
    const int amount = card->effects[effect];
    const int unit = card_fields().fields[effect].kind == FIELD_DECIMAL ? 1 : THOUSAND;
    const int64_t thousandths = (int64_t)(amount < 0 ? -amount : amount) * unit;
    const char *one = amount < 0 ? sentences[effect].one_fewer : sentences[effect].one;
    const char *many = amount < 0 ? sentences[effect].many_fewer : sentences[effect].many;
    if (factors[effect].times) {
        say_factor(prose, effect, thousandths);
    } else if (effect == EFFECT_SEATS && card->kind == CARD_FAVOUR) {
        say(prose, plural("One more seat, for tonight.", "%d more seats, for tonight.", amount),
            amount);
    } else if (one) {
        say(prose, plural(one, many ? many : one, decimal_count(thousandths)),
            decimal_text(thousandths).text);
    }
}

CardProse card_prose(const Card *card, const Catalogue *catalogue) {
    CardProse prose = {""};
    if (card_prices_tags(card)) {
        say_pricing(&prose, card, catalogue);
    }
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (card->effects[effect] != 0) {
            say_effect(&prose, card, effect);
        }
    }
    return prose;
}
