#include "playthrough/challenge.h"

#include "base/words.h"
#include "playthrough/drill.h"

#include <stdio.h>
#include <string.h>

enum { SYMBOL_BITS = 5, KIND_BITS = 8, FORM_BITS = 2, SHORT_SEED_BITS = 30, ATTRIBUTE_BITS = 6 };
enum { SCORE_BITS_MIN = 14, SCORE_BITS_MAX = 63, MANAGERS_A_LEVEL = 8 };

// A whole code, read as a number with a 1 before it, divides by this prime. So one wrong symbol, or
// two that have changed places, never pass. Later releases must keep to it.
enum { CHECK_SYMBOLS = 3, CHECK_PRIME = 32749, CODE_SYMBOLS_MIN = 8 };

// What stands between the kind and the score.
typedef enum { FORM_OWN_QUEUES, FORM_SHORT_SEED, FORM_LONG_SEED, FORM_DRILL } Form;

typedef struct {
    uint8_t values[CODE_SYMBOLS_MAX];
    int count;
    int next_bit;
} Symbols;

static void put_bits(Symbols *symbols, uint64_t number, int bits) {
    for (; bits > 0; bits--, symbols->next_bit++) {
        const int bit = bits <= 64 && number >> (bits - 1) & 1;
        symbols->values[symbols->next_bit / SYMBOL_BITS] |=
            (uint8_t)(bit << (SYMBOL_BITS - 1 - symbols->next_bit % SYMBOL_BITS));
        symbols->count = symbols->next_bit / SYMBOL_BITS + 1;
    }
}

static int bits_left(const Symbols *symbols) {
    return (symbols->count - CHECK_SYMBOLS) * SYMBOL_BITS - symbols->next_bit;
}

// Past the end they are zeros, and a number that is too large gives the largest there is.
static uint64_t take_bits(Symbols *symbols, int bits) {
    uint64_t number = 0;
    for (; bits > 0; bits--, symbols->next_bit++) {
        const int value =
            bits_left(symbols) > 0 ? symbols->values[symbols->next_bit / SYMBOL_BITS] : 0;
        const int bit = value >> (SYMBOL_BITS - 1 - symbols->next_bit % SYMBOL_BITS) & 1;
        number = number >> 63 ? UINT64_MAX : number << 1 | (uint64_t)bit;
    }
    return number;
}

static int remainder_of(const Symbols *symbols, int count) {
    int remainder = 1;
    for (int i = 0; i < count; i++) {
        remainder = (remainder << SYMBOL_BITS | symbols->values[i]) % CHECK_PRIME;
    }
    return remainder;
}

static int variation_count(const Mode *mode) {
    if (mode_has_levels(mode)) {
        return LEVELS * MANAGERS_A_LEVEL;
    }
    return (mode->one_difficulty ? 1 : DIFFICULTY_COUNT) * (mode->has_stars ? NIGHTS : 1);
}

static int variation_of(const Plan *plan) {
    if (mode_has_levels(plan->mode)) {
        return (plan->level - 1) * MANAGERS_A_LEVEL + plan->manager;
    }
    return plan->mode->one_difficulty ? 0 : plan->night * DIFFICULTY_COUNT + (int)plan->difficulty;
}

static bool find_kind(int kind, Plan *plan) {
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        const int variation = kind - mode->challenge_kind;
        if (mode->challenge_kind == 0 || variation < 0 || variation >= variation_count(mode)) {
            continue;
        }
        *plan = (Plan){mode, .difficulty = DIFFICULTY_NORMAL};
        if (mode_has_levels(mode)) {
            plan->level = variation / MANAGERS_A_LEVEL + 1;
            plan->manager = variation % MANAGERS_A_LEVEL;
        } else if (!mode->one_difficulty) {
            plan->night = variation / DIFFICULTY_COUNT;
            plan->difficulty = (Difficulty)(variation % DIFFICULTY_COUNT);
        }
        return true;
    }
    return false;
}

static Form form_of(const PlaythroughSetup *setup, const Tour *tour) {
    bool own_queues = setup->mode->has_nights;
    for (const RoundSetup *round = setup->rounds;
         own_queues && round < setup->rounds + setup->round_count; round++) {
        own_queues = round->seed == tour->nights[round->night].seed;
    }
    if (own_queues || setup->drill != 0) {
        return own_queues ? FORM_OWN_QUEUES : FORM_DRILL;
    }
    return setup->rounds[0].seed >> SHORT_SEED_BITS ? FORM_LONG_SEED : FORM_SHORT_SEED;
}

