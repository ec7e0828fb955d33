velvet_layer(screens
  SOURCES
    # What screens share
    app.c booking.c chase.c dropping.c ghost.c ledger.c menu.c names.c run_sounds.c shift.c
    stack.c standings.c table_picker.c
    # One file a screen
    after_hours.c attract.c daily.c difficulty.c game_over.c help.c history.c house_rules.c
    initials.c pause.c play.c practice.c replay.c scores.c title.c tutorial.c
  USES runner store view sound)
