# The .deb and the tarball, each of what install.cmake installs.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Velvet Paws developers <nobody@${VELVET_DOMAIN}>")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # the games section is only for programs in /usr/games
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Read each cat against the clipboard, then let it in or turn it away. Good
guests keep the party going; when the meter runs dry, the night is over.

This package has the arcade game, and velvet-sim, which plays it with bots.")

set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/linux/debian/policy.cmake)
set(CPACK_VELVET_RELEASE_DATE ${VELVET_RELEASE_DATE})

include(CPack)
