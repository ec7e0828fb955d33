pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(VELVET_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has pytest")

add_compile_definitions(FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures"
                        DOCS_FOLDER="${PROJECT_SOURCE_DIR}/docs")

add_subdirectory(support)

# velvet_test(NAME LIBRARY...) builds NAME_test.c from the calling folder and adds it to CTest.
function(velvet_test name)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  add_executable(${folder}_${name}_test ${name}_test.c)
  target_link_libraries(${folder}_${name}_test PRIVATE test_support ${ARGN})
  add_test(NAME ${folder}/${name} COMMAND ${folder}_${name}_test)
  set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 240)
endfunction()

foreach(folder base core playthrough content save sim platform render view sound screens
               end_to_end install newest)
  add_subdirectory(${folder})
endforeach()

add_test(NAME docs COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider docs_test.py
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

foreach(layer base core playthrough content save platform render view sound screens game velvet-sim)
  add_test(NAME circles/${layer} COMMAND ${VELVET_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/circles.py
           ${CMAKE_NM} $<TARGET_OBJECTS:${layer}> COMMAND_EXPAND_LISTS)
endforeach()
