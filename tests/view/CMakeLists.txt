velvet_test(drawing rig test_helpers)
velvet_test(painting rig)
target_include_directories(view_painting_test PRIVATE ${PROJECT_SOURCE_DIR}/src/view)
