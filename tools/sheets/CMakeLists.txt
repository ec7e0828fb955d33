add_executable(velvet-sheets cat_sheets.c couch_sheets.c look_sheets.c main.c option_sheets.c
  page.c residency_sheets.c screen_sheets.c shots.c show_sheets.c tour_sheets.c)
target_compile_definitions(velvet-sheets PRIVATE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(velvet-sheets PRIVATE rig PkgConfig::SDL2_image)
set_target_properties(velvet-sheets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
