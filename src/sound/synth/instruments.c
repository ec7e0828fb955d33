#include "instruments.h"

#include "content/field_text.h"
#include "content/ini_values.h"

#include <string.h>

#define AT(member) offsetof(Instrument, member)

// clang-format off
static const Field fields[] = {
    //     key           kind           place                     least   most    neutral
    {NULL, "hertz",      FIELD_WHOLE,   AT(hertz),                20,     12000,  0},
    {NULL, "transpose",  FIELD_WHOLE,   AT(transpose),            -48,    48,     0},
    {NULL, "copies",     FIELD_WHOLE,   AT(copies),               1,      COPIES_MAX, 1},
    {NULL, "detune",     FIELD_WHOLE,   AT(detune_cents),         0,      100,    0},
    {NULL, "width",      FIELD_DECIMAL, AT(width_milli),          50,     500,    500},
    {NULL, "noise",      FIELD_DECIMAL, AT(noise_milli),          0,      1000,   0},
    {NULL, "fm_ratio",   FIELD_DECIMAL, AT(fm.ratio_milli),       100,    20000,  1000},
    {NULL, "fm_depth",   FIELD_DECIMAL, AT(fm.depth_milli),       0,      16000,  0},
    {NULL, "fm_time",    FIELD_DECIMAL, AT(fm.ms),                1,      10000,  10000},
    {NULL, "bend",       FIELD_DECIMAL, AT(bend.semitones_milli), -48000, 48000,  0},
    {NULL, "bend_time",  FIELD_DECIMAL, AT(bend.ms),              1,      10000,  30},
    {NULL, "vibrato",    FIELD_WHOLE,   AT(vibrato_cents),        0,      200,    0},
    {NULL, "cutoff",     FIELD_WHOLE,   AT(cutoff_hertz),         20,     20000,  1000},
    {NULL, "resonance",  FIELD_DECIMAL, AT(resonance_milli),      500,    12000,  700},
    {NULL, "sweep",      FIELD_DECIMAL, AT(sweep.octaves_milli),  -6000,  6000,   0},
    {NULL, "sweep_time", FIELD_DECIMAL, AT(sweep.ms),             1,      10000,  100},
    {NULL, "wait",       FIELD_DECIMAL, AT(wait_ms),              0,      1000,   0},
    {NULL, "attack",     FIELD_DECIMAL, AT(attack_ms),            1,      4000,   1},
    {NULL, "decay",      FIELD_DECIMAL, AT(decay_ms),             1,      4000,   200},
    {NULL, "sustain",    FIELD_DECIMAL, AT(sustain_milli),        0,      1000,   0},
    {NULL, "release",    FIELD_DECIMAL, AT(release_ms),           1,      2000,   30},
    {NULL, "drive",      FIELD_DECIMAL, AT(drive_milli),          0,      10000,  0},
    {NULL, "level",      FIELD_DECIMAL, AT(level_milli),          -60000, 6000,   -18000},
    {NULL, "pan",        FIELD_DECIMAL, AT(pan_milli),            -1000,  1000,   0},
    {NULL, "spread",     FIELD_DECIMAL, AT(spread_milli),         -1000,  1000,   0},
    {NULL, "reverb",     FIELD_DECIMAL, AT(reverb_milli),         0,      1000,   0},
    {NULL, "echo",       FIELD_DECIMAL, AT(echo_milli),           0,      1000,   0},
    {NULL, "pumps",      FIELD_WHOLE,   AT(pumps),                0,      1,      0},
    {NULL, "duck",       FIELD_DECIMAL, AT(duck_milli),           0,      1000,   0},
};
// clang-format on

typedef struct {
    Instruments *instruments;
    FieldReader fields; // its values are the instrument being read
} Reading;

bool name_copy(Word name, char out[NAME_SIZE], Error *error) {
    return (name.length > 0 && word_copy_lower(name, out, NAME_SIZE)) ||
           error_set(error, "a name of 1 to %d bytes is needed, not '%.*s'", NAME_SIZE - 1,
                     (int)name.length, name.start);
}

const Instrument *instruments_find(const Instruments *instruments, Word name, Error *error) {
    char wanted[NAME_SIZE];
    const bool fits = word_copy_lower(name, wanted, sizeof wanted);
    for (int i = 0; fits && i < instruments->count; i++) {
        if (strcmp(wanted, instruments->items[i].name) == 0) {
            return &instruments->items[i];
        }
    }
    error_set(error, "unknown instrument '%.*s'", (int)name.length, name.start);
    return NULL;
}

static bool begin_instrument(Reading *reading, const char *name, Error *error) {
    Instruments *instruments = reading->instruments;
    if (instruments_find(instruments, word_of(name), error)) {
        return error_set(error, "[%s] is given twice", name);
    }
    if (!room_check(instruments->count, INSTRUMENTS_MAX, "instruments", error)) {
        return false;
    }
    Instrument *instrument = &instruments->items[instruments->count++];
    reading->fields = (FieldReader){.table = {fields, COUNT_OF(fields)}, .values = instrument};
    fields_set_neutral(reading->fields.table, instrument);
    return name_copy(word_of(name), instrument->name, error);
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    const Instrument *last = reading->fields.values;
    if ((!last || strcmp(last->name, entry->section) != 0) &&
        !begin_instrument(reading, entry->section, error)) {
        return false;
    }
    Instrument *instrument = &reading->instruments->items[reading->instruments->count - 1];
    if (strcmp(entry->key, "wave") == 0) {
        static const char *const waves[WAVE_KINDS] = {"sine", "saw", "pulse"};
        const int wave = choice_read("wave", entry->value, waves, WAVE_KINDS, error);
        instrument->wave = (Wave)wave;
        return wave >= 0;
    }
    if (strcmp(entry->key, "filter") == 0) {
        static const char *const filters[FILTER_KINDS] = {"none", "low", "band", "high"};
        const int filter = choice_read("filter", entry->value, filters, FILTER_KINDS, error);
        instrument->filter = (FilterKind)filter;
        return filter >= 0;
    }
    if (strcmp(entry->key, "with") == 0) {
        // Only earlier ones are found, so a chain of them cannot loop.
        instrument->with = instruments_find(reading->instruments, word_of(entry->value), error);
        return (instrument->with && instrument->with != instrument) ||
               error_set(error, "with needs an instrument from above, not '%s'", entry->value);
    }
    return field_reader_visit(&reading->fields, entry, error);
}

bool instruments_read(Instruments *instruments, Document document, Error *error) {
    Reading reading = {.instruments = instruments};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    return instruments->count > 0 ||
           error_set(error, "%s: there are no instruments", document.name);
}
