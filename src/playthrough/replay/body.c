// A replay's setup and its claim, in today's format and in format 1, which held a single round.
#include "parts.h"

#include <inttypes.h>
#include <string.h>

enum { DEALER = 1 }; // goes up when the same setup would deal other cats or lists

enum {
    FLAG_ASSISTED = 1 << 0, // from the start
    FLAG_HOUSE_RULES = 1 << 1,
    FLAG_STATED = 1 << 2,
    FORMAT_1_FLAGS = (1 << 3) - 1,
    FLAG_SEEDED = 1 << 3,
    FLAG_RETRY = 1 << 4,
    FLAG_MID_ROUND = 1 << 5,
    FLAG_PLAYER_DETAILS = 1 << 6,
    FLAG_CHALLENGE = 1 << 7,
    FLAGS_KNOWN = (1 << 8) - 1,
};

enum { DIFFICULTY_ID_SIZE = 32, TICKS_MAX = ROUNDS_MAX * RUN_TICKS_MAX };

static void put_numbers(Bytes *body, const int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        bytes_put_number(body, (uint64_t)numbers[i]);
    }
}

static void put_round(Bytes *body, const RoundSetup *round, const Rules *before) {
    const Goals *goals = &round->goals;
    bytes_put_number(body, round->seed);
    bytes_put_number(body, (uint64_t)round->night + 1);
    if (round->night != NO_NIGHT) {
        put_numbers(body,
                    (int64_t[]){goals->par_ticks, goals->score, goals->condition, goals->top_score,
                                goals->time_ticks},
                    5);
    }
    replay_fields_put(body, rules_all_fields(), &round->rules, before);
}

static bool has_details(const Player *player) {
    return player->profile != FIRST_PROFILE || player->face != 0 || player->handicap != 0 ||
           player->initials.text[0] != '\0';
}

void replay_body_put(Bytes *body, const Replay *replay) {
    const PlaythroughSetup *setup = &replay->setup;
    const Totals *stated = &setup->stated;
    const bool states = stated->score != 0 || stated->ticks != 0;
    const bool details = has_details(&setup->players[0]) || has_details(&setup->players[1]);
    const Rules neutral = rules_neutral();
    bytes_put_number(body, DEALER);
    bytes_put_number(body, (stated->assisted ? FLAG_ASSISTED : 0U) |
                               (setup_has_house_rules(setup) ? FLAG_HOUSE_RULES : 0U) |
                               (states ? FLAG_STATED : 0U) | (setup->seeded ? FLAG_SEEDED : 0U) |
                               (setup->retry ? FLAG_RETRY : 0U) |
                               (details ? FLAG_PLAYER_DETAILS : 0U) |
                               (setup->challenge.on ? FLAG_CHALLENGE : 0U) |
                               (replay->claim.mid_round ? FLAG_MID_ROUND : 0U));
    bytes_put_text(body, setup->label.text);
    bytes_put_text(body, difficulty_id(setup->difficulty));
    bytes_put_number(body, (uint64_t)setup->player_count);
    for (int i = 0; i < setup->player_count; i++) {
        const Player *player = &setup->players[i];
        bytes_put_text(body, player->name);
        bytes_put_text(body, player->bot);
        if (details) {
            put_numbers(body, (int64_t[]){player->profile, (int64_t)player->face, player->handicap},
                        3);
            bytes_put_text(body, player->initials.text);
        }
    }
    if (setup_has_house_rules(setup)) {
        bytes_put_text(body, setup->house_rules.text);
    }
    if (setup->challenge.on) {
        put_numbers(body, (int64_t[]){setup->challenge.score, setup->challenge.assisted}, 2);
        bytes_put_text(body, setup->challenge.setter.text);
    }
    if (states) {
        put_numbers(body,
                    (int64_t[]){stated->score, stated->ticks, stated->calls, stated->right_calls,
                                stated->best_combo},
                    5);
    }
    put_numbers(
        body,
        (int64_t[]){setup->day, (int64_t)setup->drill, replay->claim.score, replay->claim.ticks},
        4);
    bytes_put_u32(body, replay->claim.check);
    bytes_put_number(body, (uint64_t)setup->round_count);
    for (int i = 0; i < setup->round_count; i++) {
        put_round(body, &setup->rounds[i], i > 0 ? &setup->rounds[i - 1].rules : &neutral);
    }
    replay_catalogue_put(body, setup->catalogue);
    if (setup_has_office(setup)) {
        replay_cards_put(body, setup);
    }
    replay_moves_put(body, &replay->moves);
}

