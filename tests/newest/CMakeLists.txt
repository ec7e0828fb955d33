# tools/test --newest sets these two.
set(VELVET_NEWEST "" CACHE PATH "The prefix of the newest libraries, if this build is to use them")
set(VELVET_SYSTEM_BUILD "" CACHE PATH "A build folder that uses the system's libraries instead")
if(NOT VELVET_NEWEST)
  return()
endif()

set(environment NEWEST_LIBRARIES=${VELVET_NEWEST} NEWEST_BUILD=${PROJECT_BINARY_DIR}
                SYSTEM_BUILD=${VELVET_SYSTEM_BUILD})
foreach(name libraries pictures)
  add_test(NAME newest/${name}
           COMMAND ${VELVET_PYTHON} -B -m pytest -p no:cacheprovider --tb=short ${name}_test.py
                   --basetemp=${CMAKE_CURRENT_BINARY_DIR}/${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(newest/${name} PROPERTIES TIMEOUT 240 ENVIRONMENT "${environment}")
endforeach()
