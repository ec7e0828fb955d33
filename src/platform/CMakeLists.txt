velvet_layer(platform
  SOURCES assets.c clock.c controls.c folders.c keyboard.c letters.c
    mappings.c meaning.c mouse.c pacer.c
    pad.c pad_list.c window.c
  USES formats PkgConfig::SDL2 m)
