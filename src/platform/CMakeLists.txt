velvet_layer(platform SOURCES assets.c USES formats PkgConfig::SDL2 m)
