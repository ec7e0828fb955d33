velvet_layer(core SOURCES
  arrival.c
  bot.c catalogue.c chain.c dealer.c drill.c extras.c field.c guest_list.c list_maker.c meter.c
  night_result.c presents.c problem.c rng.c rules.c rules_keys.c run.c score.c tips.c)
