velvet_test(backdrop view)
velvet_test(drawing rig test_helpers)
velvet_test(mishaps rig)
velvet_test(painting rig)
velvet_test(strokes rig)
foreach(test backdrop painting strokes)
  target_include_directories(view_${test}_test PRIVATE ${PROJECT_SOURCE_DIR}/src/view)
endforeach()

add_test(NAME view/art_files
         COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider art_files_test.py
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
