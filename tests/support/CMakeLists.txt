add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE .)
target_compile_definitions(test_support INTERFACE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(test_support INTERFACE PkgConfig::cmocka)

# The shipped game data, scratch folders, sample records, random rules and made cards.
add_library(test_helpers STATIC made_cards.c random_rules.c sample_records.c scratch.c shipped.c)
target_link_libraries(test_helpers PUBLIC test_support save PkgConfig::sqlite)
