cmake_minimum_required(VERSION 3.18)
project(velvet-paws VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Be the bouncer at a cat nightclub")
set(VELVET_RELEASE_DATE 2026-12-31)

option(VELVET_WERROR "Treat compiler warnings as errors" OFF)
option(VELVET_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(VELVET_FUZZ "Instrument the code for libFuzzer, with clang" OFF)
option(BUILD_TESTING "Build the tests and the developers' tools" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(tools/cmake/flags.cmake)
include(tools/cmake/packages.cmake)
include(tools/cmake/layers.cmake)
if(WIN32)
  include(tools/cmake/windows.cmake)
elseif(EMSCRIPTEN)
  include(tools/cmake/web.cmake)
endif()

foreach(folder base core playthrough content save platform render view sound screens game sim)
  add_subdirectory(src/${folder})
endforeach()

# The programs look for their assets beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(tools/cmake/install.cmake)
  include(tools/cmake/cpack.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tools/endurance)
  add_subdirectory(tools/fuzz)
  add_subdirectory(tools/rig)
  add_subdirectory(tools/sheets)
  add_subdirectory(tests)
  add_subdirectory(tools/monkey)
endif()
