#include "base/player_folders.h"

#include "win32.h"

#include <shlobj.h>

Path folder_for_data(void) {
    WidePath wide;
    Path roaming;
    Path folder;
    const bool found = SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL,
                                                  SHGFP_TYPE_CURRENT, wide.text)) &&
                       win32_to_utf8(wide.text, roaming.text, sizeof roaming.text) &&
                       path_join(&folder, roaming.text, "velvet-paws", &(Error){0});
    return found ? folder : (Path){""};
}

Path folder_for_settings(void) {
    return folder_for_data();
}
