#include "replay_parts.h"

#include <stdlib.h>

// A move is one number: the ticks that passed with no move, then the code of its action.
enum { CODE_BITS = 4, CODE_MASK = (1 << CODE_BITS) - 1 };

// An action's place here is its code on file, so a new one goes at the end.
static const Action actions[] = {ACTION_ADMIT, ACTION_REFUSE, ACTION_CATCH, ACTION_HAPPY_HOUR};

static uint64_t code_of(Action action) {
    int code = 0;
    while (code < COUNT_OF(actions) && actions[code] != action) {
        code++;
    }
    return (uint64_t)code;
}

void replay_moves_put(Bytes *body, const Replay *replay) {
    bytes_put_number(body, (uint64_t)replay->move_count);
    int earliest = 0;
    for (int i = 0; i < replay->move_count; i++) {
        const Move *move = &replay->moves[i];
        const uint64_t wait = (uint64_t)(move->tick - earliest);
        bytes_put_number(body, wait << CODE_BITS | code_of(move->action));
        if (replay_move_has_check(i)) {
            bytes_put_u32(body, move->check);
        }
        earliest = move->tick + 1;
    }
}

static bool take_move(Cursor *body, Replay *replay, Error *error) {
    const int index = replay->move_count;
    const int earliest = index > 0 ? replay->moves[index - 1].tick + 1 : 0;
    const uint64_t number = cursor_take_number(body);
    const uint64_t tick = (uint64_t)earliest + (number >> CODE_BITS);
    const int code = (int)(number & CODE_MASK);
    if (code >= COUNT_OF(actions)) {
        return error_set(error, REPLAY_NEWER "this one has no action %d", code);
    }
    if (tick > (uint64_t)replay->ticks) {
        return error_set(error, REPLAY_DAMAGED "it has a move after its end");
    }
    const uint32_t check = replay_move_has_check(index) ? cursor_take_u32(body) : 0;
    replay->moves[replay->move_count++] = (Move){(int)tick, actions[code], check};
    return true;
}

bool replay_moves_take(Cursor *body, Replay *replay, Error *error) {
    const uint64_t count = cursor_take_number(body);
    // Every move takes a byte, so a small file cannot ask for much memory.
    if (count > body->left) {
        return error_set(error, REPLAY_DAMAGED "it has fewer moves than it says");
    }
    replay->move_count = 0;
    replay->moves = calloc((size_t)count + 1, sizeof *replay->moves);
    if (!replay->moves) {
        return error_set(error, "out of memory");
    }
    while (replay->move_count < (int)count) {
        if (!take_move(body, replay, error)) {
            return false;
        }
    }
    return true;
}
