velvet_layer(core SOURCES
  bot.c catalogue.c chain.c dealer.c drill.c extras.c field.c guest_list.c list_maker.c meter.c
  presents.c problem.c rng.c rules.c rules_keys.c run.c score.c tips.c)
