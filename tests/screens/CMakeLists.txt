add_library(playing STATIC playing.c)
target_link_libraries(playing PUBLIC rig test_helpers)

velvet_test(flow playing)
velvet_test(controls playing)
velvet_test(options playing)
velvet_test(modes playing)
velvet_test(house playing)
velvet_test(tour playing)
velvet_test(saving playing)
velvet_test(continue playing)
velvet_test(screensaver playing)
velvet_test(effects rig test_helpers)
velvet_test(shapes rig)
target_include_directories(screens_controls_test PRIVATE ${PROJECT_SOURCE_DIR}/src/screens)

velvet_test(layout playing)
target_link_options(screens_layout_test PRIVATE
  LINKER:--wrap=phrase,--wrap=fonts_line,--wrap=sprite_draw,--wrap=panel_draw,--wrap=run_view_draw)
