velvet_layer(core SOURCES
  act.c arrival.c bot.c catalogue.c chain.c crowd.c dealer.c dresser.c drill.c extras.c field.c
  guest_list.c list_maker.c meter.c mouse.c night_result.c pauses.c
  presents.c problem.c quota.c rng.c
  rules.c rules_keys.c run.c score.c tips.c)
