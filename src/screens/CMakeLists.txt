velvet_layer(screens
  SOURCES
    # What screens share
    app.c booking.c chase.c ghost.c ledger.c menu.c names.c shift.c stack.c standings.c
    table_picker.c
    # One file a screen
    attract.c daily.c difficulty.c game_over.c help.c history.c initials.c pause.c play.c practice.c
    replay.c scores.c title.c tutorial.c
  USES runner store view sound)
