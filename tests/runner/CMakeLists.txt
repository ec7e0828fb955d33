velvet_test(runner test_helpers runner)
velvet_test(ladder test_helpers runner)