static int seed_bits(Form form) {
    return form == FORM_OWN_QUEUES ? 0 : form == FORM_LONG_SEED ? 64 : SHORT_SEED_BITS;
}

// A drill of fewer attributes repeats its last.
static void put_drill(Symbols *symbols, AttributeSet drill) {
    for (int i = 0; i < DRILL_ATTRIBUTES_MAX; i++) {
        put_bits(symbols, (uint64_t)attribute_first(drill), ATTRIBUTE_BITS);
        drill = attribute_count(drill) > 1 ? drill & (drill - 1) : drill;
    }
}

static ChallengeCode encode(const Plan *plan, Form form) {
    const uint64_t score = (uint64_t)plan->challenge.score;
    Symbols symbols = {0};
    put_bits(&symbols, (uint64_t)plan->mode->challenge_kind + (uint64_t)variation_of(plan),
             KIND_BITS);
    put_bits(&symbols, form, FORM_BITS);
    put_bits(&symbols, plan->challenge.assisted, 1);
    put_bits(&symbols, plan->seed, seed_bits(form));
    if (form == FORM_DRILL) {
        put_drill(&symbols, plan->drill);
    }
    int score_bits = SCORE_BITS_MIN;
    while ((score_bits < SCORE_BITS_MAX && score >> score_bits) ||
           (symbols.next_bit + score_bits) % SYMBOL_BITS != 0) {
        score_bits++;
    }
    put_bits(&symbols, score, score_bits);
    const int remainder = remainder_of(&symbols, symbols.count + CHECK_SYMBOLS);
    put_bits(&symbols, (uint64_t)(CHECK_PRIME - remainder) % CHECK_PRIME,
             CHECK_SYMBOLS * SYMBOL_BITS);

    ChallengeCode code = {""};
    for (int i = 0; i < symbols.count; i++) {
        code.text[i] = CODE_ALPHABET[symbols.values[i]];
    }
    return code;
}

static bool check_solo(const PlaythroughSetup *setup, Error *error) {
    return setup->player_count == 1 || error_set(error, "it is a game for two");
}

bool challenge_code(const Replay *replay, const Rulebook *rulebook, ChallengeCode *code,
                    Error *error) {
    const PlaythroughSetup *setup = &replay->setup;
    Playthrough final;
    if (!replay_verify(replay, &final, error) || !check_solo(setup, error) ||
        !setup_matches_rulebook(setup, rulebook, error) ||
        !replay_proves_its_claim(replay, error)) {
        return false;
    }
    Plan plan = plan_again(setup);
    const Form form = form_of(setup, rulebook->tour);
    if (plan.manager >= MANAGERS_A_LEVEL || attribute_count(plan.drill) > DRILL_ATTRIBUTES_MAX ||
        (form == FORM_DRILL && plan.seed >> SHORT_SEED_BITS)) {
        return error_set(error, "a code has no room for its manager, or for its drill and seed");
    }
    plan.challenge = (Challenge){true, final.assisted, .score = replay->claim.score};
    *code = encode(&plan, form);
    return true;
}

ChallengeCode challenge_code_grouped(const char *symbols) {
    ChallengeCode code = {""};
    for (int i = 0, length = 0; symbols[i] && i < CODE_SYMBOLS_MAX; i++) {
        if (i > 0 && i % CODE_GROUP == 0) {
            code.text[length++] = '-';
        }
        code.text[length++] = symbols[i];
    }
    return code;
}

// Messengers and word processors make dashes and spaces of their own.
static bool is_separator(Word character) {
    static const char *const separators[] = {" ",      "\t",     "\r",     "\n",     "-",
                                             "_",      "\u00a0", "\u200b", "\u2010", "\u2011",
                                             "\u2013", "\u2014", "\u2212"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(separators); i++) {
        found = found || strncmp(character.start, separators[i], strlen(separators[i])) == 0;
    }
    return found;
}

static int symbol_value(char typed) {
    const int capital = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    const int meant = capital == 'O' ? '0' : capital == 'I' || capital == 'L' ? '1' : capital;
    const size_t value = strcspn(CODE_ALPHABET, (char[]){(char)meant, '\0'});
    return value < strlen(CODE_ALPHABET) ? (int)value : -1;
}

