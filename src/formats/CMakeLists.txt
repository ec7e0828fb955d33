velvet_layer(formats
  SOURCES
    awards_text.c banter.c binding_text.c bindings.c
    bytes.c catalogue_text.c command_line.c event_text.c field_text.c
    field_value.c fingerprint.c
    house_apply.c house_text.c house_write.c ini_text.c json_line.c lessons.c
    night_text.c outline_text.c rebinding.c replay.c replay_catalogue.c replay_envelope.c replay_moves.c
    replay_rules.c rivals.c rules_prose.c rules_prose_club.c rules_prose_scoring.c rules_summary.c
    rules_text.c safe_text.c score_table.c setting_value.c settings.c settings_clashes.c
    settings_read.c settings_write.c story_text.c utf8.c words.c
  USES core
  PRIVATE_USES PkgConfig::inih)
