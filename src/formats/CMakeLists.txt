velvet_layer(formats SOURCES ini_text.c utf8.c words.c USES core PRIVATE_USES PkgConfig::inih)
