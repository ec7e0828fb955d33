# shellcheck shell=bash
# Configures and builds in folders under build/, without leaving the caller's working folder.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# configure FOLDER CMAKE_OPTION...
configure() {
    local folder=$1
    shift
    # CMake refuses a cache that was made before the checkout moved.
    if [[ -f $folder/CMakeCache.txt && ! $folder/assets -ef $root/assets ]]; then
        rm -rf -- "$folder"
    fi
    cmake -S "$root" -B "$folder" -G Ninja "$@" >/dev/null
}

# build FOLDER [OPTION]...
build() {
    cmake --build "$@" --parallel "$cores"
}
