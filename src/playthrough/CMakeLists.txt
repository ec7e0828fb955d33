velvet_layer(playthrough USES core)
