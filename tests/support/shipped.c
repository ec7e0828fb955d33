#include "shipped.h"

#include "check.h"
#include "content/catalogue_text.h"

const GameData *shipped(void) {
    static GameData data;
    static bool loaded = false;
    if (!loaded) {
        Error error;
        assert_succeeds(game_data_load(&data, ASSET_FOLDER, &error), error);
        loaded = true;
    }
    return &data;
}

RunSetup classic(Difficulty difficulty, uint64_t seed) {
    return game_data_classic(shipped(), difficulty, seed);
}

AttributeSet wearing(const char *ids) {
    AttributeSet set = 0;
    Error error;
    assert_succeeds(attributes_text_read(ids, &shipped()->catalogue, &set, &error), error);
    return set;
}

static Section section_of(const char *ids) {
    Section section = {0};
    for (AttributeSet rows = wearing(ids); rows; rows &= rows - 1) {
        section_add(&section, &shipped()->catalogue, attribute_bit(attribute_first(rows)));
    }
    return section;
}

GuestList list_of(const char *vip_ids, const char *banned_ids) {
    return (GuestList){{[SIDE_VIP] = section_of(vip_ids), [SIDE_BANNED] = section_of(banned_ids)}};
}

void wait_for_cat(Run *run) {
    Events events;
    while (run->state.shut_ticks > 0 && run->state.ending == ENDING_NONE) {
        run_step(run, ACTION_NONE, &events);
    }
}

Action right_call(const Run *run) {
    const RunState *state = &run->state;
    const Verdict verdict = arrival_judge(&state->list, &run->setup.rules, &state->queue[0], NULL);
    return verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}
