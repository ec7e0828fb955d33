// Apart from its header because on Windows libintl.h redefines printf and its kin.
#include "base/language.h"

#include <inttypes.h>
#include <libintl.h>

const char *plural(const char *one, const char *many, int64_t count) {
    // A long may have only 32 bits, and plural rules look at the last few digits.
    enum { MILLION = 1000000 };
    const intmax_t size = imaxabs(count);
    return ngettext(one, many, (unsigned long)(size < MILLION ? size : MILLION + size % MILLION));
}
