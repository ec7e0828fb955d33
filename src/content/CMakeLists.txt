velvet_layer(content USES playthrough PRIVATE_USES PkgConfig::json)
