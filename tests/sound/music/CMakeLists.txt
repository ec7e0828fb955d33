foreach(name harmony notation sequencer)
  velvet_test(${name} sound_recording)
endforeach()
velvet_test(playlist sound_recording test_helpers)
