// All that differs between POSIX and Windows, with one version in src/base/posix and one in
// src/base/windows. Text is UTF-8 on both. A function that fails leaves the cause in errno.
#pragma once

#include "base/path.h"

#include <stdint.h>
#include <stdio.h>

// Call it first. It readies the standard streams, and returns the arguments to use for `argv`.
char **system_start(char **argv);

// False when standard error leads nowhere, as after a double click on Windows.
bool system_has_standard_error(void);

// Closing the terminal then raises SIGTERM, where it would have killed the process outright.
void system_catch_hang_up(void);

// NULL if it is unset. For the main thread, and good until the next call.
const char *system_variable(const char *name);

bool system_find_program(Path *path);

// The file of an installed font that is likely to have the character. It leaves errno alone.
bool system_font_with(uint32_t character, Path *font);

// The errno for one of the system's own codes, such as SQLite passes on.
int system_errno_for(int code);

// Turns every separator into '/'.
void system_use_slashes(Path *path);

// The length of a leading "/", "C:/" or "//server/share/". It is 0 for a relative path.
size_t system_root_length(const Path *path);

typedef struct {
    bool ordinary;
    bool folder;
    uint64_t size;
    int64_t changed_at;          // Unix seconds
    int64_t changed_nanoseconds; // after that
    uint64_t volume;
    uint64_t number; // the same under each of its names, and no other's on the volume; 0 if unknown
} FileFacts;

// Follows symbolic links.
bool system_examine(const char *path, FileFacts *facts);

bool system_examine_standard_output(FileFacts *facts);

// The absolute path, with no links, of something that exists.
bool system_real_path(const char *path, Path *real);

// Chooses one of the spellings that the system takes for the same name, such as lower case.
void system_spell_plainly(Path *path);

// False unless the path is a symbolic link. A target that is too long fills the buffer.
bool system_read_link(const char *path, char *target, size_t size);

bool system_may_write(const char *path);
bool system_make_folder(const char *path);

// Gives each name in the folder, hidden ones too, in no order.
bool system_list(const char *folder, void (*visit)(void *context, const char *name), void *context);

// Both are binary. Writing empties the file, or makes it.
FILE *system_open_to_read(const char *path);
FILE *system_open_to_write(const char *path);

// Makes an empty file, or fails with EEXIST.
bool system_claim(const char *path);

// Makes a file by choosing the XXXXXX that ends `draft`, and syncs the bytes to it. It has the
// permissions of `model`, where that exists and the system has modes. A failure leaves no file.
bool system_write_draft(Path *draft, const char *model, const void *bytes, size_t size);

// In one step, over any file that is there, and synced to the disk.
bool system_rename(const char *from, const char *to);

void system_remove(const char *path);

// Both fail with EWOULDBLOCK while another has the lock. Where there can be no locks they succeed,
// since it is better to go without than never to save.
bool system_try_lock_folder(const char *folder, intptr_t *handle);
bool system_try_lock_file(const char *path, intptr_t *handle);
void system_unlock(intptr_t handle);
