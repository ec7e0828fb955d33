velvet_test(files test_helpers)
