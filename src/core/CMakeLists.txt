velvet_layer(core USES base)
