velvet_layer(formats
  SOURCES banter.c bytes.c catalogue_text.c command_line.c event_text.c field_text.c ini_text.c
          json_line.c lessons.c replay.c replay_catalogue.c replay_envelope.c replay_moves.c
          replay_rules.c rivals.c rules_text.c score_table.c utf8.c words.c
  USES core
  PRIVATE_USES PkgConfig::inih)
