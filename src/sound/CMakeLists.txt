velvet_layer(sound
  SOURCES band.c beat_clock.c device.c echo.c effects.c figures.c filter.c instruments.c limiter.c
          mailbox.c meow.c mixer.c oscillator.c pitches.c repertoire.c reverb.c song.c song_text.c
          sound.c track.c track_text.c voices.c
  USES platform
  PRIVATE_USES PkgConfig::SDL2_mixer)
# Loops over a block are a few instructions long, so counting them is a tenth of the work.
target_compile_options(sound PRIVATE -funroll-loops)
