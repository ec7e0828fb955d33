#include "content/card_prose.h"

#include "base/language.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[480];
} Words;

static Words words(const char *format, ...) PRINTF_LIKE(1);
static void say(CardProse *prose, const char *format, ...) PRINTF_LIKE(2);

static Words words(const char *format, ...) {
    Words made;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(made.text, sizeof made.text, format, arguments);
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
    text_format_list(prose->text + length, sizeof prose->text - length, format, arguments);
    va_end(arguments);
}

ShortText tag_part_text(TagPart part) {
    const Words adds =
        part.adds > 0 ? words("+%s", points_shown_tiny(part.adds).text) : (Words){""};
    const Words times = part.times_milli / THOUSAND >= THOUSAND
                            ? words("×%s", points_shown_tiny(part.times_milli / THOUSAND).text)
                            : words("×%s", decimal_shown(part.times_milli).text);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.20s%s%.20s", adds.text,
             part.adds > 0 && part.times_milli > 0 ? " " : "",
             part.times_milli > 0 ? times.text : "");
    return text;
}

// "a hat, Monocle or Pearls"
static Words any_of(AttributeSet things, const Catalogue *catalogue) {
    // Translators: these, and names from the clipboard, follow "a cat with" and "a cat without".
    static const char *const slots[SLOT_COUNT] = {MARKED("a hat"), MARKED("eyewear"), MARKED("fur"),
                                                  MARKED("neckwear"),
                                                  MARKED("something in its paw")};
    Words list = {""};
    while (things) {
        const Attribute *first = &catalogue->attributes[attribute_first(things)];
        const AttributeSet slot = catalogue->in_slot[first->slot];
        const bool whole_slot = (things & slot) == slot;
        const char *name =
            whole_slot ? translated(slots[first->slot]) : translated_as("clipboard", first->name);
        things &= whole_slot ? ~slot : things - 1;
        list = list.text[0] == '\0'
                   ? words("%s", name)
                   : words(things ? "%s, %s" : MARKED("%s or %s"), list.text, name);
    }
    return list;
}

// The form for one leaves the number out.
static Words counted(const char *one, const char *many, int count) {
    return words(plural(one, many, count), count);
}

// Translators: each "a cat..." follows "+20 for", "The tag of" or "whenever you seat".
static Words whom(const Clause *when, const Catalogue *catalogue) {
    static const char *const sizes[SIZE_COUNT] = {[SIZE_CAT] = MARKED("a middle-sized cat"),
                                                  [SIZE_KITTEN] = MARKED("a kitten"),
                                                  [SIZE_CHONK] = MARKED("a chonk")};
    static const char *const plain[WHEN_COUNT] = {
        [WHEN_ALWAYS] = MARKED("any cat"),
        [WHEN_SAME_SIZE] = MARKED("a cat of the same size as the last one in"),
        [WHEN_OTHER_SIZE] = MARKED("a cat of a different size from the last one in"),
        [WHEN_SAME_FUR] = MARKED("a cat with the same fur as the last one in"),
        [WHEN_NEW_FUR] = MARKED("a cat whose fur is not yet inside"),
        [WHEN_AFTER_CRASHER] = MARKED("the next cat in after a gate-crasher"),
        [WHEN_BRIBE] = MARKED("a cat that waves a bribe"),
    };
    const int number = when->number;
    switch ((When)when->kind) {
    case WHEN_WEARS:
        return words("a cat with %s", any_of(when->attributes, catalogue).text);
    case WHEN_LACKS:
        return words("a cat without %s", any_of(when->attributes, catalogue).text);
    case WHEN_SIZE:
        return words("%s", translated(sizes[number]));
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
        return words("%s", translated(plain[when->kind]));
    }
}

