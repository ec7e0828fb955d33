add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE .)
target_compile_definitions(test_support INTERFACE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(test_support INTERFACE PkgConfig::cmocka)
