velvet_layer(view USES render PRIVATE_USES PkgConfig::unibreak)
