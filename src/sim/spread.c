#include "spread.h"

#include <stdlib.h>

static int compare(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static int64_t percentile(const int64_t *sorted, size_t count, size_t percent) {
    return sorted[(count * percent - 1) / 100];
}

Spread spread_of(int64_t *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return (Spread){values[0], percentile(values, count, 10), percentile(values, count, 50),
                    percentile(values, count, 90)};
}
