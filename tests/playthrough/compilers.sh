#!/usr/bin/env bash
# compilers.sh FOLDER checks that the golden replays end as states.txt says, whichever way the rules
# are compiled. It builds in FOLDER.
set -euo pipefail
export LC_ALL=C

program=$(cd -- "$1" && pwd)/print_states
cd "$(dirname -- "${BASH_SOURCE[0]}")/../.."

shopt -s globstar
read -ra libraries <<<"$(pkg-config --cflags --libs libutf8proc zlib)"
arguments=(-std=c11 -D_XOPEN_SOURCE=700 -Iinclude -Isrc/{core,playthrough}
    src/base/{,posix/,language/}*.c
    src/{core,playthrough}/**/*.c tests/playthrough/print_states.c "${libraries[@]}" -pthread)

for compiler in gcc clang; do
    for level in -O0 -O2; do
        for chars in -fsigned-char -funsigned-char; do
            echo "$compiler $level $chars"
            "$compiler" "$level" "$chars" "${arguments[@]}" -o "$program"
            (cd tests/fixtures/replays && "$program" ./*.replay | diff -u states.txt -)
        done
    done
done
