#include "unlocks.h"

Phrase dress_kind_name(DressKind kind) {
    const Phrase names[DRESS_KINDS] = {phrase("Hats"), phrase("Outfits"), phrase("Neon signs"),
                                       phrase("Dance floors"), phrase("The DJ's first record")};
    return names[kind];
}

Phrase unlock_sentence(const Unlock *unlock) {
    const char *name = asset_text(unlock->name);
    const Phrase sentences[DRESS_KINDS] = {
        phrase("Unlocks a hat: %s", name), phrase("Unlocks an outfit: %s", name),
        phrase("Unlocks a neon sign: %s", name), phrase("Unlocks a dance floor: %s", name),
        phrase("Unlocks a record: %s", name)};
    return sentences[unlock->kind];
}
