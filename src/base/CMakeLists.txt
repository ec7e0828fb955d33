velvet_layer(base PRIVATE_USES Threads::Threads Iconv::Iconv ${Intl_LIBRARIES} PkgConfig::utf8proc
                               PkgConfig::zlib)
target_include_directories(base SYSTEM PRIVATE ${Intl_INCLUDE_DIRS})
set_source_files_properties(posix/disk.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700) # realpath
