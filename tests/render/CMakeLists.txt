velvet_test(backdrop render)
velvet_test(software render)
target_include_directories(render_software_test PRIVATE ${PROJECT_SOURCE_DIR}/src/render)
target_link_libraries(render_software_test PRIVATE PkgConfig::pixman)
