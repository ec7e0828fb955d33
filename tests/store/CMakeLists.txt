add_compile_definitions(FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures"
                        DOCS_FOLDER="${PROJECT_SOURCE_DIR}/docs")

velvet_test(files test_helpers)
velvet_test(records test_helpers)
velvet_test(mishaps test_helpers PkgConfig::sqlite)
velvet_test(keeper test_helpers)
velvet_test(daily test_helpers)
velvet_test(kept_replays test_helpers)
velvet_test(progress test_helpers)
velvet_test(awards test_helpers)
velvet_test(house_rules test_helpers)
velvet_test(house_shelf test_helpers)
velvet_test(settings_file test_helpers)
