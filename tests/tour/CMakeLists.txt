velvet_test(nights test_helpers runner)
velvet_test(balance test_trial)

# Fails when a change to the rules, the bots or a night has left its goals behind.
add_test(NAME tour/stars COMMAND velvet-sim stars --check)
set_tests_properties(tour/stars PROPERTIES TIMEOUT 240)
