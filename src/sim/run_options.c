#include "run_options.h"

#include "playthrough/daily.h"

#include <time.h>

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error) {
    const char *rules = values[OPTION_RULES];
    const PlanOptions options = {values[OPTION_MODE], values[OPTION_DIFFICULTY],
                                 values[OPTION_SEED], rules != NULL};
    Plan *plan = &choice->plan;
    choice->data = data;
    if (!plan_read(options, plan, error)) {
        return STATUS_BAD_USAGE;
    }
    plan->seed = plan->seeded ? plan->seed : 1;
    plan->seeded = plan->seeded && !plan->mode->has_rounds;
    plan->day = daily_day(time(NULL));
    if (!plan_load_rules(plan, rules, data, error) ||
        !playthrough_set_up(&choice->setup, plan, &data->rulebook, error)) {
        return STATUS_FAILED;
    }
    choice->seed = plan->mode->has_rounds ? plan->seed : choice->setup.rounds[0].seed;
    return STATUS_FINE;
}

void run_choice_start(const RunChoice *choice, const BotStyle *style, int number, Runner *runner) {
    const uint64_t seed = choice->seed + (uint64_t)number;
    Plan plan = choice->plan;
    PlaythroughSetup setup;
    plan.seed = choice->setup.mode->one_queue ? plan.seed : seed;
    plan.bot = style;
    playthrough_set_up(&setup, &plan, &choice->data->rulebook, &(Error){0}); // as it has already
    runner_start(runner, &setup);
    runner_seat_bot(runner, 0, style, seed);
}

void run_choice_json(const RunChoice *choice, const char *bot, JsonLine *line) {
    const PlaythroughSetup *setup = &choice->setup;
    json_begin(line);
    json_string(line, "bot", bot);
    json_string(line, "mode", setup->label.text);
    json_string(line, "difficulty", difficulty_id(setup->difficulty));
    if (setup_has_house_rules(setup)) {
        json_string(line, "rules", setup->house_rules.text);
    }
    json_unsigned(line, "seed", choice->seed);
}
