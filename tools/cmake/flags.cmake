if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR)
  message(FATAL_ERROR "Build in a folder of its own: cmake -S . -B build")
endif()

add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat-security -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes)
# snprintf is used for the very reason that it cuts long text short.
add_compile_options($<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)

# Only a build for the debugger remembers where it was made. Link-time code needs telling too.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  foreach(folder ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    add_compile_options("-ffile-prefix-map=${folder}=.")
    add_link_options("-ffile-prefix-map=${folder}=.")
  endforeach()
endif()

if(VELVET_WERROR)
  add_compile_options(-Werror)
endif()

if(VELVET_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(VELVET_FUZZ)
  # Tracing the comparisons of the per-tick code would slow each run severalfold, and find nothing.
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tools/fuzz/untraced.txt)
endif()

# The rules are many small functions in separate files, which run much faster inlined.
if(CMAKE_BUILD_TYPE MATCHES "^Rel" AND NOT EMSCRIPTEN)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()
