velvet_layer(platform
  SOURCES assets.c clock.c controls.c folders.c keyboard.c letters.c
    mappings.c meaning.c mouse.c pacer.c
    pad.c pad_list.c placement.c subsystems.c window.c
  USES formats PkgConfig::SDL2 m
  PRIVATE_USES Threads::Threads)
