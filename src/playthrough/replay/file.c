// What surrounds a replay's body: a signature, the format, the size and a checksum. It tells a
// foreign, newer, shortened or damaged file from a sound one before any of the body is believed.
#include "parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 16, TAIL_SIZE = 4 };

static bool check_head(const uint8_t *data, size_t size, uint32_t *its_format, Error *error) {
    if (size == 0) {
        return error_set(error, "the file is empty, and not a replay");
    }
    if (memcmp(data, REPLAY_SIGNATURE,
               size < REPLAY_SIGNATURE_SIZE ? size : REPLAY_SIGNATURE_SIZE) != 0) {
        return error_set(error, "this is not a replay");
    }
    if (size < HEAD_SIZE + TAIL_SIZE) {
        return error_set(error, "the replay is cut short");
    }
    Cursor head = {.next = data + REPLAY_SIGNATURE_SIZE, .left = size - REPLAY_SIGNATURE_SIZE};
    const uint32_t format = cursor_take_u32(&head);
    *its_format = format;
    const uint32_t whole = cursor_take_u32(&head);
    if (format > REPLAY_FORMAT) {
        return error_set(error,
                         REPLAY_NEWER "it has format %u, and this release reads up to format %d",
                         (unsigned)format, REPLAY_FORMAT);
    }
    if (size > REPLAY_BYTES_MAX || whole > REPLAY_BYTES_MAX) {
        return error_set(error, "a replay cannot be larger than %d bytes", REPLAY_BYTES_MAX);
    }
    if (size < whole) {
        return error_set(error, "the replay is cut short: it has %zu of its %u bytes", size,
                         (unsigned)whole);
    }
    return (format > 0 && size == whole) ||
           error_set(error, "the replay is damaged or altered: its %s is wrong",
                     format > 0 ? "size" : "format");
}

static bool check_whole(Document document, uint32_t *format, Error *error) {
    const uint8_t *data = (const uint8_t *)document.bytes;
    if (!check_head(data, document.size, format, error)) {
        return false;
    }
    const size_t summed = document.size - TAIL_SIZE;
    Cursor tail = {.next = data + summed, .left = TAIL_SIZE};
    return cursor_take_u32(&tail) == bytes_crc(0, data, summed) ||
           error_set(error, REPLAY_DAMAGED "its checksum is wrong");
}

bool replay_may_be_newer(Document document) {
    uint32_t format = 0;
    return check_whole(document, &format, &(Error){0}) || format > REPLAY_FORMAT;
}

static bool decode(Document document, Decoded *decoded, Error *error) {
    uint32_t format = 0;
    if (!check_whole(document, &format, error)) {
        return false;
    }
    Cursor body = {.next = (const uint8_t *)document.bytes + HEAD_SIZE,
                   .left = document.size - HEAD_SIZE - TAIL_SIZE};
    return replay_body_take(&body, (int)format, decoded, error);
}

Replay *replay_decode(Document document, Error *error) {
    Decoded *decoded = calloc(1, sizeof *decoded);
    Error reason = {"out of memory"};
    if (decoded && decode(document, decoded, &reason)) {
        return &decoded->replay;
    }
    replay_free((Replay *)decoded);
    error_set(error, "%s: %s", document.name, reason.text);
    return NULL;
}

void replay_free(Replay *replay) {
    if (replay) {
        moves_free(&replay->moves);
        free(replay);
    }
}

bool replay_encode(const Replay *replay, Bytes *bytes, Error *error) {
    Bytes body = {0};
    replay_body_put(&body, replay);
    *bytes = (Bytes){0};
    bytes_put(bytes, REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
    bytes_put_u32(bytes, REPLAY_FORMAT);
    bytes_put_u32(bytes, (uint32_t)(HEAD_SIZE + body.size + TAIL_SIZE));
    bytes_put(bytes, body.data, body.size);
    bytes_put_u32(bytes, bytes_crc(0, bytes->data, bytes->size));
    const bool encoded =
        (!replay->setup.script || error_set(error, "a replay cannot hold a scripted queue")) &&
        (!(body.failed || bytes->failed || replay->moves.failed) ||
         error_set(error, "out of memory")) &&
        (bytes->size <= REPLAY_BYTES_MAX ||
         error_set(error, "a replay cannot be larger than %d bytes", REPLAY_BYTES_MAX));
    bytes_free(&body);
    if (!encoded) {
        bytes_free(bytes);
    }
    return encoded;
}

Replay *replay_copy(const Replay *replay, Error *error) {
    Bytes bytes;
    Replay *copy = replay_encode(replay, &bytes, error)
                       ? replay_decode(bytes_document(&bytes, "this run"), error)
                       : NULL;
    bytes_free(&bytes);
    return copy;
}
