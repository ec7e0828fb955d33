# The objects are a library of their own so that the gamepad test can link the very same program.
add_library(game OBJECT game.c main.c options.c print_scores.c print_settings.c verify.c)
target_compile_definitions(game PRIVATE VELVET_VERSION="${PROJECT_VERSION}")
target_link_libraries(game PUBLIC screens)

add_executable(velvet-paws)
target_link_libraries(velvet-paws PRIVATE game)
set_target_properties(velvet-paws PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
