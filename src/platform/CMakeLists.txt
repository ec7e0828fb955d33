velvet_layer(platform
  SOURCES assets.c clock.c controls.c folders.c keyboard.c pad.c window.c
  USES formats PkgConfig::SDL2 m)
