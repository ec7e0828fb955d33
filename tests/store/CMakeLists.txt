add_compile_definitions(FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")

velvet_test(files test_helpers)
velvet_test(records test_helpers)
velvet_test(mishaps test_helpers PkgConfig::sqlite)
velvet_test(keeper test_helpers)
velvet_test(daily test_helpers)
velvet_test(kept_replays test_helpers)
