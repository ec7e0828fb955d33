add_executable(velvet-sim
  assets.c balance.c curve.c goal_lines.c ladder.c ladder_plot.c ladder_text.c main.c night_trial.c
  outing.c payout.c play.c progress.c rules.c run_options.c spread.c stars.c)
target_compile_definitions(velvet-sim PRIVATE VELVET_VERSION="${PROJECT_VERSION}")
target_link_libraries(velvet-sim PRIVATE save m)
set_target_properties(velvet-sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  velvet_windows_resources(velvet-sim "Velvet Paws simulator")
endif()
