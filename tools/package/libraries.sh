# shellcheck shell=bash
# Fetches the distribution's source packages, and builds them as static libraries for Windows or
# the browser. The caller has sourced tools/shell, and gives these, $sdl_libs,
# $pixman_options and build_libsdl2.
: "${work:?}" "${prefix:?}" "${toolchain:?}" "${compiler:?}" "${archiver:?}" "${cores:?}"

sources=$work/sources
# In the order of building.
source_packages=(libsdl2 freetype libsdl2-ttf libsdl2-image sqlite3 json-c zlib
    utf8proc libunibreak pixman)

# logged NAME COMMAND... shows the command's output only if it fails.
logged() {
    local log=$work/logs/$1.log status
    say "$1"
    # Bash ignores -e in a command whose result is tested, so the result is taken afterwards.
    set +e
    (set -e && "${@:2}") >"$log" 2>&1
    status=$?
    set -e
    ((status == 0)) || { tail -n 40 "$log" >&2 && fail "$1 failed; see $log"; }
}

# With lists of its own, so that it needs no root and leaves the system's alone.
private_apt() {
    apt-get -q -o Dir::Etc::sourcelist="$work/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" "$@"
}

list_sources() {
    local origin
    mkdir -p "$work"/apt/{lists,cache/archives}/partial
    for origin in Debian Ubuntu; do
        # shellcheck disable=SC2016 # apt expands these
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' "Origin: $origin"
    done | sort -u >"$work/apt/sources.list"
    [[ -s $work/apt/sources.list ]] || fail "apt has no lists from Debian. Run: apt-get update"
    private_apt update
}

# Not every mirror keeps all the sources of an older release.
fetch_from_stable() {
    awk '$2 ~ /\/debian\/$/ { print $1, $2, "stable", $4; exit }' "$work/apt/sources.list" \
        >"$work/apt/stable.list"
    local stable=(-o Dir::Etc::sourcelist="$work/apt/stable.list" -o APT::Get::List-Cleanup=false)
    private_apt "${stable[@]}" update && private_apt "${stable[@]}" source --only-source "$1"
}

fetch() {
    local download=$work/download
    rm -rf -- "$download"
    mkdir -p "$download" "$sources"
    (cd "$download" && { private_apt source --only-source "$1" || fetch_from_stable "$1"; })
    mv -- "$download"/*/ "$sources/$1"
    rm -rf -- "$download"
}

fetch_sources() {
    local package listed=''
    for package in "${source_packages[@]}"; do
        [[ ! -d $sources/$package ]] || continue
        [[ -n $listed ]] || logged lists list_sources
        listed=yes
        logged "fetch-$package" fetch "$package"
    done
}

# install_with_cmake PACKAGE CMAKE_OPTION...
install_with_cmake() {
    cmake -S "$sources/$1" -B "$work/objects" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" "${@:2}"
    cmake --build "$work/objects" --parallel "$cores" --target install
}

# install_one_file LIBRARY SOURCE HEADER COMPILER_OPTION...
install_one_file() {
    mkdir -p "$work/objects"
    "$compiler" -O2 "${@:4}" -c "$2" -o "$work/objects/$1.o"
    "$archiver" rcs "$prefix/lib/lib$1.a" "$work/objects/$1.o"
    cp -p -- "$3" "$prefix/include"
}

# describe PACKAGE MODULE LIBS [CFLAGS] tells pkg-config how to link it statically. The packages' own
# files are missing, or are written for DLLs.
describe() {
    cat >"$prefix/modules/$2.pc" <<END
prefix=\${pcfiledir}/..
Name: $2
Description: $2, built to be linked in
Version: $(source_version "$1" | sed 's/^[0-9]*://; s/[-+~].*//')
Cflags: -I\${prefix}/include -I\${prefix}/include/SDL2 ${4:-}
Libs: -L\${prefix}/lib $3
END
}

source_version() {
    dpkg-parsechangelog -l "$sources/$1/debian/changelog" -S Version
}

