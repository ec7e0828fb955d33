velvet_layer(playthrough USES core PRIVATE_USES PkgConfig::zlib)
