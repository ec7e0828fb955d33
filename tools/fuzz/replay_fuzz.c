// The replay reader and the verifier.
#include "fuzz.h"
#include "playthrough/playback.h"
#include "playthrough/recorder.h"
#include "playthrough/replay_envelope.h"

// Whatever rules and moves were accepted, an honest recording of them must open and verify.
static void record_again(const Replay *replay) {
    Playback playback;
    Recorder recorder = {0};
    Runner runner;
    runner_prepare(&runner, &replay->setup, source_from_replay(&playback, replay));
    runner_listen(&runner, recorder_listener(&recorder));
    runner_finish(&runner);

    Bytes bytes;
    Error error;
    require(recorder_finish(&recorder, replay->bot, replay->assisted, &bytes, &error), error.text);
    Replay *again = replay_decode(bytes_document(&bytes, "again"), &error);
    require(again && replay_is_standard(again, &replay->setup, &error) &&
                replay_verify(again, NULL, NULL, &error),
            error.text);
    replay_free(again);
    bytes_free(&bytes);
    recorder_free(&recorder);
}

static void try_body(const uint8_t *body, size_t size) {
    Bytes file = {0};
    Error error;
    envelope_wrap(body, size, &file);
    Replay *replay = replay_decode(bytes_document(&file, "input"), &error);
    RunState final;
    if (replay && replay_verify(replay, NULL, &final, &error)) {
        require(final.score == replay->score, "verified with another score");
    } else if (replay) {
        record_again(replay);
    }
    replay_free(replay);
    bytes_free(&file);
}

void fuzz_replay(Document input) {
    Error error;
    replay_free(replay_decode(input, &error));
    // No mutation survives the checksum, so the body is tried again in a sound envelope.
    if (input.size >= ENVELOPE_HEAD_SIZE + ENVELOPE_TAIL_SIZE) {
        try_body((const uint8_t *)input.bytes + ENVELOPE_HEAD_SIZE,
                 input.size - ENVELOPE_HEAD_SIZE - ENVELOPE_TAIL_SIZE);
    }
}
