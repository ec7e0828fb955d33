velvet_layer(store
  SOURCES database.c event_log.c files.c game_data.c record_keeper.c records_read.c records_write.c
  USES formats
  PRIVATE_USES PkgConfig::sqlite Threads::Threads)
