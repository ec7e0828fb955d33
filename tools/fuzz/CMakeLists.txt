# tools/fuzz/run builds it with clang and VELVET_FUZZ. Other builds only tell the linter how its
# files compile.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fuzzer EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzzer PRIVATE game)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
