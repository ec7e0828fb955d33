velvet_test(scoring test_helpers)
velvet_test(timing test_helpers)
velvet_test(dealing test_helpers)
velvet_test(drill test_helpers)
