velvet_test(beam view)
velvet_test(doors rig test_helpers)
velvet_test(drawing rig test_helpers)
velvet_test(mishaps rig)
velvet_test(painting rig)
target_include_directories(view_beam_test PRIVATE ${PROJECT_SOURCE_DIR}/src/view)

add_test(NAME view/art_files
         COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider art_files_test.py
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
