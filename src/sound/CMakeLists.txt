velvet_layer(sound USES platform PRIVATE_USES PkgConfig::SDL2_mixer)
# Loops over a block are a few instructions long, so counting them is a tenth of the work.
target_compile_options(sound PRIVATE -funroll-loops)
