// The libFuzzer target for the replay reader and the verifier. tools/fuzz/run builds and runs it.
#include "formats/replay_envelope.h"
#include "runner/playback.h"
#include "runner/recorder.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const Problem *problem) {
    if (!holds) {
        fprintf(stderr, "%s\n", problem->text);
        abort();
    }
}

// Whatever rules and moves were accepted, an honest recording of them must open and verify.
static void record_again(const Replay *replay) {
    Playback playback;
    Recorder recorder = {0};
    Runner runner;
    runner_prepare(&runner, &replay->setup, source_from_replay(&playback, replay));
    runner_listen(&runner, recorder_listener(&recorder));
    runner_finish(&runner);

    Bytes bytes;
    Problem problem;
    require(recorder_finish(&recorder, replay->bot, replay->assisted, &bytes, &problem), &problem);
    Replay *again = replay_decode(bytes_document(&bytes, "again"), &problem);
    require(again && replay_is_standard(again, &replay->setup, &problem) &&
                replay_verify(again, NULL, NULL, &problem),
            &problem);
    replay_free(again);
    bytes_free(&bytes);
    recorder_free(&recorder);
}

static void try_body(const uint8_t *body, size_t size) {
    Bytes file = {0};
    Problem problem;
    envelope_wrap(body, size, &file);
    Replay *replay = replay_decode(bytes_document(&file, "input"), &problem);
    RunState final;
    if (replay && replay_verify(replay, NULL, &final, &problem)) {
        require(final.score == replay->score, &(Problem){"verified with another score"});
    } else if (replay) {
        record_again(replay);
    }
    replay_free(replay);
    bytes_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problem problem;
    replay_free(replay_decode((Document){"input", (const char *)data, size}, &problem));
    // No mutation survives the checksum, so the body is tried again in a sound envelope.
    if (size >= ENVELOPE_HEAD_SIZE + ENVELOPE_TAIL_SIZE) {
        try_body(data + ENVELOPE_HEAD_SIZE, size - ENVELOPE_HEAD_SIZE - ENVELOPE_TAIL_SIZE);
    }
    return 0;
}
