velvet_test(input test_helpers)
velvet_test(data_files test_helpers)
velvet_test(output test_helpers)
velvet_test(bindings test_helpers)
velvet_test(settings test_helpers)
target_compile_definitions(formats_settings_test PRIVATE
                           FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
