# CPack runs this on the staged tree. It adds what Debian's policy asks for, to the .deb alone.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/velvet-paws)

file(READ ${doc}/LICENSE game_licence)
file(READ ${share}/velvet-paws/fonts/display-licence.txt display_font_licence)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright.in ${doc}/copyright @ONLY NO_SOURCE_PERMISSIONS)
file(REMOVE ${doc}/LICENSE)

execute_process(COMMAND date --utc --rfc-email --date=${CPACK_VELVET_RELEASE_DATE}
                OUTPUT_VARIABLE date OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog @ONLY NO_SOURCE_PERMISSIONS)

file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
