// Replays that are cut short, altered, newer or hostile.
#include "check.h"
#include "recording.h"
#include "shipped.h"

// A string literal and its size, zeros within it included.
#define RAW(literal)                                                                               \
    (Document) {                                                                                   \
        NULL, literal, sizeof(literal) - 1                                                         \
    }

enum { HEAD_SIZE = 16, SIZE_AT = 12, TAIL_SIZE = 4 };

static Recording sample;

// Puts the sample's head and a sound size and checksum round a body.
static void wrap(const uint8_t *body, size_t size, Bytes *file) {
    bytes_put(file, sample.file.data, SIZE_AT);
    bytes_put_u32(file, (uint32_t)(HEAD_SIZE + size + TAIL_SIZE));
    bytes_put(file, body, size);
    bytes_put_u32(file, bytes_crc(0, file->data, file->size));
}

static int record_sample(void **cmocka_state) {
    (void)cmocka_state;
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 7);
    sample = record_bot(&setup, "perfect", 20 * TICK_RATE);
    return 0;
}

static int free_sample(void **cmocka_state) {
    (void)cmocka_state;
    recording_free(&sample);
    return 0;
}

// The score that the file verifies with, or -1.
static int64_t proven_score(const uint8_t *data, size_t size, Error *error) {
    Replay *replay = replay_decode((Document){"a.replay", (const char *)data, size}, error);
    const int64_t score = replay && replay_verify(replay, NULL, error) ? replay->claim.score : -1;
    replay_free(replay);
    return score;
}

static void assert_refused(const uint8_t *data, size_t size, const char *reason) {
    Error error;
    assert_fails_with(proven_score(data, size, &error) >= 0, error, reason);
}

static Bytes sample_body(void) {
    Bytes body = {0};
    bytes_put(&body, sample.file.data + HEAD_SIZE, sample.file.size - HEAD_SIZE - TAIL_SIZE);
    return body;
}

// The sample with a part of its body replaced and its checksum put right, as a forger would.
static Bytes forge(Document part, Document replacement) {
    Bytes body = sample_body();
    size_t at = 0;
    while (memcmp(body.data + at, part.bytes, part.size) != 0) {
        assert_true(++at + part.size <= body.size);
    }
    Bytes forged = {0};
    bytes_put(&forged, body.data, at);
    bytes_put(&forged, replacement.bytes, replacement.size);
    bytes_put(&forged, body.data + at + part.size, body.size - at - part.size);
    Bytes file = {0};
    wrap(forged.data, forged.size, &file);
    bytes_free(&forged);
    bytes_free(&body);
    return file;
}

static void assert_forgery_refused(Document part, Document replacement, const char *reason) {
    Bytes file = forge(part, replacement);
    assert_refused(file.data, file.size, reason);
    bytes_free(&file);
}

TEST(the_checksum_is_the_usual_crc_32) {
    assert_int_equal(bytes_crc(0, (const uint8_t *)"123456789", 9), 0xcbf43926);
}

TEST(other_files_are_not_replays) {
    assert_refused((const uint8_t *)"", 0, "a.replay: the file is empty");
    assert_refused((const uint8_t *)"\x89PNG\r\n\x1a\n", 8, "a.replay: this is not a replay");
    assert_refused(sample.log.data, sample.log.size, "not a replay");
}

TEST(every_truncation_is_cut_short) {
    for (size_t size = 1; size < sample.file.size; size++) {
        assert_refused(sample.file.data, size, "cut short");
    }
}

