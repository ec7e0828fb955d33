add_library(test_recording STATIC recording.c)
target_link_libraries(test_recording PUBLIC test_helpers runner)

velvet_test(round_trip test_recording)
velvet_test(refusal test_recording)

# Built here so that it gets the project's warnings. The script builds its own copies.
add_executable(replay_print_states print_states.c)
target_link_libraries(replay_print_states PRIVATE runner)

if(APPLE OR WIN32)
  message(STATUS "The golden replays and the fuzzers need gcc and libFuzzer, and are left out here")
  return()
endif()

add_test(NAME replay/compilers
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compilers.sh ${CMAKE_CURRENT_BINARY_DIR})
set(fuzz ${PROJECT_SOURCE_DIR}/tools/fuzz/run ${CMAKE_CURRENT_BINARY_DIR}/fuzz)
add_test(NAME replay/fuzz COMMAND ${fuzz} replay rules -seed=1 -runs=5000)
add_test(NAME formats/fuzz COMMAND ${fuzz} settings data tour sound drawing options mappings
                                   -seed=1 -runs=300)
set_tests_properties(replay/compilers replay/fuzz formats/fuzz PROPERTIES TIMEOUT 240)
# Whichever comes first builds the fuzzer for both.
set_tests_properties(replay/fuzz formats/fuzz PROPERTIES RESOURCE_LOCK fuzzer)
