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
static uint64_t fields_fingerprint(FieldTable table, const void *values, const void *neutral) {
    uint64_t key = 0;
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field_value_differs(field, values, neutral)) {
            char setting[2 * sizeof(FieldValueText)];
            snprintf(setting, sizeof setting, "%s.%s=%s", field->section ? field->section : "",
                     field->key, field_value_text(field, values).text);
            key += scrambled(hash_text(setting));
        }
    }
    return key;
}

uint64_t rules_fingerprint(const Rules *rules) {
    const Rules neutral = rules_neutral();
    return fields_fingerprint(rules_all_fields(), rules, &neutral);
}

static uint64_t with_number(uint64_t fingerprint, uint64_t number) {
    return scrambled(fingerprint + 1) ^ number;
}

static uint64_t with_clause(uint64_t fingerprint, const Clause *clause) {
    fingerprint = with_number(fingerprint, (uint64_t)clause->kind);
    return with_number(with_number(fingerprint, (uint64_t)clause->number), clause->attributes);
}

static uint64_t with_card(uint64_t fingerprint, const Card *card) {
    const FieldTable table = card_fields();
    const uint64_t numbers[] = {hash_text(card->id.text), card->kind, card->rarity, card->grows};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        fingerprint = with_number(fingerprint, numbers[i]);
    }
    for (int i = 0; i < OPENING_HAND_MAX && card->opening_hand[i].text[0] != '\0'; i++) {
        fingerprint = with_number(fingerprint, hash_text(card->opening_hand[i].text));
    }
    fingerprint = with_clause(with_clause(fingerprint, &card->when), &card->per);
    return with_number(fingerprint, fields_fingerprint(table, card, &(Card){0}));
}

uint64_t cards_fingerprint(const Card *cards, int count) {
    uint64_t fingerprint = 0;
    for (int i = 0; i < count; i++) {
        fingerprint = with_card(fingerprint, &cards[i]);
    }
    return fingerprint;
}

// Names are left out: they decide nothing, and may be reworded.
uint64_t setup_fingerprint(const RunSetup *setup) {
    uint64_t fingerprint = rules_fingerprint(&setup->rules);
    for (int i = 0; i < setup->catalogue->count; i++) {
        fingerprint = scrambled(fingerprint ^ hash_text(setup->catalogue->attributes[i].id));
    }
    return fingerprint;
}
