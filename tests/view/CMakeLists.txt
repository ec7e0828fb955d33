velvet_test(drawing rig test_helpers)
