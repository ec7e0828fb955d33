#include "save/awards.h"

#include "base/files.h"
#include "content/ini_text.h"

bool awards_load(Awards *awards, const char *asset_folder, Error *error) {
    Path path;
    File file = {0};
    const bool loaded = path_join(&path, asset_folder, "data/awards.ini", error) &&
                        file_read(&file, path.text, INI_BYTES_MAX, error) &&
                        awards_text_read(file_document(&file), awards, error);
    file_free(&file);
    return loaded;
}

AwardStanding award_standing(const Award *award, const AwardBests *bests) {
    const int64_t best = award_bests_get(bests, award->id);
    const bool earned = best >= award->goal;
    return (AwardStanding){earned ? award->goal : (int)best, award->goal, earned};
}

int awards_earned(const Awards *awards, const AwardBests *bests) {
    int earned = 0;
    for (int i = 0; i < awards->count; i++) {
        earned += award_standing(&awards->items[i], bests).earned;
    }
    return earned;
}
