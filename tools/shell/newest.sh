# shellcheck shell=bash
# The libraries that most players have, from conda-forge. It follows packages.sh.

# Without these floors the solver may settle for libraries older than the system's.
# From 2.32.50 on, sdl2 is sdl2-compat, which runs on SDL 3.
newest_libraries=('sdl2>=2.32.50' 'sdl3>=3.4' 'sdl2_image>=2.8' 'sdl2_ttf>=2.24'
    'libsqlite>=3.46' 'json-c>=0.18' 'zlib>=1.3' 'libutf8proc>=2.9' libiconv
    'pixman>=0.44' glib) # pkg-config wants GLib's headers for SDL2_ttf's HarfBuzz

# fetch_newest_libraries FOLDER makes the folder afresh, so that it never falls behind.
fetch_newest_libraries() {
    has_program micromamba ||
        fail "micromamba is missing: it fetches the newest libraries from conda-forge"
    rm -rf -- "$1"
    micromamba create --quiet --yes --prefix "$1" --override-channels -c conda-forge \
        "${newest_libraries[@]}" >&2 || fail "could not fetch ${newest_libraries[*]}"
}
