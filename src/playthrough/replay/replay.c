#include "playthrough/replay.h"

#include "base/rules_name.h"
#include "playthrough/replay_envelope.h"
#include "replay_parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_ASSISTED = 1, FLAG_HOUSE_RULES = 2, FLAG_OPENING_SCORE = 4, FLAGS_KNOWN = 7 };
enum { DIFFICULTY_ID_SIZE = 32 };

// A decoded replay, and what its setup borrows.
typedef struct {
    Replay replay; // first, so that a pointer to it is a pointer to the whole
    char mode[REPLAY_MODE_SIZE];
    RulesName house_rules;
    Catalogue catalogue;
    bool has_opening_score;
} Decoded;

static void put_body(Bytes *body, const Replay *replay) {
    const RunSetup *setup = &replay->setup;
    bytes_put_number(body, REPLAY_DEALER);
    bytes_put_number(body, (replay->assisted ? FLAG_ASSISTED : 0U) |
                               (setup->house_rules ? FLAG_HOUSE_RULES : 0U) |
                               (setup->opening_score != 0 ? FLAG_OPENING_SCORE : 0U));
    bytes_put_text(body, setup->mode);
    bytes_put_text(body, difficulty_id(setup->difficulty));
    bytes_put_text(body, replay->bot);
    if (setup->house_rules) {
        bytes_put_text(body, setup->house_rules);
    }
    if (setup->opening_score != 0) {
        bytes_put_number(body, (uint64_t)setup->opening_score);
    }
    bytes_put_number(body, setup->seed);
    bytes_put_number(body, setup->drill);
    bytes_put_number(body, (uint64_t)replay->score);
    bytes_put_number(body, (uint64_t)replay->ticks);
    bytes_put_u32(body, replay->check);
    replay_rules_put(body, &setup->rules);
    replay_catalogue_put(body, setup->catalogue);
    replay_moves_put(body, replay);
}

static bool take_versions(Cursor *body, Decoded *decoded, Error *error) {
    Replay *replay = &decoded->replay;
    const uint64_t dealer = cursor_take_number(body);
    const uint64_t flags = cursor_take_number(body);
    if (dealer > REPLAY_DEALER) {
        return error_set(error, REPLAY_NEWER "this one has no dealer %" PRIu64, dealer);
    }
    if (flags > FLAGS_KNOWN) {
        return error_set(error, REPLAY_NEWER "it has a flag that this one lacks");
    }
    replay->assisted = (flags & FLAG_ASSISTED) != 0;
    decoded->has_opening_score = (flags & FLAG_OPENING_SCORE) != 0;
    replay->setup.house_rules = flags & FLAG_HOUSE_RULES ? decoded->house_rules.text : NULL;
    return dealer > 0 || error_set(error, REPLAY_DAMAGED "it names no dealer");
}

static bool is_mode_id(const char *text) {
    return text[0] != '\0' && text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-:")] == '\0';
}

static bool take_names(Cursor *body, Decoded *decoded, Error *error) {
    Replay *replay = &decoded->replay;
    char difficulty[DIFFICULTY_ID_SIZE];
    cursor_take_text(body, decoded->mode, sizeof decoded->mode);
    cursor_take_text(body, difficulty, sizeof difficulty);
    cursor_take_text(body, replay->bot, sizeof replay->bot);
    if (body->failed || !is_mode_id(decoded->mode)) {
        return error_set(error, REPLAY_DAMAGED "its mode, difficulty or bot cannot be read");
    }
    return difficulty_find(difficulty, &replay->setup.difficulty) ||
           error_set(error, REPLAY_NEWER "this one has no difficulty '%s'", difficulty);
}

static bool take_rules_name(Cursor *body, Decoded *decoded, Error *error) {
    RulesName *name = &decoded->house_rules;
    if (!decoded->replay.setup.house_rules) {
        return true;
    }
    cursor_take_text(body, name->text, sizeof name->text);
    return name->text[0] != '\0' ||
           error_set(error, REPLAY_DAMAGED "the name of its house rules cannot be read");
}

static bool take_opening_score(Cursor *body, Decoded *decoded, Error *error) {
    if (!decoded->has_opening_score) {
        return true;
    }
    const uint64_t score = cursor_take_number(body);
    if (score == 0 || score > INT64_MAX) {
        return error_set(error, REPLAY_DAMAGED "its opening score cannot be read");
    }
    decoded->replay.setup.opening_score = (int64_t)score;
    return true;
}

