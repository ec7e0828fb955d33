velvet_layer(render USES platform PRIVATE_USES PkgConfig::SDL2_ttf PkgConfig::SDL2_image
             PkgConfig::utf8proc PkgConfig::pixman)

# GCC vectorises loops of unknown length only at this level.
set_source_files_properties(software/patches.c PROPERTIES
                            COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
