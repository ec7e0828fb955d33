#include "sofa.h"

#include "players.h"

static bool is_free(const Sofa *sofa, int side, int64_t profile) {
    const Seat *other = &sofa->seats[1 - side];
    const Profile *known = household_find(&sofa->saves->household, profile);
    return profile == NO_PROFILE ||
           (known && !known->removed && !(other->taken && other->profile == profile));
}

bool sofa_has_beaten(const Sofa *sofa, int rival) {
    const Player cat = rival_player(&sofa->data->rivals.items[rival]);
    const Contender climber = {.profile = sofa->seats[0].taken ? sofa->seats[0].profile
                                                               : sofa->saves->profile};
    return sofa->mode->has_two_doors &&
           household_rivalry(&sofa->saves->household, climber, player_contender(&cat)).wins[0] > 0;
}

bool sofa_rival_is_open(const Sofa *sofa, int rival) {
    return sofa->data->rivals.items[rival].bot[0] != '\0' &&
           (!sofa->mode->has_two_doors || rival == 0 || sofa_has_beaten(sofa, rival - 1) ||
            sofa_has_beaten(sofa, rival));
}

int sofa_next_rival(const Sofa *sofa) {
    int rival = sofa->mode->has_two_doors ? 0 : sofa->data->rivals.count / 2;
    while (rival + 1 < sofa->data->rivals.count && sofa_has_beaten(sofa, rival)) {
        rival++;
    }
    return rival;
}

void sofa_sit(Sofa *sofa, int side, const Player *wanted) {
    const Household *household = &sofa->saves->household;
    const bool named = wanted->name[0] != '\0' && player_is_person(wanted);
    int64_t profile = named ? wanted->profile : sofa->saves->profile;
    for (int i = 0; !is_free(sofa, side, profile); i++) {
        profile = i < household_size(household) ? household_member(household, i)->id : NO_PROFILE;
    }
    sofa->seats[side] = (Seat){true, profile, .handicap = named ? wanted->handicap : 0};
    sofa->seats[1 - side].ready = false;
    if (!sofa_has_row(sofa, sofa->seats[0].row)) {
        sofa->seats[0].row = ROW_READY;
    }
}

bool sofa_has_row(const Sofa *sofa, SeatRow row) {
    return row == ROW_HANDICAP ? sofa->mode->has_two_doors
                               : row != ROW_RIVAL || !sofa_is_full(sofa);
}

void sofa_move(Sofa *sofa, int side, int step) {
    Seat *seat = &sofa->seats[side];
    do {
        seat->row = (SeatRow)int_clamp((int)seat->row + step, ROW_WHO, ROW_READY);
    } while (step != 0 && !sofa_has_row(sofa, seat->row));
}

// Round the profiles, the guest and the offer of a new one.
static void change_who(Sofa *sofa, int side, int step) {
    const Household *household = &sofa->saves->household;
    const int members = household_size(household);
    Seat *seat = &sofa->seats[side];
    int index = members + seat->wants_new;
    for (int i = 0; i < members; i++) {
        index = household_member(household, i)->id == seat->profile ? i : index;
    }
    do {
        index = (index + step + members + 2) % (members + 2);
        seat->profile = index < members ? household_member(household, index)->id : NO_PROFILE;
    } while (!is_free(sofa, side, seat->profile));
    seat->wants_new = index == members + 1;
    sofa->rival = sofa_next_rival(sofa);
}

void sofa_change(Sofa *sofa, int side, SeatRow row, int step) {
    Seat *seat = &sofa->seats[side];
    if (step == 0 || seat->ready) {
        return;
    }
    if (row == ROW_WHO) {
        change_who(sofa, side, step);
    } else if (row == ROW_HANDICAP) {
        seat->handicap = int_clamp(seat->handicap + step, 0, HANDICAP_MAX);
    } else if (row == ROW_RIVAL) {
        sofa->rival = int_clamp(sofa->rival + step, 0, sofa->data->rivals.count - 1);
    }
}

Player sofa_player(const Sofa *sofa, int side) {
    const Seat *seat = &sofa->seats[side];
    if (!seat->taken) {
        return rival_player(&sofa->data->rivals.items[sofa->rival]);
    }
    Player player = player_of_profile(sofa->data, sofa->saves, seat->profile, side);
    player.handicap = seat->handicap;
    return player;
}

Rivalry sofa_tally(const Sofa *sofa) {
    const Player first = sofa_player(sofa, 0);
    const Player second = sofa_player(sofa, 1);
    return household_rivalry(&sofa->saves->household, player_contender(&first),
                             player_contender(&second));
}

static int64_t usual_score(const Sofa *sofa, int side) {
    const Seat *seat = &sofa->seats[side];
    return seat->taken ? records_summary(&sofa->saves->records, seat->profile).usual_score
                       : sofa->data->rivals.items[sofa->rival].scores[DIFFICULTY_NORMAL];
}

int sofa_suggested_handicap(const Sofa *sofa, int side) {
    return handicap_suggested(usual_score(sofa, side), usual_score(sofa, 1 - side),
                              sofa_tally(sofa).losses_in_a_row[side]);
}
