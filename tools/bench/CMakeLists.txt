add_executable(velvet-bench bench.c)
target_compile_definitions(velvet-bench PRIVATE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(velvet-bench PRIVATE save)
set_target_properties(velvet-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
