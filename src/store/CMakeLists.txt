velvet_layer(store
  SOURCES
    asset_folder.c
    attempts.c award_tracker.c awards.c changes.c columns.c copies.c daily.c database.c event_log.c
    files.c game_data.c house_files.c house_intake.c house_rules.c house_shelf.c kept_replays.c
    marathon.c marathon_rows.c mend.c merge.c news.c outputs.c progress.c progress_rows.c
    record_keeper.c records_read.c records_save.c released.c replay_file.c
    replay_shelf.c schema.c settings_disk.c
    settings_file.c tallies.c tour.c
  USES formats
  PRIVATE_USES PkgConfig::sqlite Threads::Threads)

if(WIN32)
  target_sources(store PRIVATE windows/disk.c windows/player_folders.c windows/process.c
    windows/win32.c)
else()
  target_sources(store PRIVATE posix/disk.c posix/player_folders.c posix/process.c)
  set_source_files_properties(posix/disk.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700) # realpath
endif()
