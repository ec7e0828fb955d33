// velvet-sim rules: checks a house rules file, and prints all that is in force as another.
#include "command.h"
#include "content/score_table.h"
#include "run_options.h"

static const Option options[BASE_OPTION_COUNT] = {BASE_OPTIONS};

static Status rules(const char *const *values, const GameData *data, Error *error) {
    HouseRules house;
    const Status status =
        run_options_read_house(values, values[BASE_OPTION_COUNT], data, &house, error);
    if (status != STATUS_FINE) {
        return status;
    }
    RulesSummary summary;
    house_rules_summarise(&house, data, &summary);
    for (int i = 0; i < summary.count; i++) {
        printf("; %s\n", summary.sentences[i].text);
    }
    printf(";\n; Its scores go in the table %s.\n\n", table_id_for_house(&house.rules, false).text);
    house_text_write(&house.title, mode_id(house.base.mode), house.base.difficulty, &house.rules,
                     stdout);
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
