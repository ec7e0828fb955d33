// The Tour: one night at a time, for three stars that open the nights after it.
#include "base/language.h"
#include "nights.h"

const Release night_releases[NIGHT_RELEASES] = {
    {1, 101, {0xa61dc442d4d7776b, 0xa70c705ed0a0d09a, 0x261fd05412c8f0a}},
    {2, 201, {0xdffc62f930bce473, 0x16c585bb7ec7c32, 0x2da5abb70bb380f2}},
    {3, 301, {0x341228dc908b76a9, 0x69dd05f459faaacd, 0xd04e5c180024b356}},
    {4, 401, {0x7ceaa50d37a184c0, 0x88db7f8a3afedb8c, 0x6ce14fdd65a96030}},
    {5, 501, {0x4c1e96c95ec09f63, 0x6894884c96dd5e9b, 0x388934430240f88a}},
    {6, 601, {0x6bffdef9a6780934, 0x180337674d9a33ee, 0x512a594a31dcb2f2}},
    {7, 701, {0xab72dd86e4f65075, 0x2aa69ea3596df27, 0x99014d3cfffcfabf}},
    {8, 801, {0x35ec85da7c424e44, 0x965c8de9e2aaed0a, 0x511c081ab1e68407}},
    {9, 901, {0x5ee7547500748f6e, 0x57f5095a6506136e, 0x96659fb08543e980}},
    {10, 1001, {0x7f992f8effef9a9f, 0x466eb7f8e3e55ce9, 0xde9341dc03a5305f}},
    {11, 1101, {0x6f18e79cc6ff4953, 0xfa04bff649cf3d28, 0x5f7c0a1fc3c48b5f}},
    {12, 1251, {0x816800b8a332c5d8, 0x20dda0b8d66e20da, 0xa0e9bff250b25bb7}},
    {13, 1351, {0x44364445a544a415, 0x6e294e7f869043dd, 0x3b70257b29b0e57e}},
    {14, 1401, {0x1f60642303c1134d, 0xcee4cd922d821a66, 0x75b188ba50bfd682}},
    {15, 1501, {0x58a00e0eb6859fda, 0xc0835cbab2ba12e5, 0xc085162e7d74be46}},
    {16, 1601, {0x337a203f98d5f372, 0xfc55ca1b690e9685, 0xab7d3bf8047eee17}},
    {17, 1701, {0x5b8e5fefa5dde16d, 0xbc449ee9a48f7be1, 0xee641f9aaaa4ebaa}},
    {18, 1801, {0x28675ec517d8a599, 0x4e11f8b210fd44f9, 0xf1223dc4c27a3a46}},
    // From 2.0.
    {5, 501, {0x25b708f0ed0cae46, 0x924339f0009f1140, 0xd88f0416409aeb68}},
    {6, 601, {0xc824d63f55d2433d, 0x7175e2101ee003ed, 0xda993f479a5221a7}},
    {10, 1001, {0xd193bb8fd5d5f9ee, 0xab2ea7739da3f208, 0xced37a53a7e69b2f}},
    {12, 1251, {0x930c0a883e20211f, 0xa822e3a967fe3dda, 0xe1f6e83f1480f105}},
    {13, 1351, {0x249abe3411e250fd, 0xb80feb8b675dc6fc, 0x41bed52fa9f1c168}},
    {14, 1401, {0x730714c5a7a18759, 0xa6266f9dfb5578b, 0xb66709d0a05b0b80}},
    {15, 1501, {0x7af28e6bd15d861f, 0x47bb68ba3d7eedbf, 0x8ddbf643eea3460d}},
    {16, 1601, {0x7554d9d05360a642, 0xbe3dc91a7dcf6921, 0xf29a43371c6cf0d4}},
    {17, 1701, {0x95b18bd0361116a3, 0x94ce536c9f988b7f, 0x6bab0d543ca8ef7c}},
    {18, 1801, {0x97690fc6ff69c34e, 0x7115fd78d6b1cec4, 0xe296e3020bc303c5}},
};

bool tour_check_night(const Tour *tour, int night, Error *error) {
    return tour->nights[night].loaded || error_set(error, "%s", tour->nights[night].fault.text);
}

int tour_night_after(const Tour *tour, int night) {
    do {
        night++;
    } while (night < NIGHTS && !tour->nights[night].loaded);
    return night;
}

int tour_stars(const TourProgress *progress, Difficulty difficulty) {
    int stars = 0;
    for (int i = 0; i < NIGHTS; i++) {
        stars += __builtin_popcount(progress->nights[difficulty][i].stars);
    }
    return stars;
}

int tour_most_stars(const TourProgress *progress) {
    int most = 0;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        most = int_max(most, tour_stars(progress, difficulty));
    }
    return most;
}

int tour_stars_lacking(const Tour *tour, const TourProgress *progress, Difficulty difficulty,
                       int night) {
    const Venue *venue = &tour->outline.venues[tour_venue_of(night)];
    return int_max(venue->stars_to_open - tour_stars(progress, difficulty), 0);
}

bool tour_night_is_open(const Tour *tour, const TourProgress *progress, Difficulty difficulty,
                        int night) {
    int before = night - 1;
    while (before >= 0 && !tour->nights[before].loaded) {
        before--;
    }
    const NightRecord *records = progress->nights[difficulty];
    return records[night].cleared || ((before < 0 || records[before].cleared) &&
                                      tour_stars_lacking(tour, progress, difficulty, night) == 0);
}

int tour_next_night(const Tour *tour, const TourProgress *progress, Difficulty difficulty) {
    int last_open = 0;
    for (int night = 0; night < NIGHTS; night++) {
        if (tour->nights[night].loaded && tour_night_is_open(tour, progress, difficulty, night)) {
            last_open = night;
            if (!progress->nights[difficulty][night].cleared) {
                break;
            }
        }
    }
    return last_open;
}

void night_record_merge(NightRecord *record, const NightResult *result) {
    record->stars |= result->stars;
    if (!result->cleared) {
        return;
    }
    if (result->score > record->best_score) {
        record->best_score = result->score;
    }
    if (!record->cleared || result->ticks < record->best_ticks) {
        record->best_ticks = result->ticks;
    }
    if (result->overall > record->best_rank) {
        record->best_rank = result->overall;
    }
    record->cleared = true;
}

bool night_set_up(RoundSetup *round, int night, const Plan *plan, const Rulebook *rulebook,
                  Error *error) {
    const Night *booked = &rulebook->tour->nights[night];
    *round = (RoundSetup){booked->rules[plan->difficulty], plan->seeded ? plan->seed : booked->seed,
                          night, booked->goals[plan->difficulty]};
    return tour_check_night(rulebook->tour, night, error);
}

static bool set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                   Error *error) {
    return night_set_up(&setup->rounds[0], plan->night, plan, rulebook, error);
}

const Mode tour_mode = {
    .id = "tour",
    .name = MARKED("The Tour"),
    .rules_files = {"classic", "classic-", "tour", "tour-"},
    .released = night_releases,
    .released_count = NIGHT_RELEASES,
    .challenge_kind = 64,
    .lobby = LOBBY_MAP,
    .one_queue = true,
    .has_nights = true,
    .has_stars = true,
    .set_up = set_up,
};
