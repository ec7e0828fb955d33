#include "core/fingerprint.h"

#include "core/field_value.h"

#include <stdio.h>

// FNV-1a.
static uint64_t hash_text(const char *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    return hash;
}

// SplitMix64's last step. Without it, raising one key by 1 and lowering another could cancel out.
static uint64_t scrambled(uint64_t hash) {
    hash = (hash ^ (hash >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 27)) * UINT64_C(0x94d049bb133111eb);
    return hash ^ (hash >> 31);
}

// A sum, so that the order in which the keys are declared is free to change.
uint64_t rules_fingerprint(const Rules *rules) {
    const FieldTable table = rules_fields();
    const Rules neutral = rules_neutral();
    uint64_t key = 0;
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field_value_differs(field, rules, &neutral)) {
            char setting[2 * sizeof(FieldValueText)];
            snprintf(setting, sizeof setting, "%s.%s=%s", field->section, field->key,
                     field_value_text(field, rules).text);
            key += scrambled(hash_text(setting));
        }
    }
    return key;
}

// Names are left out: they decide nothing, and may be reworded.
uint64_t setup_fingerprint(const RunSetup *setup) {
    uint64_t fingerprint = rules_fingerprint(&setup->rules);
    for (int i = 0; i < setup->catalogue->count; i++) {
        fingerprint = scrambled(fingerprint ^ hash_text(setup->catalogue->attributes[i].id));
    }
    return fingerprint;
}
