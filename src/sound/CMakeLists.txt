velvet_layer(sound SOURCES sound.c USES platform PRIVATE_USES PkgConfig::SDL2_mixer)