static bool take_flags(Cursor *body, int format, uint64_t *flags, Error *error) {
    const uint64_t dealer = cursor_take_number(body);
    *flags = cursor_take_number(body);
    if (dealer > DEALER) {
        return error_set(error, REPLAY_NEWER "this one has no dealer %llu",
                         (unsigned long long)dealer);
    }
    if (*flags > (format == 1 ? FORMAT_1_FLAGS : FLAGS_KNOWN)) {
        return error_set(error, REPLAY_NEWER "it has a flag that this one lacks");
    }
    // Format 1 says neither whether its seed was chosen nor whether it was left.
    *flags |= format == 1 ? FLAG_SEEDED | FLAG_MID_ROUND : 0;
    return dealer > 0 || error_set(error, REPLAY_DAMAGED "it names no dealer");
}

static bool is_label(const char *text) {
    return text[0] != '\0' && text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-:")] == '\0';
}

static bool take_names(Cursor *body, int format, uint64_t flags, PlaythroughSetup *setup,
                       Error *error) {
    char difficulty[DIFFICULTY_ID_SIZE];
    cursor_take_text(body, setup->label.text, sizeof setup->label.text);
    cursor_take_text(body, difficulty, sizeof difficulty);
    setup->player_count = format == 1 ? 1 : take_count(body, 1, PLAYERS_MAX);
    for (int i = 0; i < setup->player_count; i++) {
        if (format > 1) {
            cursor_take_text(body, setup->players[i].name, PLAYER_NAME_SIZE);
        }
        cursor_take_text(body, setup->players[i].bot, BOT_NAME_SIZE);
        if (flags & FLAG_PLAYER_DETAILS) {
            setup->players[i].profile = take_within(body, 0, INT64_MAX);
            setup->players[i].face = cursor_take_number(body);
            setup->players[i].handicap = take_count(body, 0, HANDICAP_MAX);
            cursor_take_text(body, setup->players[i].initials.text, sizeof(Initials));
        }
    }
    if (body->failed || !is_label(setup->label.text)) {
        return error_set(error, REPLAY_DAMAGED "its mode, difficulty or players cannot be read");
    }
    if (flags & FLAG_HOUSE_RULES) {
        cursor_take_text(body, setup->house_rules.text, sizeof setup->house_rules.text);
        if (!setup_has_house_rules(setup)) {
            return error_set(error, REPLAY_DAMAGED "the name of its house rules cannot be read");
        }
    }
    return difficulty_find(difficulty, &setup->difficulty) ||
           error_set(error, REPLAY_NEWER "this one has no difficulty '%s'", difficulty);
}

// In format 1 the mode was only a label, and the rules alone decided the run.
static bool find_mode(int format, PlaythroughSetup *setup, Error *error) {
    int night = 0;
    const Mode *mode = mode_read(setup->label.text, &night, error);
    mode = format == 1 && mode && (mode->has_office || mode->has_two_players) ? NULL : mode;
    setup->base = mode ? mode : &unknown_mode;
    setup->mode = setup_has_house_rules(setup) ? &house_mode : setup->base;
    setup->rounds[0].night = setup->mode->has_stars ? night : NO_NIGHT;
    return mode || format == 1 ||
           error_set(error, REPLAY_NEWER "this one has no mode '%s'", setup->label.text);
}

static bool take_challenge(Cursor *body, uint64_t flags, Challenge *challenge, Error *error) {
    challenge->on = flags & FLAG_CHALLENGE;
    if (challenge->on) {
        challenge->score = take_within(body, 0, INT64_MAX);
        challenge->assisted = take_count(body, 0, 1);
        cursor_take_text(body, challenge->setter.text, sizeof challenge->setter.text);
    }
    return !body->failed || error_set(error, REPLAY_DAMAGED "its challenge cannot be read");
}

static bool take_figures(Cursor *body, int format, uint64_t flags, Replay *replay, Error *error) {
    PlaythroughSetup *setup = &replay->setup;
    Totals *stated = &setup->stated;
    stated->assisted = flags & FLAG_ASSISTED;
    setup->seeded = flags & FLAG_SEEDED;
    setup->retry = flags & FLAG_RETRY;
    replay->claim.mid_round = flags & FLAG_MID_ROUND;
    if (flags & FLAG_STATED) {
        stated->score = take_within(body, format == 1, INT64_MAX);
    }
    if (flags & FLAG_STATED && format > 1) {
        stated->ticks = take_count(body, stated->score == 0, TICKS_MAX);
        stated->calls = take_count(body, 0, TICKS_MAX);
        stated->right_calls = take_count(body, 0, stated->calls);
        stated->best_combo = take_count(body, 0, stated->calls);
    }
    if (body->failed) {
        return error_set(error, REPLAY_DAMAGED "its opening score cannot be read");
    }
    if (format == 1) {
        setup->rounds[0].seed = cursor_take_number(body);
    } else {
        setup->day = take_count(body, 0, DAY_MAX);
    }
    setup->drill = cursor_take_number(body);
    replay->claim.score = take_within(body, 0, INT64_MAX);
    const uint64_t ticks = cursor_take_number(body);
    replay->claim.check = cursor_take_u32(body);
    setup->round_count =
        format == 1 ? 1 : take_count(body, 1, mode_plays_every_night(setup->mode) ? ROUNDS_MAX : 1);
    if (body->failed) {
        return error_set(error, REPLAY_DAMAGED "its seed, rounds or result cannot be read");
    }
    replay->claim.ticks = (int)(ticks & INT32_MAX);
    return ticks <= (uint64_t)setup_rounds_max(setup) * RUN_TICKS_MAX ||
           error_set(error, "a replay cannot be longer than two hours a round");
}

