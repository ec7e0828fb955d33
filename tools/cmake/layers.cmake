# velvet_choose_sources(VARIABLE) keeps those of its files that are for this system. Of folders named
# posix and windows it takes one. In a browser, a file in web replaces any other of its name.
function(velvet_choose_sources variable)
  set(sources ${${variable}})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^(posix|web)/")
  else()
    list(FILTER sources EXCLUDE REGEX "^(windows|web)/")
  endif()
  if(EMSCRIPTEN)
    file(GLOB replacements CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*.c)
    foreach(replacement ${replacements})
      get_filename_component(name ${replacement} NAME)
      list(REMOVE_ITEM sources ${name} posix/${name})
      list(APPEND sources ${replacement})
    endforeach()
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# velvet_layer(NAME [USES ...] [PRIVATE_USES ...]) makes a library of the sources under the calling
# folder.
#
# Each layer's headers are reached through a folder that holds nothing else, so including a layer
# that is not among the USES fails to compile.
function(velvet_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;PRIVATE_USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  velvet_choose_sources(sources)
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/${name} ${headers}/${name} SYMBOLIC)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${headers} PRIVATE .)
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE_USES})
endfunction()
