#include "playthrough/replay_envelope.h"

#include "playthrough/replay.h"

#include <inttypes.h>
#include <string.h>

// The high bit and the line ending show up a transfer that took the file for text.
static const uint8_t signature[] = {0x89, 'P', 'A', 'W', 'S', '\r', '\n', 0x1a};

void envelope_wrap(const uint8_t *body, size_t size, Bytes *file) {
    bytes_put(file, signature, sizeof signature);
    bytes_put_u32(file, REPLAY_FORMAT);
    bytes_put_u32(file, (uint32_t)(ENVELOPE_HEAD_SIZE + size + ENVELOPE_TAIL_SIZE));
    bytes_put(file, body, size);
    bytes_put_u32(file, bytes_crc(0, file->data, file->size));
}

static bool check_head(const uint8_t *data, size_t size, Error *error) {
    if (size == 0) {
        return error_set(error, "the file is empty, and not a replay");
    }
    if (memcmp(data, signature, size < sizeof signature ? size : sizeof signature) != 0) {
        return error_set(error, "this is not a replay");
    }
    if (size < ENVELOPE_HEAD_SIZE + ENVELOPE_TAIL_SIZE) {
        return error_set(error, "the replay is cut short");
    }
    Cursor head = {.next = data + sizeof signature, .left = size - sizeof signature};
    const uint32_t format = cursor_take_u32(&head);
    const uint32_t whole = cursor_take_u32(&head);
    if (format > REPLAY_FORMAT) {
        return error_set(error,
                         "the replay is from a newer release: it has format %" PRIu32
                         ", and this release reads format %d",
                         format, REPLAY_FORMAT);
    }
    if (size > REPLAY_BYTES_MAX || whole > REPLAY_BYTES_MAX) {
        return error_set(error, "a replay cannot be larger than %d bytes", REPLAY_BYTES_MAX);
    }
    if (size < whole) {
        return error_set(error, "the replay is cut short: it has %zu of its %" PRIu32 " bytes",
                         size, whole);
    }
    return (format > 0 && size == whole) ||
           error_set(error, "the replay is damaged or altered: its %s is wrong",
                     format > 0 ? "size" : "format");
}

bool envelope_has_signature(const void *bytes, size_t size) {
    return size >= sizeof signature && memcmp(bytes, signature, sizeof signature) == 0;
}

bool envelope_open(Document document, Cursor *body, Error *error) {
    const uint8_t *data = (const uint8_t *)document.bytes;
    if (!check_head(data, document.size, error)) {
        return false;
    }
    const size_t summed = document.size - ENVELOPE_TAIL_SIZE;
    Cursor tail = {.next = data + summed, .left = ENVELOPE_TAIL_SIZE};
    *body = (Cursor){.next = data + ENVELOPE_HEAD_SIZE, .left = summed - ENVELOPE_HEAD_SIZE};
    return cursor_take_u32(&tail) == bytes_crc(0, data, summed) ||
           error_set(error, "the replay is damaged or altered: its checksum is wrong");
}
