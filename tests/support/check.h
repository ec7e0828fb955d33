// cmocka, with the headers that it needs first, and checks that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Declares a test that has no use for cmocka's state.
#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part))) {                                                             \
            fail_msg("\"%s\" is not in \"%s\"", (part), (text));                                   \
        }                                                                                          \
    } while (0)

// For a call that reports through an Error, whose text is shown if the call fails.
#define assert_succeeds(call, error)                                                               \
    do {                                                                                           \
        if (!(call)) {                                                                             \
            fail_msg("%s failed: %s", #call, (error).text);                                        \
        }                                                                                          \
    } while (0)

#define assert_fails_with(call, error, reason)                                                     \
    do {                                                                                           \
        if (call) {                                                                                \
            fail_msg("%s succeeded, but should have said \"%s\"", #call, (reason));                \
        }                                                                                          \
        assert_contains((error).text, reason);                                                     \
    } while (0)
