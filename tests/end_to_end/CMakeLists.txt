if(APPLE OR WIN32)
  message(STATUS "The end-to-end tests need X11, and are left out on this system")
  return()
endif()

# The very same game, with a virtual gamepad that takes its orders from standard input.
add_executable(velvet-paws-with-pad piped_pad.c)
target_link_libraries(velvet-paws-with-pad PRIVATE game_main virtual_pad)
target_link_options(velvet-paws-with-pad PRIVATE LINKER:--wrap=SDL_PollEvent)
set_target_properties(velvet-paws-with-pad PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

foreach(name keyboard gamepad saving window command_line bad_input scripts replays house_rules tour
             layouts outputs settings sound placement wayland resizing continuing residency
             two_players profiles)
  add_test(NAME end_to_end/${name}
           COMMAND ${VELVET_PYTHON} -B -m pytest ${name}_test.py --programs=${PROJECT_BINARY_DIR}
                   --basetemp=${CMAKE_CURRENT_BINARY_DIR}/${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(end_to_end/${name} PROPERTIES TIMEOUT 600)
endforeach()
