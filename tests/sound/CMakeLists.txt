# The layer with its private headers, so that it can be played without a device.
add_library(sound_inside INTERFACE)
target_include_directories(sound_inside INTERFACE ${PROJECT_SOURCE_DIR}/src/sound)
target_link_libraries(sound_inside INTERFACE sound)

add_executable(velvet-render ${PROJECT_SOURCE_DIR}/tools/sound/render.c)
target_link_libraries(velvet-render PRIVATE sound_inside)
target_compile_definitions(velvet-render PRIVATE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
set_target_properties(velvet-render PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(sound_recording STATIC cue_checks.c recording.c)
target_include_directories(sound_recording PUBLIC .)
target_link_libraries(sound_recording PUBLIC sound_inside test_support)

foreach(name after_hours beat_clock cues device residency tour)
  velvet_test(${name} sound_recording)
endforeach()
add_subdirectory(music)
