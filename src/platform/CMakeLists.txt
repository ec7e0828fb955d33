velvet_layer(platform USES save PkgConfig::SDL2 m PRIVATE_USES PkgConfig::SDL2_mixer Threads::Threads)
