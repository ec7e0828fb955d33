add_library(virtual_pad STATIC virtual_pad.c)
target_include_directories(virtual_pad PUBLIC .)
target_link_libraries(virtual_pad PUBLIC PkgConfig::SDL2)

add_library(controls_rig STATIC rig.c)
target_link_libraries(controls_rig PUBLIC platform test_support)

velvet_test(pacer platform)
velvet_test(files platform test_helpers)
velvet_test(keyboard controls_rig)
target_sources(platform_keyboard_test PRIVATE event_queue.c)
target_link_options(platform_keyboard_test PRIVATE LINKER:--wrap=SDL_GetKeyFromScancode
                    LINKER:--wrap=SDL_PushEvent,--wrap=SDL_PollEvent,--wrap=SDL_PeepEvents)
velvet_test(mappings controls_rig virtual_pad test_helpers)
velvet_test(pads controls_rig virtual_pad)
velvet_test(sides controls_rig virtual_pad)
velvet_test(window controls_rig)
