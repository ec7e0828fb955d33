# All but main, so that the monkey can drive the very same game.
set(sources export_file.c frame_log.c game.c options.c pacing.c preferences.c print_scores.c
  print_settings.c verify.c)
velvet_choose_sources(sources)
add_library(game STATIC ${sources})
target_include_directories(game PUBLIC .)
target_link_libraries(game PUBLIC screens)

# Apart, so that the gamepad test can link the very same program.
add_library(game_main OBJECT main.c)
target_compile_definitions(game_main PRIVATE VELVET_VERSION="${PROJECT_VERSION}")
target_link_libraries(game_main PUBLIC game)

add_executable(velvet-paws)
target_link_libraries(velvet-paws PRIVATE game_main)
set_target_properties(velvet-paws PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  set_target_properties(velvet-paws PROPERTIES WIN32_EXECUTABLE ON) # no console window
  velvet_windows_resources(velvet-paws "Velvet Paws")
endif()
