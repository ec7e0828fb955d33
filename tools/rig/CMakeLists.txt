add_library(rig STATIC rig.c)
target_include_directories(rig PUBLIC .)
target_link_libraries(rig PUBLIC screens)
