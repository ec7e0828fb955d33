#include "run_options.h"

#include "content/ini_values.h"
#include "playthrough/daily.h"

#include <string.h>
#include <time.h>

const char *const door_ids[DOOR_POLICY_COUNT] = {
    [DOOR_PICKY] = "picky", [DOOR_EAGER] = "eager", [DOOR_HASTY] = "hasty"};
const char *const shopper_ids[SHOPPER_COUNT] = {
    [SHOPPER_PLANNER] = "planner", [SHOPPER_RANDOM] = "random", [SHOPPER_NONE] = "none"};

static bool read_habits(const char *door, const char *shopper, RunChoice *choice, Error *error) {
    if ((door || shopper) && !choice->plan.mode->has_office) {
        return error_set(error, "%s goes with --mode %s", door ? "--door" : "--shopper",
                         residency_mode.id);
    }
    const int policy =
        door ? choice_read("--door", door, door_ids, DOOR_POLICY_COUNT, error) : DOOR_PICKY;
    const int buyer = shopper ? choice_read("--shopper", shopper, shopper_ids, SHOPPER_COUNT, error)
                              : SHOPPER_PLANNER;
    choice->door = (DoorPolicy)policy;
    choice->shopper = (Shopper)buyer;
    return policy >= 0 && buyer >= 0;
}

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error) {
    const char *rules = values[OPTION_RULES];
    const PlanOptions options = {
        values[OPTION_MODE],  values[OPTION_DIFFICULTY], values[OPTION_SEED],     rules != NULL,
        values[OPTION_LEVEL], values[OPTION_RIVAL],      values[OPTION_CHALLENGE]};
    const PairingOptions pairing = {values[OPTION_RIVAL],
                                    {values[OPTION_WHISTLES], values[OPTION_RIVAL_WHISTLES]},
                                    {values[OPTION_HANDICAP], values[OPTION_RIVAL_HANDICAP]}};
    Plan *plan = &choice->plan;
    choice->data = data;
    if (!plan_read(options, plan, error)) {
        return STATUS_BAD_USAGE;
    }
    plan->seed = plan->seeded ? plan->seed : 1;
    plan->seeded = plan->seeded && (plan->challenge.on || !mode_plays_every_night(plan->mode));
    plan->day = daily_day(time(NULL));
    if (!plan_load_rules(plan, rules, data, error)) {
        // If the file was read, it is the other options that do not suit it.
        return plan->house.name.text[0] != '\0' ? STATUS_BAD_USAGE : STATUS_FAILED;
    }
    if (!playthrough_set_up(&choice->setup, plan, &data->rulebook, error)) {
        return STATUS_FAILED;
    }
    choice->seed = mode_plays_every_night(plan->mode) ? plan->seed : choice->setup.rounds[0].seed;
    return read_habits(values[OPTION_DOOR], values[OPTION_SHOPPER], choice, error) &&
                   pairing_read(pairing, plan->mode, data, &choice->pairing, error)
               ? STATUS_FINE
               : STATUS_BAD_USAGE;
}

BotStyle run_choice_bot(const RunChoice *choice, const BotStyle *reader) {
    BotStyle style = *reader;
    style.door = choice->door;
    style.shopper = choice->shopper;
    return style;
}

void run_choice_start(const RunChoice *choice, const BotStyle *style, const Pairing *pairing,
                      int number, Runner *runner) {
    const uint64_t seed = choice->seed + (uint64_t)number;
    Plan plan = choice->plan;
    PlaythroughSetup setup;
    plan.seed = choice->setup.mode->one_queue || plan.challenge.on ? plan.seed : seed;
    plan.bot = style;
    memcpy(plan.players[1].bot, pairing_bot(pairing, style, 1).name, BOT_NAME_SIZE);
    for (int player = 0; player < PLAYERS_MAX; player++) {
        plan.players[player].handicap = pairing_handicap(pairing, style, player);
    }
    playthrough_set_up(&setup, &plan, &choice->data->rulebook, &(Error){0}); // as it has already
    runner_start(runner, &setup);
    for (int player = 0; player < setup.player_count; player++) {
        const BotStyle bot = pairing_bot(pairing, style, player);
        runner_use_bot(runner, player, &bot, seed);
    }
}

void run_choice_json(const RunChoice *choice, const BotStyle *bot, const Pairing *pairing,
                     JsonLine *line) {
    const PlaythroughSetup *setup = &choice->setup;
    json_begin(line);
    json_string(line, "bot", bot->name);
    json_string(line, "mode", setup->label.text);
    json_string(line, "difficulty", difficulty_id(setup->difficulty));
    if (setup_has_house_rules(setup)) {
        json_string(line, "rules", setup->house_rules.text);
    }
    json_unsigned(line, "seed", choice->seed);
    if (setup->challenge.on) {
        json_integer(line, "to_beat", setup->challenge.score);
    }
    if (setup->mode->has_two_players) {
        pairing_json(pairing, bot, setup->mode, line);
    }
    if (setup_has_office(setup)) {
        json_integer(line, "level", setup->level);
        json_string(line, "door", door_ids[bot->door]);
        json_string(line, "shopper", shopper_ids[bot->shopper]);
    }
}
