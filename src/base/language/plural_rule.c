#include "plural_rule.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH_MAX = 32, VALUE_MAX = 1 << 30 };

typedef struct {
    const char *rest;
    int64_t count;
    int depth;
    bool broken;
} Reading;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    OPERATORS
} Operator;

static const struct {
    const char *sign;
    int binding;
} operators[OPERATORS] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4},
                          {">=", 4}, {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},
                          {"*", 6},  {"/", 6},  {"%", 6}};

static bool take(Reading *reading, const char *sign) {
    reading->rest += strspn(reading->rest, " \t");
    const bool found = strncmp(reading->rest, sign, strlen(sign)) == 0;
    reading->rest += found ? strlen(sign) : 0;
    return found;
}

static int64_t operate(Operator operation, int64_t a, int64_t b) {
    const int64_t results[OPERATORS] = {a || b, a && b,        a == b,       a != b, a <= b,
                                        a >= b, (a < b),       (a > b),      a + b,  a - b,
                                        a * b,  b ? a / b : 0, b ? a % b : 0};
    return results[operation] % VALUE_MAX;
}

static int64_t read_choice(Reading *reading);

// NOLINTBEGIN(misc-no-recursion): DEPTH_MAX bounds it
static int64_t read_operand(Reading *reading) {
    if (take(reading, "n")) {
        return reading->count;
    }
    const bool negated = take(reading, "!(");
    if (negated || take(reading, "(")) {
        const int64_t value = read_choice(reading);
        reading->broken |= !take(reading, ")");
        return negated ? !value : value;
    }
    char *end = NULL;
    const int64_t value = strtol(reading->rest, &end, 10) % VALUE_MAX;
    reading->broken |= end == reading->rest;
    reading->rest = end;
    return value;
}

static int64_t read_operations(Reading *reading, int binding) {
    int64_t value = read_operand(reading);
    for (int i = 0; i < OPERATORS && !reading->broken; i++) {
        if (operators[i].binding >= binding && take(reading, operators[i].sign)) {
            value = operate((Operator)i, value, read_operations(reading, operators[i].binding + 1));
            i = -1;
        }
    }
    return value;
}

static int64_t read_choice(Reading *reading) {
    reading->broken |= ++reading->depth > DEPTH_MAX;
    int64_t value = reading->broken ? 0 : read_operations(reading, 1);
    if (!reading->broken && take(reading, "?")) {
        const int64_t yes = read_choice(reading);
        reading->broken |= !take(reading, ":");
        const int64_t no = read_choice(reading);
        value = value ? yes : no;
    }
    reading->depth--;
    return value;
}
// NOLINTEND(misc-no-recursion)

int64_t plural_rule_apply(const char *rule, int64_t count) {
    Reading reading = {rule, .count = count % VALUE_MAX};
    const int64_t form = read_choice(&reading);
    return !reading.broken && (take(&reading, ";") || take(&reading, "\n") || !*reading.rest) ? form
                                                                                              : -1;
}
