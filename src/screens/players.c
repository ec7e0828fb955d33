#include "players.h"

#include "view/text.h"

Player player_alone(const SaveQueue *saves) {
    const Name *name = &save_queue_profile(saves)->name;
    Player player = {.profile = saves->profile, .initials = saves->habits.initials};
    if (!name_is_the_first(name->text)) {
        memcpy(player.name, name->text, sizeof player.name);
    }
    return player;
}

AttributeSet face_of_profile(const GameData *data, const SaveQueue *saves, int64_t profile) {
    return player_of_profile(data, saves, profile, 0).face;
}

Player player_of_profile(const GameData *data, const SaveQueue *saves, int64_t profile, int side) {
    const Profile *known = household_find(&saves->household, profile);
    const Profile guest = {NO_PROFILE, .face = data->faces.count * 2 - 1 - side};
    Player player = {
        .profile = profile,
        .face = profile_face(known ? known : &guest, &data->faces),
        .initials = profile == saves->profile ? saves->habits.initials
                                              : records_summary(&saves->records, profile).initials,
    };
    if (known) {
        word_copy(word_of(known->name.text), player.name, sizeof player.name);
    } else {
        snprintf(player.name, sizeof player.name, "Guest %d", side + 1);
    }
    return player;
}
