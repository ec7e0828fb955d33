velvet_layer(screens USES view sound)
