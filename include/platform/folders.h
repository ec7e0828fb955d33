// Where the program is. It does not need SDL to have been started.
#pragma once

typedef struct {
    char text[1024];
} Folder;

Folder folder_of_program(void);
