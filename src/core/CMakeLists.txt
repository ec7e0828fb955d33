velvet_layer(core SOURCES
  bot.c catalogue.c dealer.c drill.c field.c guest_list.c list_maker.c meter.c problem.c
  rng.c rules.c run.c score.c)
