add_subdirectory(${PROJECT_SOURCE_DIR}/tools/bench bench)

if(APPLE OR WIN32)
  message(STATUS "The tests of velvet-sim need Linux, and are left out here")
  return()
endif()

add_test(NAME sim/program
         COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider --tb=short
                 --basetemp=${CMAKE_CURRENT_BINARY_DIR}/scratch
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(sim/program PROPERTIES
                     TIMEOUT 240 ENVIRONMENT VELVET_SIM=$<TARGET_FILE:velvet-sim>)
