velvet_test(runner test_helpers runner)

add_library(test_trial STATIC trial.c)
target_include_directories(test_trial PUBLIC .)
target_link_libraries(test_trial PUBLIC test_helpers runner)
velvet_test(ladder test_trial)
velvet_test(after_hours test_trial)
velvet_test(house_rules test_trial)