TEST(every_flipped_bit_is_refused) {
    for (size_t bit = 0; bit < 8 * sample.file.size; bit++) {
        sample.file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_refused(sample.file.data, sample.file.size,
                       bit / 8 < HEAD_SIZE ? "replay" : "checksum");
        sample.file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

TEST(the_head_gives_its_own_reasons) {
    Bytes file = {0};
    bytes_put(&file, sample.file.data, sample.file.size);
    bytes_put(&file, "\n", 1);
    assert_refused(file.data, file.size, "its size is wrong");
    file.data[14] = 0x10;
    assert_refused(file.data, file.size, "larger than 1048576 bytes");
    file.data[8] = 3;
    assert_refused(file.data, file.size, "from a newer release");
    bytes_free(&file);
}

TEST(a_body_of_any_other_length_is_refused_under_a_sound_checksum) {
    Bytes body = sample_body();
    const size_t whole = body.size;
    bytes_put(&body, "", 1);
    for (size_t size = 0; size <= body.size; size++) {
        Bytes file = {0};
        wrap(body.data, size, &file);
        assert_int_equal(proven_score(file.data, file.size, &(Error){0}),
                         size == whole ? sample.final.score : -1);
        bytes_free(&file);
    }
    bytes_free(&body);
}

// Some changes, such as to an attribute's name, leave the run as it was.
TEST(no_changed_byte_proves_another_score_under_a_sound_checksum) {
    static const uint8_t changes[] = {0x01, 0x10, 0x80};
    Bytes body = sample_body();
    for (size_t at = 0; at < body.size; at++) {
        for (int i = 0; i < COUNT_OF(changes); i++) {
            Bytes file = {0};
            body.data[at] ^= changes[i];
            wrap(body.data, body.size, &file);
            body.data[at] ^= changes[i];
            const int64_t score = proven_score(file.data, file.size, &(Error){0});
            assert_true(score == -1 || score == sample.final.score);
            bytes_free(&file);
        }
    }
    bytes_free(&body);
}

TEST(what_this_release_lacks_is_put_down_to_a_newer_one) {
    assert_forgery_refused(RAW("\1\40\7classic"), RAW("\2\40\7classic"), "has no dealer 2");
    assert_forgery_refused(RAW("\1\40\7classic"), RAW("\1\240\2\7classic"), "newer release");
    assert_forgery_refused(RAW("classic"), RAW("versus2"), "no mode 'versus2'");
    assert_forgery_refused(RAW("normal"), RAW("brutal"), "no difficulty 'brutal'");
    assert_forgery_refused(RAW("stumble"), RAW("tremble"), "no rule 'tremble' in [door]");
    assert_forgery_refused(RAW("hat:top"), RAW("paw:top"), "no slot 'paw'");
}

TEST(rules_that_could_break_a_run_are_refused) {
    assert_forgery_refused(RAW("bonus\1\5"), RAW("bonus\1\xff\x7f"), "'bonus' in [combo] is out");
    assert_forgery_refused(RAW("bonus\1\5"), RAW("bonus\1\xff\xff\xff\xff\x0f"), "out of range");
    assert_forgery_refused(RAW("bonus\1\5"), RAW("bonus\1\x85\x80\x80\x80\x10"), "out of range");
    assert_forgery_refused(RAW("bonus\1\5"), RAW("bonus\2\5\5"), "out of range");
    assert_forgery_refused(RAW("sizes\12"), RAW("sizes\0"), "out of range");
    assert_forgery_refused(RAW("sizes\12"), RAW("sizes\102"), "out of range");
    assert_forgery_refused(RAW("sizes\12\2"), RAW("sizes\12\0"), "a list needs a VIP row");
    assert_forgery_refused(RAW("\3cap\1"), RAW("\5bonus\1"), "given twice");
}

TEST(text_that_is_not_harmless_is_refused) {
    const Document head = RAW("\1\40\7classic\6normal\1\0\0");
    assert_forgery_refused(head, RAW("\1\42\7classic\6normal\1\0\0\0"), "name of its house");
    assert_forgery_refused(head, RAW("\1\42\7classic\6normal\1\0\0\1\33"), "name of its house");
    static const char *const names[] = {"\x1b[2Jhat",    "Top\nhat",   "Top\xffhat",
                                        "To\xc2\x9bhat", "Top ha\xc3", "T\xe2\x80\xa8hat"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_forgery_refused(RAW("Top hat"), (Document){NULL, names[i], 7}, "cannot be read");
    }
    assert_forgery_refused(RAW("Top hat"), RAW("Top\0hat"), "cannot be read");
    assert_forgery_refused(RAW("\7Top hat"), RAW("\177Top hat"), "cannot be read");
    assert_forgery_refused(RAW("classic"), RAW("../../a"), "cannot be read");
    assert_forgery_refused(RAW("normal\1\0"), RAW("normal\1\1\a"), "cannot be read");
    assert_forgery_refused(RAW("normal\1\0\0"), RAW("normal\1\0\1\a"), "cannot be read");
    assert_forgery_refused(RAW("normal\1"), RAW("normal\3"), "cannot be read");
    assert_forgery_refused(RAW("hat:top"), RAW("hat:../"), "may only hold");
}

TEST(a_number_has_one_spelling_and_64_bits) {
    assert_forgery_refused(RAW("normal\1\0\0\0\0"), RAW("normal\1\0\0\0\x87\0"), "cannot be read");
    assert_forgery_refused(RAW("normal\1\0\0\0\0"),
                           RAW("normal\1\0\0\0\x87\x80\x80\x80\x80\x80\x80\x80\x80\2"),
                           "cannot be read");
}

static void assert_unreadable(const Replay *replay, const char *reason) {
    Bytes file;
    Error error;
    assert_succeeds(replay_encode(replay, &file, &error), error);
    assert_refused(file.data, file.size, reason);
    bytes_free(&file);
}

TEST(a_replay_past_the_limits_cannot_be_read) {
    Replay *sound = decode(&sample.file);
    Replay replay = *sound;
    replay.claim.ticks = RUN_TICKS_MAX + 1;
    assert_unreadable(&replay, "longer than two hours");
    replay.claim.ticks = 1;
    assert_unreadable(&replay, "a move after its end");
    replay = *sound;
    replay.setup.round_count = 2;
    assert_unreadable(&replay, "rounds or result cannot be read");
    replay = *sound;
    replay.setup.rounds[0].night = 3;
    assert_unreadable(&replay, "its rounds cannot be read");
    replay = *sound;
    replay.setup.drill = attribute_bit(replay.setup.catalogue->count);
    assert_unreadable(&replay, "drills an attribute");
    replay.setup.catalogue = &(Catalogue){0};
    assert_unreadable(&replay, "at least 5 attributes");
    sound->moves.items[0].player = 1;
    assert_unreadable(sound, "by nobody");
    sound->moves.items[0].value = ACTION_NONE; // written as the first code that is not in use
    assert_unreadable(sound, "has no action");
    replay_free(sound);
}

static void assert_unproven(const Replay *replay, const char *reason) {
    Error error;
    assert_fails_with(replay_verify(replay, NULL, &error), error, reason);
}

TEST(a_false_claim_is_refused) {
    Replay *sound = decode(&sample.file);
    Replay replay = *sound;
    replay.claim.score = 999999;
    assert_unproven(&replay, "claims 999999 points");
    replay = *sound;
    replay.claim.ticks++;
    assert_unproven(&replay, "out of sync by 0:20");
    replay = *sound;
    replay.claim.mid_round = false;
    assert_unproven(&replay, "out of sync by 0:20");
    replay = *sound;
    replay.moves.count--;
    assert_unproven(&replay, "out of sync by 0:20");
    // The first sync check comes with the 32nd call.
    replay = *sound;
    replay.setup.rounds[0].rules.combo.bonus++;
    assert_unproven(&replay, "out of sync by 0:08");
    sound->moves.items[1] = (Move){1, .kind = MOVE_CHOICE};
    assert_unproven(sound, "out of sync by 0:00 (tick 2)");
    replay_free(sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checksum_is_the_usual_crc_32),
        cmocka_unit_test(other_files_are_not_replays),
        cmocka_unit_test(every_truncation_is_cut_short),
        cmocka_unit_test(every_flipped_bit_is_refused),
        cmocka_unit_test(the_head_gives_its_own_reasons),
        cmocka_unit_test(a_body_of_any_other_length_is_refused_under_a_sound_checksum),
        cmocka_unit_test(no_changed_byte_proves_another_score_under_a_sound_checksum),
        cmocka_unit_test(what_this_release_lacks_is_put_down_to_a_newer_one),
        cmocka_unit_test(rules_that_could_break_a_run_are_refused),
        cmocka_unit_test(text_that_is_not_harmless_is_refused),
        cmocka_unit_test(a_number_has_one_spelling_and_64_bits),
        cmocka_unit_test(a_replay_past_the_limits_cannot_be_read),
        cmocka_unit_test(a_false_claim_is_refused),
    };
    return cmocka_run_group_tests(tests, record_sample, free_sample);
}
