file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(velvet-sim ${sources})
target_compile_definitions(velvet-sim PRIVATE VELVET_VERSION="${PROJECT_VERSION}")
target_link_libraries(velvet-sim PRIVATE save m)
set_target_properties(velvet-sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  velvet_windows_resources(velvet-sim "Velvet Paws simulator")
endif()
