// Where the game's files live. Neither function needs SDL to have been started.
#pragma once

typedef struct {
    char text[1024];
} Folder;

Folder folder_of_program(void);

// For records. It may not exist yet, and it is empty when the player has no home.
Folder folder_for_data(void);
