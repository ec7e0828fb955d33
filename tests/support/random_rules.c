#include "random_rules.h"

static int draw(const Field *field, int most, Rng *rng) {
    return field->least + rng_below(rng, int_min(field->most, most) - field->least + 1);
}

void scramble_rules(Rules *rules, Rng *rng) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        Rules changed = *rules;
        if (field->kind == FIELD_PAIRS) {
            Pairs *pairs = field_place(field, &changed);
            Pair *last = &pairs->items[pairs->count - 1];
            last->good = draw(field, field->most, rng);
            last->bad = draw(field, field->most, rng);
        } else {
            const int most = rng_percent(rng, 70) ? 2 * field->neutral + 10 : field->most;
            *(int *)field_place(field, &changed) = draw(field, most, rng);
        }
        if (rules_have_seats(&changed) == rules_have_seats(rules) &&
            !rules_find_conflict(&changed, &(Error){0})) {
            *rules = changed;
        }
    }
    // Or nearly all would be nights, which end too soon for much else to happen.
    if (rng_percent(rng, 40)) {
        rules->night.quota = 0;
    }
}
