// velvet-sim rules: checks a house rules file, and prints all that is in force as another.
#include "command.h"
#include "content/card_prose.h"
#include "content/cards_text.h"
#include "content/house_rules.h"
#include "playthrough/ranking.h"
#include "run_options.h"

static const Option options[BASE_OPTION_COUNT] = {BASE_OPTIONS};

static Status rules(const char *const *values, const GameData *data, Error *error) {
    HouseRules house;
    Plan plan;
    if (!plan_read((PlanOptions){values[OPTION_MODE], values[OPTION_DIFFICULTY], .has_rules = true},
                   &plan, error)) {
        return STATUS_BAD_USAGE;
    }
    if (!house_rules_load(values[BASE_OPTION_COUNT], data, (HouseBase){plan.mode, plan.difficulty},
                          &house, error)) {
        return STATUS_FAILED;
    }
    RulesSummary summary;
    house_rules_summarise(&house, data, &summary);
    for (int i = 0; i < summary.count; i++) {
        printf("; %s\n", summary.sentences[i].text);
    }
    printf(";\n; Its scores go in the table %s.\n\n", house_rules_table(&house, false).text);
    house_text_write(&house.title, house.base.mode->id, house.base.difficulty, &house.rules,
                     stdout);
    for (int i = 0; i < house.cards.count; i++) {
        printf("\n; %s\n", card_prose(&house.cards.cards[i], &data->catalogue).text);
        card_text_write(&house.cards.cards[i], &data->catalogue, stdout);
    }
    return STATUS_FINE;
}

const Command rules_command = {
    .name = "rules",
    .operand = "FILE",
    .summary = "Check a rules file, and print the values in force.",
    .options = options,
    .option_count = BASE_OPTION_COUNT,
    .run = rules,
};