static bool read_symbols(Word typed, Symbols *symbols, Error *error) {
    const char *end = typed.start + typed.length;
    *symbols = (Symbols){0};
    for (Word each = {typed.start, 0}; each.start < end; each.start += each.length) {
        for (each.length = 1;
             each.start + each.length < end && (each.start[each.length] & 0xc0) == 0x80;) {
            each.length++;
        }
        const int value = symbol_value(each.start[0]);
        if (value < 0 && !is_separator(each)) {
            char character[8];
            char shown[8];
            word_copy(each, character, sizeof character);
            safe_text_copy(character, shown, sizeof shown);
            return error_set(error, "the code is mistyped: no code has '%s' in it", shown);
        }
        if (value >= 0 && symbols->count == CODE_SYMBOLS_MAX) {
            return error_set(error, "the code is mistyped: it is too long");
        }
        if (value >= 0) {
            symbols->values[symbols->count++] = (uint8_t)value;
        }
    }
    if (symbols->count < CODE_SYMBOLS_MIN) {
        return error_set(error, "the code is mistyped: it is too short");
    }
    return remainder_of(symbols, symbols->count) == 0 ||
           error_set(error,
                     "the code is mistyped: a letter or digit is wrong, missing or out of place");
}

bool challenge_read(const char *typed, Plan *plan, Error *error) {
    Symbols symbols;
    if (!read_symbols(word_of(typed), &symbols, error)) {
        return false;
    }
    bool known = find_kind((int)take_bits(&symbols, KIND_BITS), plan);
    if (known) {
        const Form form = (Form)take_bits(&symbols, FORM_BITS);
        plan->challenge = (Challenge){true, .assisted = take_bits(&symbols, 1)};
        plan->seeded = form != FORM_OWN_QUEUES;
        plan->seed = take_bits(&symbols, seed_bits(form));
        for (int i = 0; form == FORM_DRILL && i < DRILL_ATTRIBUTES_MAX; i++) {
            plan->drill |= attribute_bit((int)take_bits(&symbols, ATTRIBUTE_BITS));
        }
        const int score_bits = bits_left(&symbols);
        const uint64_t score = take_bits(&symbols, score_bits);
        plan->challenge.score = (int64_t)(score & INT64_MAX);
        known = score_bits >= SCORE_BITS_MIN && score <= INT64_MAX &&
                (plan->seeded || plan->mode->has_nights) &&
                (plan->drill == 0 || plan->mode->coaches);
    }
    return known ||
           error_set(error, "the code is from a newer release, for a game that this one lacks");
}

bool challenge_find(const char *text, ChallengeCode *code, Error *error) {
    Symbols symbols;
    Word rest = word_of(text);
    bool found = read_symbols(rest, &symbols, error);
    for (Word word; !found && word_split(&rest, " \t\r\n=:,.!?()\"'`", &word);) {
        found = read_symbols(word, &symbols, &(Error){0});
    }
    *code = (ChallengeCode){""};
    for (int i = 0; found && i < symbols.count; i++) {
        code->text[i] = CODE_ALPHABET[symbols.values[i]];
    }
    return found;
}

Name player_known_as(const Player *player) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s",
             player->name[0]  ? player->name
             : player->bot[0] ? player->bot
                              : player->initials.text);
    return name;
}

bool challenge_race(const Replay *replay, const Catalogue *catalogue, PlaythroughSetup *setup,
                    Error *error) {
    Playthrough final;
    *setup = replay->setup;
    if (!replay_verify(replay, &final, error) || !check_solo(setup, error)) {
        return false;
    }
    if (setup->stated.score != 0 ||
        (mode_plays_every_night(setup->mode) && setup->round_count < NIGHTS)) {
        return error_set(error, "it holds only a part of its game");
    }
    if (mode_index(setup->base) < 0 || !catalogues_deal_alike(setup->catalogue, catalogue)) {
        return error_set(error, "its mode or its attributes are not this release's");
    }
    setup->catalogue = catalogue;
    setup->stated = (Totals){0};
    setup->retry = false;
    setup->players[0] = (Player){0};
    setup->challenge = (Challenge){true, final.assisted, true, replay->claim.score,
                                   player_known_as(&replay->setup.players[0])};
    return true;
}
