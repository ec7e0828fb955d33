find_package(PkgConfig REQUIRED)
if(EMSCRIPTEN) # whose threads would need special headers from the host
  add_library(Threads::Threads INTERFACE IMPORTED)
else()
  find_package(Threads REQUIRED)
endif()
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
pkg_check_modules(SDL2_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image>=2.0.5)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(json REQUIRED IMPORTED_TARGET json-c>=0.14)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib>=1.2.9)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(Iconv REQUIRED)
pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET libunibreak)

# SDL.h otherwise pulls in every x86 intrinsic, which more than doubles the time to compile.
set_property(TARGET PkgConfig::SDL2 APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
             SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MM3DNOW_H)
