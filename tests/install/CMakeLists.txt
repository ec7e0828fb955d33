if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(STATUS "Installing is for Linux, and its test is left out here")
  return()
endif()

add_test(NAME install/tree
         COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider --tb=short
                 --basetemp=${CMAKE_CURRENT_BINARY_DIR}/scratch
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set(environment CMAKE=${CMAKE_COMMAND} BUILD_FOLDER=${PROJECT_BINARY_DIR} BUILD_TYPE=$<CONFIG>
                SANITIZED=$<BOOL:${VELVET_SANITIZE}> VERSION=${PROJECT_VERSION})
set_tests_properties(install/tree PROPERTIES TIMEOUT 240 ENVIRONMENT "${environment}")
