velvet_layer(sound
  SOURCES band.c beat_clock.c device.c echo.c effects.c figures.c instruments.c limiter.c mailbox.c
          meow.c mixer.c oscillator.c pitches.c repertoire.c reverb.c song.c song_text.c sound.c
          track.c track_text.c voices.c
  USES platform
  PRIVATE_USES PkgConfig::SDL2_mixer)
