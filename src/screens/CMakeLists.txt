velvet_layer(screens
  SOURCES
    # What screens share
    aftermath.c app.c booking.c chase.c dropping.c ghost.c ledger.c menu.c names.c option_rows.c
    run_sounds.c shift.c stack.c standings.c table_picker.c touring.c
    # One file a screen
    controls.c controls_sheet.c
    after_hours.c attract.c awards.c briefing.c daily.c difficulty.c ending.c game_over.c help.c
    history.c house_rules.c initials.c night_report.c options.c pause.c play.c practice.c
    question.c replay.c scores.c title.c tour_map.c tutorial.c
  USES runner store view sound)
