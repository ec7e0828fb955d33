# What a build for Windows adds.
enable_language(RC)

add_compile_definitions(SDL_MAIN_HANDLED) # system_start does what SDL2main would
# GCC would check our own printf-like functions against Microsoft's dialect, but they use MinGW's.
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Wno-format;-Wno-format-security>")
# Runs and rules are plain values, and expect a stack as large as Linux gives.
add_link_options(LINKER:--stack,8388608)

# velvet_windows_resources(PROGRAM DESCRIPTION) gives it a version and a manifest, and the .ico file
# that VELVET_ICON names, if any.
function(velvet_windows_resources program description)
  set(templates ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${templates}/resources.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTY OBJECT_DEPENDS
               ${templates}/manifest.xml ${VELVET_ICON})
endfunction()
