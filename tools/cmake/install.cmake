# What `cmake --install` puts where. The layout under the prefix is fixed, because the programs
# find their assets by it: see content/asset_folder.h.
set(templates ${PROJECT_SOURCE_DIR}/packaging/linux)
set(made ${PROJECT_BINARY_DIR}/packaging)

# AppStream and dpkg insist on a domain. The project has none, and this one can never exist.
set(VELVET_DOMAIN velvetpaws.invalid)
set(VELVET_APP_ID invalid.velvetpaws.VelvetPaws)

install(TARGETS velvet-paws velvet-sim DESTINATION bin)
install(DIRECTORY assets/ DESTINATION share/velvet-paws)
install(FILES LICENSE DESTINATION share/doc/velvet-paws)

foreach(page velvet-paws.6 velvet-sim.6)
  configure_file(${templates}/${page}.in ${made}/${page} @ONLY)
  install(FILES ${made}/${page} DESTINATION share/man/man6)
endforeach()

configure_file(${templates}/metainfo.xml.in ${made}/${VELVET_APP_ID}.metainfo.xml @ONLY)
install(FILES ${made}/${VELVET_APP_ID}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${templates}/velvet-paws.desktop ${templates}/velvet-paws-replay.desktop
        DESTINATION share/applications)
install(FILES ${templates}/mime.xml DESTINATION share/mime/packages RENAME velvet-paws.xml)

install(FILES assets/art/ui/icon.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME velvet-paws.svg)

# The game's own rasteriser draws the PNGs, so a cross-build that cannot run it has only the SVG.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(velvet-icon tools/icon/icon.c)
  target_link_libraries(velvet-icon PRIVATE render PkgConfig::SDL2_image)
  foreach(size 48 128)
    set(png ${made}/icon-${size}.png)
    add_custom_command(OUTPUT ${png} DEPENDS velvet-icon assets/art/ui/icon.svg VERBATIM
                       COMMAND velvet-icon ${PROJECT_SOURCE_DIR}/assets ${size} ${png})
    add_custom_target(icon-${size} ALL DEPENDS ${png})
    install(FILES ${png} DESTINATION share/icons/hicolor/${size}x${size}/apps
            RENAME velvet-paws.png)
  endforeach()
endif()