static bool players_suit(const PlaythroughSetup *setup, const Rules *rules) {
    const Mode *mode = setup->mode;
    return setup->player_count == mode_player_count(setup->base) &&
           mode->has_two_players == setup->base->has_two_players &&
           rules_have_whistles(rules) == mode->has_two_doors &&
           rules_tear_the_list(rules) == (mode->has_two_players && !mode->has_two_doors);
}

static bool take_rounds(Cursor *body, int format, PlaythroughSetup *setup, Error *error) {
    const Rules neutral = rules_neutral();
    for (int i = 0; i < setup->round_count; i++) {
        RoundSetup *round = &setup->rounds[i];
        Goals *goals = &round->goals;
        if (format > 1) {
            round->seed = cursor_take_number(body);
            round->night =
                take_count(body, setup->mode->has_nights, setup->mode->has_nights ? NIGHTS : 0) - 1;
        }
        if (format > 1 && round->night != NO_NIGHT) {
            goals->par_ticks = take_count(body, 0, RUN_TICKS_MAX);
            goals->score = take_within(body, 0, INT64_MAX);
            goals->condition = (Condition)take_count(body, 0, CONDITION_MOUSE);
            goals->top_score = take_within(body, 0, INT64_MAX);
            goals->time_ticks = take_count(body, 0, RUN_TICKS_MAX);
        }
        if (body->failed) {
            return error_set(error, REPLAY_DAMAGED "its rounds cannot be read");
        }
        if (!replay_rules_take(body, &round->rules, i > 0 ? &round[-1].rules : &neutral, error)) {
            return false;
        }
        if (rules_have_seats(&round->rules) != setup_has_office(setup)) {
            return error_set(error, REPLAY_DAMAGED "its seats do not suit its mode");
        }
        if (!players_suit(setup, &round->rules)) {
            return error_set(error, REPLAY_DAMAGED "its players do not suit its mode");
        }
    }
    return true;
}

static bool check_attributes(const PlaythroughSetup *setup, Error *error) {
    const int count = setup->catalogue->count;
    if (count < ATTRIBUTES_MAX && setup->drill >> count != 0) {
        return error_set(error, REPLAY_DAMAGED "it drills an attribute that it lacks");
    }
    return count == ATTRIBUTES_MAX ||
           (setup->players[0].face | setup->players[1].face) >> count == 0 ||
           error_set(error, REPLAY_DAMAGED "a player's face has an attribute that it lacks");
}

bool replay_body_take(Cursor *body, int format, Decoded *decoded, Error *error) {
    Replay *replay = &decoded->replay;
    Catalogue *catalogue = &decoded->catalogue;
    PlaythroughSetup *setup = &replay->setup;
    uint64_t flags = 0;
    setup->catalogue = catalogue;
    if (!(take_flags(body, format, &flags, error) &&
          take_names(body, format, flags, setup, error) && find_mode(format, setup, error) &&
          take_challenge(body, flags, &setup->challenge, error) &&
          take_figures(body, format, flags, replay, error) &&
          take_rounds(body, format, setup, error) &&
          replay_catalogue_take(body, catalogue, error) && check_attributes(setup, error) &&
          (!setup_has_office(setup) || replay_cards_take(body, setup, &decoded->deck, error)) &&
          replay_moves_take(body, format, replay, error))) {
        return false;
    }
    // Format 1 tells a Marathon's night only by its rules.
    const Release *release =
        format == 1 && setup->mode->has_rounds ? round_release(setup, 0) : NULL;
    setup->rounds[0].night = release ? release->night - 1 : setup->rounds[0].night;
    return (!body->failed && body->left == 0) ||
           error_set(error, REPLAY_DAMAGED "its moves do not end where the file does");
}
