#include "content/plan_options.h"

#include "content/house_rules.h"
#include "playthrough/challenge.h"

#include <string.h>

static bool check_level(const Plan *plan, Error *error) {
    return plan->level == 0 || mode_has_levels(plan->mode) ||
           error_set(error, "--level goes with --mode %s", residency_mode.id);
}

static bool read_level(PlanOptions options, Plan *plan, Error *error) {
    uint64_t level = 0;
    if (options.level &&
        (!word_to_unsigned(word_of(options.level), &level) || level < 1 || level > LEVELS)) {
        return error_set(error, "--level takes 1 to %d, not '%s'", LEVELS, options.level);
    }
    plan->level = (int)level;
    return options.has_rules || check_level(plan, error); // the file may name another mode
}

static bool read_challenge(PlanOptions options, Plan *plan, Error *error) {
    Error cause;
    if (options.mode || options.difficulty || options.seed || options.has_rules || options.level ||
        options.rival) {
        return error_set(error,
                         "a challenge has its own game, so --challenge does not go with --mode, "
                         "--difficulty, --level, --seed, --rules or --rival");
    }
    return challenge_read(options.challenge, plan, &cause) ||
           error_set(error, "--challenge: %s", cause.text);
}

bool plan_read(PlanOptions options, Plan *plan, Error *error) {
    Error cause;
    if (options.challenge) {
        return read_challenge(options, plan, error);
    }
    *plan = (Plan){.difficulty = DIFFICULTY_NORMAL, .seeded = options.seed != NULL};
    plan->mode = options.mode ? mode_read(options.mode, &plan->night, &cause) : &classic_mode;
    if (!plan->mode) {
        return error_set(error, "--mode %s", cause.text);
    }
    if (options.has_rules && !mode_takes_house_rules(plan->mode, &cause)) {
        return error_set(error, "--rules does not go with --mode %s: %s", options.mode, cause.text);
    }
    if (options.difficulty && !difficulty_find(options.difficulty, &plan->difficulty)) {
        return error_set(error, "--difficulty takes easy, normal or hard, not '%s'",
                         options.difficulty);
    }
    if (mode_difficulty(plan->mode, plan->difficulty) != plan->difficulty) {
        return error_set(error, "--mode %s is always played on normal, not '%s'", options.mode,
                         options.difficulty);
    }
    if (options.rival && !plan->mode->has_two_players) {
        return error_set(error, "--rival goes with --mode %s or %s", versus_mode.id, co_op_mode.id);
    }
    if (!read_level(options, plan, error)) {
        return false;
    }
    return !options.seed || word_to_unsigned(word_of(options.seed), &plan->seed) ||
           error_set(error, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'",
                     options.seed);
}

bool plan_load_rules(Plan *plan, const char *path, const GameData *data, Error *error) {
    HouseRules house;
    if (!path) {
        return true;
    }
    if (!house_rules_load(path, data, (HouseBase){plan->mode, plan->difficulty}, &house, error)) {
        return false;
    }
    const Plan under_rules = house_rules_plan(&house);
    plan->mode = under_rules.mode;
    plan->difficulty = under_rules.difficulty;
    plan->house = under_rules.house;
    return check_level(plan, error);
}

bool plan_seat_rival(Plan *plan, const char *name, const GameData *data, Error *error) {
    const BotStyle *style = name ? game_data_find_bot(data, name, error) : NULL;
    if (!style) {
        return !name;
    }
    plan->players[1] = (Player){0};
    memcpy(plan->players[1].bot, style->name, BOT_NAME_SIZE);
    for (int i = 0; i < data->rivals.count; i++) {
        if (strcmp(data->rivals.items[i].bot, style->name) == 0) {
            plan->players[1] = rival_player(&data->rivals.items[i]);
        }
    }
    return true;
}
