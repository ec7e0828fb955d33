velvet_layer(view USES render)
