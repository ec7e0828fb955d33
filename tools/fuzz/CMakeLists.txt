# tools/fuzz/run builds the fuzzer with clang. This only tells the linter how its files compile.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzz_targets PRIVATE game)