static bool take_figures(Cursor *body, Replay *replay, Error *error) {
    replay->setup.seed = cursor_take_number(body);
    replay->setup.drill = cursor_take_number(body);
    const uint64_t score = cursor_take_number(body);
    const uint64_t ticks = cursor_take_number(body);
    replay->check = cursor_take_u32(body);
    if (body->failed || score > INT64_MAX) {
        return error_set(error, REPLAY_DAMAGED "its seed or result cannot be read");
    }
    if (ticks > RUN_TICKS_MAX) {
        return error_set(error, "a replay cannot be longer than two hours");
    }
    replay->score = (int64_t)score;
    replay->ticks = (int)ticks;
    return true;
}

static bool check_drill(const RunSetup *setup, Error *error) {
    const int count = setup->catalogue->count;
    return count == ATTRIBUTES_MAX || setup->drill >> count == 0 ||
           error_set(error, REPLAY_DAMAGED "it drills an attribute that it lacks");
}

static bool take_body(Cursor *body, Decoded *decoded, Error *error) {
    Replay *replay = &decoded->replay;
    replay->setup.mode = decoded->mode;
    replay->setup.catalogue = &decoded->catalogue;
    return take_versions(body, decoded, error) && take_names(body, decoded, error) &&
           take_rules_name(body, decoded, error) && take_opening_score(body, decoded, error) &&
           take_figures(body, replay, error) &&
           replay_rules_take(body, &replay->setup.rules, error) &&
           replay_catalogue_take(body, &decoded->catalogue, error) &&
           check_drill(&replay->setup, error) && replay_moves_take(body, replay, error) &&
           ((!body->failed && body->left == 0) ||
            error_set(error, REPLAY_DAMAGED "its moves do not end where the file does"));
}

Replay *replay_decode(Document document, Error *error) {
    Decoded *decoded = calloc(1, sizeof *decoded);
    Error reason = {"out of memory"};
    Cursor body;
    if (decoded && envelope_open(document, &body, &reason) && take_body(&body, decoded, &reason)) {
        return &decoded->replay;
    }
    replay_free((Replay *)decoded);
    error_set(error, "%s: %s", document.name, reason.text);
    return NULL;
}

void replay_free(Replay *replay) {
    if (replay) {
        free(replay->moves);
        free(replay);
    }
}

// Better to hear of it now than to keep a file that will never open.
static bool reads_back(const Bytes *bytes, Error *error) {
    Replay *replay = replay_decode(bytes_document(bytes, "the recording"), error);
    const bool read = replay != NULL;
    replay_free(replay);
    return read;
}

bool replay_encode(const Replay *replay, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    if (replay->setup.script) {
        return error_set(error, "a replay cannot hold a scripted queue");
    }
    Bytes body = {0};
    put_body(&body, replay);
    envelope_wrap(body.data, body.size, bytes);
    const bool encoded =
        body.failed || bytes->failed ? error_set(error, "out of memory") : reads_back(bytes, error);
    bytes_free(&body);
    if (!encoded) {
        bytes_free(bytes);
    }
    return encoded;
}

// Names are left out: they decide nothing, and may be reworded.
static bool has_same_ids(const Catalogue *catalogue, const Catalogue *other) {
    bool same = catalogue->count == other->count;
    for (int i = 0; i < catalogue->count && same; i++) {
        same = strcmp(catalogue->attributes[i].id, other->attributes[i].id) == 0;
    }
    return same;
}

bool replay_is_standard(const Replay *replay, const RunSetup *standard, Error *difference) {
    if (replay->setup.house_rules && !standard->house_rules) {
        return error_set(difference, "it was played by the house rules '%s'",
                         replay->setup.house_rules);
    }
    const Field *field = replay_rules_compare(&replay->setup.rules, &standard->rules);
    if (field) {
        return error_set(difference, "its rule '%s' in [%s] is not the standard one", field->key,
                         field->section);
    }
    if (!has_same_ids(replay->setup.catalogue, standard->catalogue)) {
        return error_set(difference, "its attributes are not the standard ones");
    }
    return replay->setup.drill == standard->drill ||
           error_set(difference, "its lists favour other attributes than the standard ones do");
}
