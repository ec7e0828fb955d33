add_library(test_playing STATIC made_residency.c recording.c trial.c)
target_link_libraries(test_playing PUBLIC test_helpers)

velvet_test(after_hours_balance test_playing)
velvet_test(awards test_playing)
velvet_test(challenge test_playing)
velvet_test(classic_balance test_playing)
velvet_test(drill test_playing)
velvet_test(hindsight test_playing)
velvet_test(house_balance test_playing)
velvet_test(household test_playing)
velvet_test(office test_playing)
velvet_test(playthrough test_playing)
velvet_test(released test_playing)
velvet_test(replay test_playing)
velvet_test(replay_refusal test_playing)
velvet_test(residency test_playing)
velvet_test(residency_replay test_playing)
velvet_test(residency_balance test_playing)
velvet_test(runner test_playing)
velvet_test(tour_balance test_playing)
velvet_test(two_players test_playing)

# Fails when a change to the rules, the bots or a night has left its goals behind.
add_test(NAME playthrough/stars COMMAND velvet-sim stars --check)
set_tests_properties(playthrough/stars PROPERTIES TIMEOUT 240)

# Built here so that it gets the project's warnings. The script builds its own copies.
add_executable(replay_print_states print_states.c)
target_link_libraries(replay_print_states PRIVATE playthrough)

if(APPLE OR WIN32)
  message(STATUS "The golden replays and the fuzzers need gcc and libFuzzer, and are left out here")
  return()
endif()

add_test(NAME playthrough/compilers
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compilers.sh ${CMAKE_CURRENT_BINARY_DIR})
set(fuzz ${PROJECT_SOURCE_DIR}/tools/fuzz/run ${CMAKE_CURRENT_BINARY_DIR}/fuzz)
add_test(NAME playthrough/fuzz COMMAND ${fuzz} replay rules -seed=1 -runs=5000)
add_test(NAME content/fuzz COMMAND ${fuzz} settings data tour sound drawing options mappings
                                   catalogue import -seed=1 -runs=300)
set_tests_properties(playthrough/compilers playthrough/fuzz content/fuzz PROPERTIES TIMEOUT 600)
# Whichever comes first builds the fuzzer for both.
set_tests_properties(playthrough/fuzz content/fuzz PROPERTIES RESOURCE_LOCK fuzzer)
