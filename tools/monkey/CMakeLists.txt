# It asks glibc how much memory is in use.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_executable(velvet-monkey kills.c main.c monkey.c pranks.c soak.c visit.c)
target_compile_definitions(velvet-monkey PRIVATE _DEFAULT_SOURCE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets"
                           FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(velvet-monkey PRIVATE game virtual_pad)
set_target_properties(velvet-monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME monkey COMMAND velvet-monkey ${CMAKE_CURRENT_BINARY_DIR}/homes events 8000)
add_test(NAME monkey/kills COMMAND velvet-monkey ${CMAKE_CURRENT_BINARY_DIR}/homes kills 14)
