// Where the game's files live. No function here needs SDL to have been started.
#pragma once

typedef struct {
    char text[1024];
} Folder;

Folder folder_of_program(void);

// Both may not exist yet, and are empty when the player has no home.
Folder folder_for_data(void); // records, replays and house rules
Folder folder_for_settings(void);
