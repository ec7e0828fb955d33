// The replay reader, in both formats, and the verifier.
#include "fuzz.h"
#include "playthrough/ranking.h"
#include "playthrough/runner.h"

enum { HEAD_SIZE = 16, SIZE_AT = 12, TAIL_SIZE = 4 };

// Whatever rules and moves were accepted, an honest recording of them must open and verify.
static void record_again(const Replay *replay) {
    Moves moves = {0};
    Runner runner;
    runner_start_replay(&runner, replay);
    runner.recording = &moves;
    runner_catch_up(&runner);

    const Replay honest = runner_replay(&runner);
    Bytes bytes;
    Error error;
    require(replay_encode(&honest, &bytes, &error), error.text);
    Replay *again = replay_decode(bytes_document(&bytes, "again"), &error);
    require(again && replay_verify(again, NULL, &error), error.text);
    replay_free(again);
    bytes_free(&bytes);
    moves_free(&moves);
}

// As the verifier and the list of unfinished games would.
static void use(const Replay *replay, const Playthrough *final) {
    Error doubt;
    require(playthrough_entry(final, 1, 0).score == replay->claim.score,
            "verified with another score");
    require(unfinished_place(&final->setup, final->assisted).text[0] != '\0' ||
                final->setup.mode == &unknown_mode,
            "it has no place");
    if (!replay_proves_its_claim(replay, &doubt)) {
        require_safe(doubt.text);
    }
}

// No mutation survives the size and the checksum, so they are put right.
static void try_mended(Document input) {
    Bytes file = {0};
    Error error;
    Playthrough final;
    bytes_put(&file, input.bytes, SIZE_AT);
    bytes_put_u32(&file, (uint32_t)input.size);
    bytes_put(&file, input.bytes + HEAD_SIZE, input.size - HEAD_SIZE - TAIL_SIZE);
    bytes_put_u32(&file, bytes_crc(0, file.data, file.size));
    Replay *replay = replay_decode(bytes_document(&file, "input"), &error);
    if (replay && replay_verify(replay, &final, &error)) {
        use(replay, &final);
    } else if (replay && replay->setup.base != &unknown_mode &&
               (replay->setup.rounds[0].night != NO_NIGHT) == replay->setup.mode->has_nights) {
        record_again(replay); // only format 1 can lack a mode or a night
    }
    replay_free(replay);
    bytes_free(&file);
}

void fuzz_replay(Document input) {
    replay_free(replay_decode(input, &(Error){0}));
    if (input.size >= HEAD_SIZE + TAIL_SIZE) {
        try_mended(input);
    }
}