build_freetype() {
    install_with_cmake freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_libsdl2-ttf() {
    install_with_cmake libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    describe libsdl2-ttf SDL2_ttf "-lSDL2_ttf -lfreetype ${sdl_libs:?}"
}

# The art is all SVG.
build_libsdl2-image() {
    install_with_cmake libsdl2-image -DSDL2IMAGE_SVG=ON -DSDL2IMAGE_{JPG,PNG}_SAVE=OFF \
        -DSDL2IMAGE_{SAMPLES,TESTS,VENDORED,BACKEND_STB,BACKEND_WIC}=OFF \
        -DSDL2IMAGE_{AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNG,PNM,QOI,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    describe libsdl2-image SDL2_image "-lSDL2_image ${sdl_libs:?}"
}

build_sqlite3() {
    (cd "$work/objects" && "$sources/sqlite3/configure" --disable-tcl && make sqlite3.c)
    install_one_file sqlite3 "$work"/objects/sqlite3.{c,h} -DSQLITE_OMIT_LOAD_EXTENSION
    describe sqlite3 sqlite3 -lsqlite3
}

build_json-c() {
    install_with_cmake json-c -DBUILD_TESTING=OFF -DDISABLE_{WERROR,JSON_POINTER}=ON
    describe json-c json-c -ljson-c
}

# The game needs only its checksum.
build_zlib() {
    install_one_file z "$sources"/zlib/{crc32.c,zlib.h}
    cp -p -- "$sources/zlib/zconf.h" "$prefix/include"
    describe zlib zlib -lz
}

build_utf8proc() {
    install_one_file utf8proc "$sources"/utf8proc/utf8proc.{c,h} -DUTF8PROC_STATIC
    describe utf8proc libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

build_libunibreak() {
    local code=$sources/libunibreak/src
    (cd "$work/objects" && "$compiler" -O2 -c \
        "$code"/{linebreak{,data},*def}.c)
    "$archiver" rcs "$prefix/lib/libunibreak.a" "$work"/objects/*.o
    cp -p -- "$code"/{linebreak,unibreakbase}.h "$prefix/include"
    describe libunibreak libunibreak -lunibreak
}

# Without its configure script, which is slow to cross-build.
build_pixman() {
    local code=$sources/pixman/pixman options=(-O2 -DPACKAGE -I. "${pixman_options[@]:?}") parts
    IFS=. read -ra parts <<<"$(source_version pixman | sed 's/-.*//')"
    cd "$work/objects" || return
    sed "s/@PIXMAN_VERSION_MAJOR@/${parts[0]}/; s/@PIXMAN_VERSION_MINOR@/${parts[1]}/
        s/@PIXMAN_VERSION_MICRO@/${parts[2]}/" "$code/pixman-version.h.in" >pixman-version.h
    find "$code" -name '*.c' ! -name '*-arm[-6]*' ! -name '*-mips-*' ! -name '*-[mv]mx.c' \
        ! -name '*-ss*e[23].c' ! -name '*-rvv.c' ! -name pixman-region.c \
        -exec "$compiler" "${options[@]}" -c {} +
    [[ ${options[*]} != *USE_SSE2* ]] || "$compiler" "${options[@]}" -c "$code/pixman-sse2.c"
    "$archiver" rcs "$prefix/lib/libpixman-1.a" ./*.o
    cp -p -- "$code/pixman.h" pixman-version.h "$prefix/include"
    describe pixman pixman-1 -lpixman-1
}

# A library is built again when its source or its recipe changes.
build_libraries() {
    local package recipe
    mkdir -p "$prefix"/{include,lib,modules,recipes}
    for package in "${source_packages[@]}"; do
        recipe=$(source_version "$package" && declare -f "build_$package")
        [[ $recipe != "$(cat "$prefix/recipes/$package" 2>/dev/null)" ]] || continue
        rm -rf -- "$work/objects"
        mkdir "$work/objects"
        logged "build-$package" "build_$package"
        echo "$recipe" >"$prefix/recipes/$package"
    done
    rm -rf -- "$work/objects"
}

# Debian's copyright files also cover the code that a library has taken from others.
gather_licences() {
    local folder=$1 package
    mkdir "$folder"
    cp -- "${root:?}/LICENSE" "$folder/velvet-paws.txt"
    cp -- "${root:?}/assets/fonts/display-licence.txt" "$folder/font-m-plus-rounded.txt"
    cp -- "${root:?}/assets/fonts/text-licence.txt" "$folder/font-clear-sans.txt"
    cp -- "${root:?}/assets/fonts/cjk-licence.txt" "$folder/font-noto-sans-cjk.txt"
    for package in "${source_packages[@]}"; do
        {
            printf 'From the source package %s %s.\n\n' "$package" "$(source_version "$package")"
            cat -- "$sources/$package/debian/copyright"
        } >"$folder/${package#lib}.txt"
    done
    cp -- "$sources/freetype/docs/FTL.TXT" "$folder/freetype-licence.txt"
}
