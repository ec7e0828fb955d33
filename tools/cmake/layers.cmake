# velvet_layer(NAME [USES ...] [PRIVATE_USES ...]) makes a library of the sources under the calling
# folder. Of folders named posix and windows, it takes the one for this system.
#
# Each layer's headers are reached through a folder that holds nothing else, so including a layer
# that is not among the USES fails to compile.
function(velvet_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;PRIVATE_USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^posix/")
  else()
    list(FILTER sources EXCLUDE REGEX "^windows/")
  endif()
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/${name} ${headers}/${name} SYMBOLIC)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${headers} PRIVATE .)
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE_USES})
endfunction()
