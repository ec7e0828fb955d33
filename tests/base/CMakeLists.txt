velvet_test(files test_helpers)
velvet_test(language test_helpers)
