#include "content/released.h"

#include "content/game_data.h"
#include "content/score_table.h"
#include "core/fingerprint.h"

#include <string.h>

// Each is a setup_fingerprint. Retuning adds a row, which the tests print; none is ever removed.
static const struct {
    const char *mode;
    uint64_t fingerprints[DIFFICULTY_COUNT];
} released[] = {
    {"classic", {0x72f314eca9ed866c, 0xa20c2aa11205c7f0, 0xf317b3b255334c5}},
    {"daily", {0, 0xa20c2aa11205c7f0, 0}},
    {"practice", {0x5cdfa7aeccae990c, 0x7f7b7b354685ee6b, 0xfbc60257c91088ee}},
    {"after-hours", {0, 0xa71c6f6ff9a1b556, 0}},
    {"tour:1", {0xa61dc442d4d7776b, 0xa70c705ed0a0d09a, 0x261fd05412c8f0a}},
    {"tour:2", {0xdffc62f930bce473, 0x16c585bb7ec7c32, 0x2da5abb70bb380f2}},
    {"tour:3", {0x341228dc908b76a9, 0x69dd05f459faaacd, 0xd04e5c180024b356}},
    {"tour:4", {0x7ceaa50d37a184c0, 0x88db7f8a3afedb8c, 0x6ce14fdd65a96030}},
    {"tour:5", {0x4c1e96c95ec09f63, 0x6894884c96dd5e9b, 0x388934430240f88a}},
    {"tour:6", {0x6bffdef9a6780934, 0x180337674d9a33ee, 0x512a594a31dcb2f2}},
    {"tour:7", {0xab72dd86e4f65075, 0x2aa69ea3596df27, 0x99014d3cfffcfabf}},
    {"tour:8", {0x35ec85da7c424e44, 0x965c8de9e2aaed0a, 0x511c081ab1e68407}},
    {"tour:9", {0x5ee7547500748f6e, 0x57f5095a6506136e, 0x96659fb08543e980}},
    {"tour:10", {0x7f992f8effef9a9f, 0x466eb7f8e3e55ce9, 0xde9341dc03a5305f}},
    {"tour:11", {0x6f18e79cc6ff4953, 0xfa04bff649cf3d28, 0x5f7c0a1fc3c48b5f}},
    {"tour:12", {0x816800b8a332c5d8, 0x20dda0b8d66e20da, 0xa0e9bff250b25bb7}},
    {"tour:13", {0x44364445a544a415, 0x6e294e7f869043dd, 0x3b70257b29b0e57e}},
    {"tour:14", {0x1f60642303c1134d, 0xcee4cd922d821a66, 0x75b188ba50bfd682}},
    {"tour:15", {0x58a00e0eb6859fda, 0xc0835cbab2ba12e5, 0xc085162e7d74be46}},
    {"tour:16", {0x337a203f98d5f372, 0xfc55ca1b690e9685, 0xab7d3bf8047eee17}},
    {"tour:17", {0x5b8e5fefa5dde16d, 0xbc449ee9a48f7be1, 0xee641f9aaaa4ebaa}},
    {"tour:18", {0x28675ec517d8a599, 0x4e11f8b210fd44f9, 0xf1223dc4c27a3a46}},
    {"marathon", {0xa61dc442d4d7776b, 0xa70c705ed0a0d09a, 0x261fd05412c8f0a}},
};

bool setup_was_released(const RunSetup *setup) {
    const uint64_t fingerprint = setup_fingerprint(setup);
    bool found = false;
    for (int i = 0; i < COUNT_OF(released) && !found; i++) {
        found = strcmp(released[i].mode, setup->mode) == 0 &&
                released[i].fingerprints[setup->difficulty] == fingerprint;
    }
    return found && (setup->drill == 0 || strcmp(setup->mode, mode_id(MODE_PRACTICE)) == 0);
}

bool replay_proves_its_claim(const Replay *replay, Error *doubt) {
    const RunSetup *setup = &replay->setup;
    const ShortText played = points_text(replay->score - setup->opening_score);
    if (setup->opening_score != 0) {
        return error_set(doubt, "%s of its %s points are only stated, and its calls prove %s",
                         points_text(setup->opening_score).text, points_text(replay->score).text,
                         played.text);
    }
    return setup->house_rules || setup_was_released(setup) ||
           error_set(
               doubt,
               "its calls give %s points, but under rules that no release has shipped for %s on %s",
               played.text, setup->mode, difficulty_id(setup->difficulty));
}
