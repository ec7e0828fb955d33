# shellcheck shell=bash
# All that it takes to read and verify a replay, as compiler arguments from the project's root.
# None of it needs a library, so any compiler can build it in one call.

# shellcheck disable=SC2034 # used by the scripts that source this
replay_sources=(-std=c11 -Iinclude -Isrc/{core,playthrough} src/{core,playthrough}/{,*/}*.c
    src/base/{bytes,error,safe_text,utf8,words}.c)