static void say_per(CardProse *prose, const char *gain, const Clause *per,
                    const Catalogue *catalogue) {
    static const char *const sizes[SIZE_COUNT] = {
        [SIZE_CAT] = MARKED("%s for each middle-sized cat inside."),
        [SIZE_KITTEN] = MARKED("%s for each kitten inside."),
        [SIZE_CHONK] = MARKED("%s for each chonk inside.")};
    static const char *const plain[PER_COUNT] = {
        [PER_THING] = MARKED("%s for each thing that the cat wears or holds."),
        [PER_CAT_INSIDE] = MARKED("%s for each cat inside."),
        [PER_EMPTY_SEAT] = MARKED("%s for each empty seat."),
        [PER_FISH] = MARKED("%s for each fish that you hold."),
        [PER_TEN_METER] = MARKED("%s for every 10 points on the meter."),
        [PER_RESERVE] = MARKED("%s for each point of meter above the top marker."),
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
    // Translators: the first %s is "Every tag" or "The tag of...", and the second is the gain.
    static const char *const occasions[GROWS_COUNT] = {
        [GROWS_VIP_TURNED_AWAY] = MARKED("%s gains %s with each VIP that you turn away."),
        [GROWS_GUEST] = MARKED("%s gains %s with each VIP that you let in."),
        [GROWS_BRIBE] = MARKED("%s gains %s with each bribe that you take."),
        [GROWS_NIGHT] = MARKED("%s gains %s after each night."),
        [GROWS_CLEAN_NIGHT] = MARKED("%s gains %s after each night with no gate-crasher."),
        [GROWS_FULL_HOUSE] = MARKED("%s gains %s after each night that fills every seat."),
        [GROWS_EMPTY_SEAT] =
            MARKED("%s gains %s with each seat left empty when you shut the door."),
    };
    const Words cat = whom(&card->when, catalogue);
    const Words gain = words(card->effects[EFFECT_FRAGILE] ? "%s" : MARKED("%s for good"), step);
    const int nightly = card->effects[EFFECT_NIGHTLY];
    if (card->when.kind == WHEN_ALWAYS) {
        say(prose, occasions[card->grows], translated("Every tag"), gain.text);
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
    const ShortText adds = points_shown(card->effects[EFFECT_ADD]);
    const ShortText boost = decimal_shown(card->effects[EFFECT_BOOST]);
    if (card->effects[EFFECT_ADD] && card->effects[EFFECT_BOOST]) {
        return words("+%s and +%s×", adds.text, boost.text);
    }
    return card->effects[EFFECT_ADD] ? words("+%s", adds.text) : words("+%s×", boost.text);
}

static Words flat_gain_of(const Card *card) {
    const ShortText adds = points_shown(card->effects[EFFECT_ADD]);
    const ShortText times = decimal_shown(card->effects[EFFECT_MULTIPLY]);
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
            plural("%s for the next guest.", "%s for each of tonight's next %d guests.", guests),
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

// Each takes the amount, without its sign. With no plural, `one` does for all.
static const struct {
    const char *one;
    const char *many;
    const char *one_fewer;
    const char *many_fewer;
} sentences[EFFECT_COUNT] = {
    [EFFECT_FREEZE] = {.one = MARKED_PLURAL("The meter stops draining for %s second.",
                                            "The meter stops draining for %s seconds.")},
    [EFFECT_METER] = {.one =
                          MARKED_PLURAL("The meter gains %s point.", "The meter gains %s points.")},
    [EFFECT_EVICT] =
        {.one = MARKED_PLURAL(
             "Frees the seat of the cat that paid least. You keep what it paid.",
             "Frees the seats of the %s cats that paid least. You keep what they paid.")},
    [EFFECT_ENCORE] = {.one = MARKED("The guest inside who paid most pays again."), NULL},
    [EFFECT_PARDON] = {.one = MARKED_PLURAL("Tonight's next gate-crasher counts as a VIP.",
                                            "Tonight's next %s gate-crashers count as VIPs.")},
    [EFFECT_FISH] = {.one = MARKED("You get %s fish."), NULL},
    [EFFECT_SEATS] = {.one = MARKED_PLURAL("One more seat.", "%s more seats."),
                      MARKED_PLURAL("One seat fewer.", "%s seats fewer.")},
    [EFFECT_QUEUE] = {.one =
                          MARKED_PLURAL("One more cat in the queue.", "%s more cats in the queue."),
                      MARKED_PLURAL("One cat fewer in the queue.", "%s cats fewer in the queue.")},
    [EFFECT_COVER] = {.one = MARKED("Every tag starts %s higher."),
                      NULL,
                      MARKED("Every tag starts %s lower."),
                      NULL},
    [EFFECT_KITTENS] = {.one = MARKED(
                            "More of the cats are kittens: %s extra for each middle-sized one."),
                        NULL},
    [EFFECT_CHONKS] = {.one = MARKED(
                           "More of the cats are chonks: %s extra for each middle-sized one."),
                       NULL},
    [EFFECT_HATS] = {.one = MARKED("%s%% of bare-headed cats put on a hat."), NULL},
    [EFFECT_FINERY] = {.one = MARKED(
                           "Cats dress up: each bare head, face, neck or paw has a %s%% chance of "
                           "getting something."),
                       NULL},
    [EFFECT_START] = {.one = MARKED("The meter starts %s higher."),
                      NULL,
                      MARKED("The meter starts %s lower."),
                      NULL},
    [EFFECT_RESERVE] = {.one = MARKED("The meter holds %s more."), NULL},
    [EFFECT_BRIBE_EVERY] = {.one = MARKED_PLURAL("Every cat waves a bribe.",
                                                 "One cat in %s waves a bribe.")},
    [EFFECT_CRASHERS_PAY] = {.one = MARKED("Gate-crashers pay their tags."), NULL},
    [EFFECT_FORGIVEN] = {.one = MARKED_PLURAL("The landlord forgives one more missed rent.",
                                              "The landlord forgives %s more missed rents."),
                         MARKED_PLURAL("The landlord forgives one missed rent fewer.",
                                       "The landlord forgives %s missed rents fewer.")},
    [EFFECT_STAFF_OFF] = {.one = MARKED("Your longest-serving member of staff has the night off."),
                          NULL},
    [EFFECT_BLACKOUT] = {.one = MARKED(
                             "The lights are out, and you can see only the cat at the door."),
                         NULL},
    [EFFECT_PATIENCE] = {.one = MARKED_PLURAL("A cat that waits for %s second barges in.",
                                              "A cat that waits for %s seconds barges in.")},
    [EFFECT_ROWS_OFF] = {.one = MARKED_PLURAL("One NOT ALLOWED row is struck off each list.",
                                              "%s NOT ALLOWED rows are struck off each list.")},
    [EFFECT_ROWS_ON] = {.one = MARKED_PLURAL("Each list has one more NOT ALLOWED row.",
                                             "Each list has %s more NOT ALLOWED rows.")},
    [EFFECT_LIST_EVERY] = {.one = MARKED("The list changes every %s cats."), NULL},
    [EFFECT_PAIRS] =
        {.one = MARKED(
             "%s%% of arrivals are pairs, who pay for two and share a seat. Both must be VIPs."),
         NULL},
    [EFFECT_PAIRED_ROWS] = {.one = MARKED("One VIP row asks for two things together."), NULL},
    [EFFECT_SIDES_SWAP] = {.one =
                               MARKED("At each change of list, VIP and NOT ALLOWED trade places."),
                           NULL},
    [EFFECT_WAGE] = {.one = MARKED("A night's pay is %s fish higher."),
                     NULL,
                     MARKED("A night's pay is %s fish lower."),
                     NULL},
};

// For effects that multiply something. `more` and `less` take a percentage, and `times` the factor.
static const struct {
    const char *half;
    const char *less;
    const char *more;
    const char *twice;
    const char *times;
} factors[EFFECT_COUNT] = {
    [EFFECT_DRAIN] = {MARKED("The meter drains half as fast."),
                      MARKED("The meter drains %s%% slower."),
                      MARKED("The meter drains %s%% faster."),
                      MARKED("The meter drains twice as fast."),
                      MARKED("The meter drains %s times as fast.")},
    [EFFECT_BRIBES] = {.twice = MARKED("Bribes are doubled."),
                       .times = MARKED("Bribes are %s times as big.")},
    [EFFECT_RENT] = {MARKED("The rent is halved."), MARKED("The rent is %s%% lower."),
                     MARKED("The rent is %s%% higher."), MARKED("The rent is doubled."),
                     MARKED("The rent is %s times as high.")},
};

static void say_factor(CardProse *prose, Effect effect, int64_t milli) {
    const int64_t twice = (int64_t)2 * THOUSAND;
    if (milli == THOUSAND / 2 || milli == twice) {
        say(prose, "%s", translated(milli == twice ? factors[effect].twice : factors[effect].half));
    } else if (milli < THOUSAND) {
        say(prose, factors[effect].less, decimal_shown((THOUSAND - milli) * 100).text);
    } else if (milli < twice) {
        say(prose, factors[effect].more, decimal_shown((milli - THOUSAND) * 100).text);
    } else {
        say(prose, factors[effect].times, decimal_shown(milli).text);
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
        say(prose, many ? plural(one, many, decimal_count(thousandths)) : one,
            decimal_shown(thousandths).text);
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
