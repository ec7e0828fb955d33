velvet_layer(base PRIVATE_USES Threads::Threads Iconv::Iconv ${CMAKE_DL_LIBS} PkgConfig::utf8proc
                               PkgConfig::zlib)
set_source_files_properties(posix/disk.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700) # realpath
