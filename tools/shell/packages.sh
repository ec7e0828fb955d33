# shellcheck shell=bash
# What the project needs from the system, and how to get it. Written for bash 3.2, which macOS has.

# The system's own Python, since that is the one its packages are installed for.
python=/usr/bin/python3

# A row for each need: its group, how to look for it, and its packages on Debian, Fedora, Arch,
# Homebrew and MSYS2. A dash marks what is not run on that system.
needs='
game  program cc           gcc,libc6-dev     gcc               gcc              gcc        gcc
game  program cmake        cmake             cmake             cmake            cmake      cmake
game  program ninja        ninja-build       ninja-build       ninja            ninja      ninja
game  program pkg-config   pkg-config        pkgconf           pkgconf          pkgconf    pkgconf
game  library sdl2         libsdl2-dev       SDL2-devel        sdl2             sdl2       SDL2
game  library SDL2_image   libsdl2-image-dev SDL2_image-devel  sdl2_image       sdl2_image SDL2_image
game  library SDL2_ttf     libsdl2-ttf-dev   SDL2_ttf-devel    sdl2_ttf         sdl2_ttf   SDL2_ttf
game  library pixman-1     libpixman-1-dev   pixman-devel      pixman           pixman     pixman
game  library sqlite3      libsqlite3-dev    sqlite-devel      sqlite           sqlite     sqlite3
game  library json-c       libjson-c-dev     json-c-devel      json-c           json-c     json-c
game  library zlib         zlib1g-dev        zlib-devel        zlib             zlib       zlib
game  library libutf8proc  libutf8proc-dev   utf8proc-devel    libutf8proc      utf8proc   libutf8proc
game  header  iconv.h      libc6-dev         glibc-devel       glibc            libiconv   libiconv
game  library libunibreak  libunibreak-dev   libunibreak-devel libunibreak      libunibreak libunibreak
game  library fontconfig   libfontconfig-dev fontconfig-devel  fontconfig       fontconfig -
words program xgettext     gettext           gettext           gettext          -          -
words module  polib        python3-polib     python3-polib     python-polib     -          -
words module  fontTools    python3-fonttools python3-fonttools python-fonttools -          -
fonts font    NotoSansCJK-Medium.ttc fonts-noto-cjk,fonts-noto-cjk-extra - noto-fonts-cjk - -
tests font    DejaVuSans.ttf fonts-dejavu-core,libfontconfig1 dejavu-sans-fonts ttf-dejavu - -
tests library cmocka       libcmocka-dev     libcmocka-devel   cmocka           cmocka     cmocka
tests module  pytest       python3-pytest    python3-pytest    python-pytest    -          -
newest module PIL          python3-pil       python3-pillow    python-pillow    -          -
tests program Xvfb         xvfb              /usr/bin/Xvfb     xorg-server-xvfb -          -
tests program openbox      openbox           openbox           openbox          -          -
tests program xdotool      xdotool           xdotool           xdotool          -          -
tests program setxkbmap    x11-xkb-utils     setxkbmap         xorg-setxkbmap   -          -
tests program wmctrl       wmctrl            wmctrl            wmctrl           -          -
tests program xwininfo     x11-utils         xwininfo          xorg-xwininfo    -          -
tests program weston       weston,libegl1    weston            weston           -          -
tests program pulseaudio   pulseaudio        pulseaudio        pulseaudio       -          -
tests program pactl        pulseaudio-utils  pulseaudio-utils  libpulse         -          -
tests driver  swrast       libgl1,libgl1-mesa-dri mesa-dri-drivers mesa         -          -
tests locale  de_DE        locales           glibc-locale-source glibc          -          -
tests program clang        clang             clang             clang            -          -
tests fuzzer  clang        libclang-rt-dev   compiler-rt       compiler-rt      -          -
tests program appstreamcli appstream         appstream         appstream        -          -
tests program desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils - -
deb   program dpkg-shlibdeps dpkg-dev        -                 -                -          -
deb   program file         file              -                 -                -          -
deb   program lintian      lintian           -                 -                -          -
bare  program debootstrap  debootstrap       -                 -                -          -
bare  program Xvfb         xvfb              -                 -                -          -
lint  program clang-format clang-format      clang-tools-extra clang            -          -
lint  program clang-tidy   clang-tidy        clang-tools-extra clang            -          -
lint  program shellcheck   shellcheck        ShellCheck        shellcheck       -          -
lint  program eslint       eslint            -                 eslint           -          -
lint  program tsc          node-typescript   typescript        typescript       -          -
lint  module  flake8       flake8            python3-flake8    flake8           -          -
lint  module  mypy         mypy              python3-mypy      mypy             -          -
lint  module  numpy        python3-numpy     python3-numpy     python-numpy     -          -
mingw program x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix - - - -
mingw program cc           gcc,libc6-dev     -                 -                -          -
mingw program cmake        cmake             -                 -                -          -
mingw program ninja        ninja-build       -                 -                -          -
mingw program pkg-config   pkg-config        -                 -                -          -
mingw program dpkg-source  dpkg-dev          -                 -                -          -
mingw program make         make              -                 -                -          -
mingw program tclsh        tcl               -                 -                -          -
mingw program rsvg-convert librsvg2-bin      -                 -                -          -
mingw program icotool      icoutils          -                 -                -          -
mingw program zip          zip               -                 -                -          -
web   program emcc         emscripten        -                 -                -          -
web   program cc           gcc,libc6-dev     -                 -                -          -
web   program cmake        cmake             -                 -                -          -
web   program ninja        ninja-build       -                 -                -          -
web   program pkg-config   pkg-config        -                 -                -          -
web   program dpkg-source  dpkg-dev          -                 -                -          -
web   program make         make              -                 -                -          -
web   program tclsh        tcl               -                 -                -          -
web   program zip          zip               -                 -                -          -
page  program chromedriver chromium,chromium-driver -          -                -          -
page  module  selenium     python3-selenium  -                 -                -          -
page  module  pytest       python3-pytest    -                 -                -          -
wine  program wine         wine,wine64       -                 -                -          -
wine  program x86_64-w64-mingw32-objdump binutils-mingw-w64-x86-64 - - - -
wine  program Xvfb         xvfb              -                 -                -          -
wine  program openbox      openbox           -                 -                -          -
wine  program xdotool      xdotool           -                 -                -          -
wine  program import       imagemagick       -                 -                -          -
wine  program unzip        unzip             -                 -                -          -
media program ffmpeg       ffmpeg            ffmpeg-free       ffmpeg           -          -
media program xvfb-run     xvfb,xauth        /usr/bin/xvfb-run xorg-server-xvfb -          -
'

