velvet_layer(save USES content PRIVATE_USES PkgConfig::sqlite Threads::Threads)
