velvet_layer(sound USES platform)
# Loops over a block are a few instructions long, so counting them is a tenth of the work.
target_compile_options(sound PRIVATE -funroll-loops)
