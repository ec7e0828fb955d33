# It stands in for the C library's writing functions, in a way that needs Linux.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_executable(velvet-endurance disk.c main.c player.c timing.c trials.c)
target_compile_definitions(velvet-endurance PRIVATE _GNU_SOURCE)
target_link_libraries(velvet-endurance PRIVATE save)
set_target_properties(velvet-endurance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME endurance/kills COMMAND velvet-endurance kills 25)
add_test(NAME endurance/writes COMMAND velvet-endurance writes 29)
add_test(NAME endurance/times COMMAND velvet-endurance times 100)
