velvet_test(input test_helpers)
velvet_test(data_files test_helpers)
velvet_test(output test_helpers)
velvet_test(bindings test_helpers)
