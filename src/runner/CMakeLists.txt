velvet_layer(runner SOURCES runner.c sources.c USES formats)
