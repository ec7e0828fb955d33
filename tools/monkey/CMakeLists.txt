# It asks glibc how much memory is in use.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_executable(velvet-monkey main.c monkey.c pranks.c soak.c visit.c)
target_compile_definitions(velvet-monkey PRIVATE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
target_include_directories(velvet-monkey PRIVATE ${PROJECT_SOURCE_DIR}/src/screens)
target_link_libraries(velvet-monkey PRIVATE game virtual_pad)
set_target_properties(velvet-monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME monkey COMMAND velvet-monkey ${CMAKE_CURRENT_BINARY_DIR}/homes events 8000)
