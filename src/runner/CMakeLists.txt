velvet_layer(runner SOURCES playback.c recorder.c runner.c sources.c USES formats)
