velvet_layer(platform USES save PkgConfig::SDL2 m PRIVATE_USES Threads::Threads)
