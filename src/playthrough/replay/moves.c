#include "parts.h"

#include <stdlib.h>

// A move is one number: the ticks since the one before, its player, and its code.
enum { CODE_BITS = 4, PLAYER_BITS = 1, CHECK_EVERY = 32, FORMAT_1_CODES = 4 };

// A move's place here is its code on file, so a new one goes at the end.
static const struct {
    MoveKind kind;
    Action action;
} codes[] = {
    {MOVE_ACTION, ACTION_ADMIT},
    {MOVE_ACTION, ACTION_REFUSE},
    {MOVE_ACTION, ACTION_CATCH},
    {MOVE_ACTION, ACTION_HAPPY_HOUR},
    {MOVE_ACTION, ACTION_LEAVE},
    {.kind = MOVE_PAUSE},
    {.kind = MOVE_ASSIST},
    {.kind = MOVE_CHOICE},
    {MOVE_ACTION, ACTION_FIRST_FAVOUR},
    {MOVE_ACTION, ACTION_SECOND_FAVOUR},
    {MOVE_ACTION, ACTION_SHUT_DOOR},
    {MOVE_ACTION, ACTION_BLOW},
    {MOVE_ACTION, ACTION_SPEND},
};

void moves_add(Moves *moves, Move move) {
    if (!moves->failed && moves->count == moves->capacity) {
        const int capacity = int_max(2 * moves->capacity, 1024);
        Move *items = realloc(moves->items, (size_t)capacity * sizeof *items);
        *moves = items ? (Moves){moves->count, capacity, false, items} : *moves;
        moves->failed = !items;
    }
    if (!moves->failed) {
        moves->items[moves->count++] = move;
    }
}

void moves_free(Moves *moves) {
    free(moves->items);
    *moves = (Moves){0};
}

static uint64_t code_of(const Move *move) {
    int code = 0;
    while (code < COUNT_OF(codes) &&
           (codes[code].kind != move->kind ||
            (move->kind == MOVE_ACTION && (int)codes[code].action != move->value))) {
        code++;
    }
    return (uint64_t)code;
}

void replay_moves_put(Bytes *body, const Moves *moves) {
    bytes_put_number(body, (uint64_t)moves->count);
    for (int i = 0; i < moves->count; i++) {
        const Move *move = &moves->items[i];
        const uint64_t wait = (uint64_t)(move->tick - (i > 0 ? move[-1].tick : 0));
        bytes_put_number(body, (wait << PLAYER_BITS | (uint64_t)move->player) << CODE_BITS |
                                   code_of(move));
        if (move->kind == MOVE_CHOICE) {
            bytes_put_number(body, (uint64_t)move->value);
        }
        if ((i + 1) % CHECK_EVERY == 0) {
            bytes_put_u32(body, move->check);
        }
    }
}

// Format 1 has no players, and counts a wait from the tick after a move. Its checks along the way
// were taken at other moments, and the final one covers all that they do.
static bool take_move(Cursor *body, int format, Replay *replay, Error *error) {
    Moves *moves = &replay->moves;
    const int player_bits = format == 1 ? 0 : PLAYER_BITS;
    const int earliest = moves->count > 0 ? moves->items[moves->count - 1].tick + (format == 1) : 0;
    const uint64_t number = cursor_take_number(body);
    const uint64_t tick = (uint64_t)earliest + (number >> (CODE_BITS + player_bits));
    const int player = (int)(number >> CODE_BITS & ((1U << player_bits) - 1));
    const int code = (int)(number & ((1U << CODE_BITS) - 1));
    if (code >= (format == 1 ? FORMAT_1_CODES : COUNT_OF(codes))) {
        return error_set(error, REPLAY_NEWER "this one has no action %d", code);
    }
    if (tick > (uint64_t)replay->claim.ticks || player >= replay->setup.player_count) {
        return error_set(error, REPLAY_DAMAGED "it has a move after its end, or by nobody");
    }
    const uint64_t value =
        codes[code].kind == MOVE_CHOICE ? cursor_take_number(body) : codes[code].action;
    const uint32_t check = (moves->count + 1) % CHECK_EVERY == 0 ? cursor_take_u32(body) : 0;
    if (value >= (uint64_t)CHOICE_KIND_COUNT * CHOICE_INDEXES) {
        return error_set(error, REPLAY_DAMAGED "a choice cannot be read");
    }
    moves_add(moves,
              (Move){(int)tick, codes[code].kind, player, (int)value, format == 1 ? 0 : check});
    return !moves->failed || error_set(error, "out of memory");
}

bool replay_moves_take(Cursor *body, int format, Replay *replay, Error *error) {
    const uint64_t count = cursor_take_number(body);
    // Every move takes a byte, so a small file cannot ask for much memory.
    bool taken =
        count <= body->left || error_set(error, REPLAY_DAMAGED "it has fewer moves than it says");
    while (taken && replay->moves.count < (int)count) {
        taken = take_move(body, format, replay, error);
    }
    return taken;
}
