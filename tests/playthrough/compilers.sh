#!/usr/bin/env bash
# compilers.sh FOLDER checks that the golden replays end as states.txt says, whichever way the rules
# are compiled. It builds in FOLDER.
set -euo pipefail
export LC_ALL=C

program=$(cd -- "$1" && pwd)/print_states
cd "$(dirname -- "${BASH_SOURCE[0]}")/../.."
source tools/fuzz/replay_sources.sh

for compiler in gcc clang; do
    for level in -O0 -O2; do
        for chars in -fsigned-char -funsigned-char; do
            echo "$compiler $level $chars"
            "$compiler" "$level" "$chars" "${replay_sources[@]}" tests/playthrough/print_states.c \
                -o "$program"
            (cd tests/fixtures/replays && "$program" ./*.replay | diff -u states.txt -)
        done
    done
done
