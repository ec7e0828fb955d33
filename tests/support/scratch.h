// A temporary folder for each test, and the files in it. Anything that goes wrong fails the test.
#pragma once

#include "base/files.h"

// For main's table: the test gets an empty scratch folder, which is removed after it.
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

int scratch_make(void **cmocka_state);
int scratch_remove(void **cmocka_state);

const char *scratch_folder(void);
Path scratch_path(const char *name);

void scratch_write(const char *name, const void *bytes, size_t size);
void scratch_copy(const char *from_path, const char *name);

// The bytes are followed by a zero. The caller frees the file.
File scratch_read(const char *name);

bool scratch_has(const char *name);

// Permissions do not bind root, so until scratch_remove a test run by root acts as a plain user,
// who owns the scratch folder.
void scratch_obey_permissions(void);
