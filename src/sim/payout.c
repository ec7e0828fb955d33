// velvet-sim payout: what an unbroken chain of one shape pays.
#include "base/words.h"
#include "command.h"
#include "core/chain.h"

#include <inttypes.h>
#include <limits.h>

enum { ROWS_MAX = 100000 }; // the events after these are summed, but not listed

enum { SHAPE, BASE, EVENTS, EVERY, CAP, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    [SHAPE] = {"--shape", "S", "flat, count, double or step; required"},
    [BASE] = {"--base", "N", "the points of each event before the multiplier; required"},
    [EVENTS] = {"--events", "N", "how long the chain is; required"},
    [EVERY] = {"--every", "N", "events to each step; the default is 4"},
    [CAP] = {"--cap", "N", "the highest multiplier; the default is 0, for none"},
};

static bool read_shape(const char *text, int *shape, Error *error) {
    const Field *field = rules_fields().fields;
    while (field->offset != offsetof(Rules, chain.shape)) {
        field++;
    }
    for (*shape = 0; *shape <= field->most; (*shape)++) {
        if (word_is(word_of(text), rules_field_words(field)[*shape])) {
            return true;
        }
    }
    return error_set(error, "--shape takes flat, count, double or step, not '%s'", text);
}

// Leaves `number` alone if the option was not given.
static bool read_number(const char *const *values, int option, int64_t least, int64_t most,
                        int64_t *number, Error *error) {
    uint64_t typed = 0;
    if (!values[option]) {
        return true;
    }
    if (!word_to_unsigned(word_of(values[option]), &typed) || typed < (uint64_t)least ||
        typed > (uint64_t)most) {
        return error_set(error, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                         options[option].name, least, most, values[option]);
    }
    *number = (int64_t)typed;
    return true;
}

static bool read_chain(const char *const *values, ChainRules *chain, Error *error) {
    *chain = rules_neutral().chain;
    int64_t every = chain->every;
    int64_t cap = chain->cap;
    const bool read = read_shape(values[SHAPE], &chain->shape, error) &&
                      read_number(values, EVERY, 1, INT_MAX, &every, error) &&
                      read_number(values, CAP, 0, INT_MAX, &cap, error);
    chain->every = (int)every;
    chain->cap = (int)cap;
    return read;
}

// 1 + 2 + ... + n
static int64_t triangle(int64_t n) {
    return n % 2 == 0 ? points_times(n / 2, n + 1) : points_times(n, n / 2 + 1);
}

// The sum of the multipliers of the first `events`, none of which is over the cap.
static int64_t sum_while_rising(const ChainRules *chain, int64_t events) {
    if (chain->shape == SHAPE_COUNT) {
        return triangle(events);
    }
    const int64_t steps = events / chain->every;
    const int64_t whole_steps = steps > 0 ? points_times(triangle(steps - 1), chain->every) : 0;
    const int64_t last_step = points_times(steps, events % chain->every + 1);
    return points_add(events, points_add(whole_steps, last_step));
}

// The total of a chain that is too long to walk, given that of its first ROWS_MAX events.
static int64_t total_of_long_chain(const ChainRules *chain, int64_t base, int64_t events,
                                   int64_t listed) {
    if (chain->shape == SHAPE_FLAT || chain->shape == SHAPE_DOUBLE) { // level long since
        const int64_t each = points_times(base, chain_shape_at(chain, ROWS_MAX));
        return points_add(listed, points_times(each, events - ROWS_MAX));
    }
    const int64_t to_cap =
        chain->shape == SHAPE_COUNT ? chain->cap : (int64_t)(chain->cap - 1) * chain->every;
    const int64_t rising = chain->cap > 0 && to_cap < events ? to_cap : events;
    return points_times(base, points_add(sum_while_rising(chain, rising),
                                         points_times(events - rising, chain->cap)));
}

static void print_payout(const ChainRules *chain, int64_t base, int64_t events) {
    int64_t total = 0;
    for (int n = 1; n <= events && n <= ROWS_MAX; n++) {
        const int64_t multiplier = chain_shape_at(chain, n);
        const int64_t points = points_times(base, multiplier);
        total = points_add(total, points);
        printf("%4d  x%-6" PRId64 " %9" PRId64 " %11" PRId64 "\n", n, multiplier, points, total);
    }
    if (events > ROWS_MAX) {
        printf("and %" PRId64 " more\n", events - ROWS_MAX);
        total = total_of_long_chain(chain, base, events, total);
    }
    printf("%" PRId64 "\n", total);
}

static Status payout(const char *const *values, const GameData *data, Error *error) {
    (void)data;
    for (int i = SHAPE; i <= EVENTS; i++) {
        if (!values[i]) {
            error_set(error, "%s is needed", options[i].name);
            return STATUS_BAD_USAGE;
        }
    }
    ChainRules chain;
    int64_t base = 0;
    int64_t events = 0;
    if (!read_chain(values, &chain, error) ||
        !read_number(values, BASE, 0, POINTS_MAX, &base, error) ||
        !read_number(values, EVENTS, 0, INT64_MAX, &events, error)) {
        return STATUS_BAD_USAGE;
    }
    print_payout(&chain, base, events);
    return STATUS_FINE;
}

const Command payout_command = {
    .name = "payout",
    .summary =
        "A chain's events, each with its multiplier, points and running total, then the sum.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = payout,
};
