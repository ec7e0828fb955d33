add_library(playing STATIC playing.c)
target_link_libraries(playing PUBLIC rig test_helpers)

velvet_test(flow playing)
velvet_test(modes playing)
velvet_test(house playing)
velvet_test(tour playing)
velvet_test(effects rig test_helpers)