say() {
    echo "${0##*/}: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

has_program() {
    command -v "$1" >/dev/null
}

has_library() {
    has_program pkg-config && pkg-config --exists "$1"
}

# Homebrew's headers are not among those that the compiler looks at.
has_header() {
    [[ -f ${HOMEBREW_PREFIX:-}/include/$1 ]] || cc -E -x c - <<<"#include <$1>" &>/dev/null
}

has_module() {
    "$python" -c "import importlib.util as u, sys; sys.exit(not u.find_spec('$1'))" 2>/dev/null
}

has_driver() {
    [[ -n $(find /usr/lib*/ -maxdepth 3 -name "$1_dri.so") ]]
}

has_font() {
    [[ -n $(find /usr/share/fonts/ -name "$1" 2>/dev/null) ]]
}

has_locale() {
    [[ -f /usr/share/i18n/locales/$1 ]]
}

has_fuzzer() {
    has_program "$1" && [[ -n $(find "$("$1" -print-resource-dir)/" -name 'libclang_rt.fuzzer*') ]]
}

this_system() {
    if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
        echo msys2
    elif has_program dnf; then
        echo fedora
    elif has_program apt-get; then
        echo debian
    elif has_program pacman; then
        echo arch
    elif has_program brew; then
        echo homebrew
    else
        echo unknown
    fi
}

# missing_packages SYSTEM GROUP... prints them on one line, each after a space.
missing_packages() {
    local system=$1 missing='' group kind name debian fedora arch homebrew msys2 package
    shift
    while read -r group kind name debian fedora arch homebrew msys2; do
        case $system in
        debian) package=${debian//,/ } ;;
        fedora) package=$fedora ;;
        arch) package=$arch ;;
        homebrew) package=$homebrew ;;
        msys2) package=$MINGW_PACKAGE_PREFIX-$msys2 ;;
        *) package=$name ;;
        esac
        if [[ " $* " == *" $group "* && $package != *- ]] && ! "has_$kind" "$name"; then
            missing+=" $package"
        fi
    done <<<"$needs"
    echo "$missing"
}

install_with_apt() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if [[ $(id -u) != 0 ]]; then
        has_program sudo || fail "packages are missing. As root, run: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    say "installing $*"
    # One unreachable source fails the update, though the rest may have all that is needed.
    "${apt[@]}" update >&2 || say "some package lists could not be updated"
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 || fail "could not install $*"
}

# require GROUP... installs what is missing on Debian and Ubuntu. Elsewhere it names it and exits.
require() {
    local system missing packages
    system=$(this_system)
    missing=$(missing_packages "$system" "$@")
    [[ -n $missing ]] || return 0
    case $system in
    debian)
        read -ra packages <<<"$missing"
        install_with_apt "${packages[@]}"
        ;;
    fedora) fail "packages are missing. Run: sudo dnf install$missing" ;;
    arch) fail "packages are missing. Run: sudo pacman -S --needed$missing" ;;
    homebrew) fail "packages are missing. Run: brew install$missing" ;;
    msys2) fail "packages are missing. Run: pacman -S --needed$missing" ;;
    *) fail "install these, with the libraries' development files:$missing" ;;
    esac
}
