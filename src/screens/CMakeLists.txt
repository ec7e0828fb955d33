velvet_layer(screens
  SOURCES
    # What screens share
    app.c chase.c ledger.c menu.c shift.c stack.c standings.c
    # One file a screen
    difficulty.c game_over.c help.c initials.c pause.c play.c scores.c title.c tutorial.c
  USES runner store view sound)
