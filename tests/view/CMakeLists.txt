velvet_test(beam view)
velvet_test(doors rig test_helpers)
velvet_test(drawing rig test_helpers)
velvet_test(mishaps rig)
target_link_options(view_mishaps_test PRIVATE LINKER:--wrap=SDL_CreateTextureFromSurface)
velvet_test(painting rig)
velvet_test(till view test_helpers)
velvet_test(room rig test_helpers)
target_link_options(view_room_test PRIVATE
  LINKER:--wrap=fonts_line,--wrap=sprite_draw,--wrap=sprite_draw_posed,--wrap=panel_draw)
target_include_directories(view_beam_test PRIVATE ${PROJECT_SOURCE_DIR}/src/view)

add_test(NAME view/art_files
         COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider art_files_test.py
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
