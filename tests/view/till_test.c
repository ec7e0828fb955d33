// The show that is made of a guest's bill.
#include "check.h"
#include "core/rng.h"
#include "view/till.h"

enum { RENT = 600, FRAME_RATE = 60 };

static Call guest_with(Tag tag, int multiplier) {
    for (int place = 0; place < HAND_SIZE; place++) {
        const TagPart part = tag.parts[place];
        tag.acting |= (HandSet)(part.adds > 0 || part.times_milli > 0) << place;
    }
    tag.value = tag_sum(&tag, tag.acting);
    const int64_t points = points_times(tag.value, multiplier);
    return (Call){
        ACTION_ADMIT,     .right = true, .multiplier = multiplier, .payout.points = points,
        .points = points, .tag = tag};
}

static void play(Till *till, float seconds, Moments *moments) {
    for (int frame = 0; (float)frame < seconds * FRAME_RATE; frame++) {
        till_update(till, 1.0f / FRAME_RATE, moments);
    }
}

static const Tag mixed = {10, .parts = {{0, 1500}, {5, 0}, {0}, {2, 2500}}};

TEST(adders_go_first_then_multipliers_and_then_the_meter) {
    static const TillStep steps[] = {{1, {5, 0}, 15},
                                     {3, {2, 0}, 17},
                                     {0, {0, 1500}, 25},
                                     {3, {0, 2500}, 63},
                                     {TILL_METER, {0, 3000}, 189}};
    static const Moment heard[] = {{MOMENT_ADDS, 1},       {MOMENT_ADDS, 2},
                                   {MOMENT_MULTIPLIES, 3}, {MOMENT_MULTIPLIES, 4},
                                   {MOMENT_MULTIPLIES, 5}, {MOMENT_RUNG_UP, 2}};
    const Call call = guest_with(mixed, 3);
    Till till = {0};
    Moments moments = {0};
    till_hear_call(&till, &call, RENT, &moments);
    assert_int_equal(till_sum(&till), 10);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        till_update(&till, 0.111f, &moments);
        assert_int_equal(till.steps_taken, i + 1);
        assert_int_equal(till.steps[i].place, steps[i].place);
        assert_memory_equal(&till.steps[i].part, &steps[i].part, sizeof(TagPart));
        assert_int_equal(till_sum(&till), steps[i].sum);
        assert_int_equal(till_withheld(&till), 189);
    }
    play(&till, 1, &moments);
    assert_int_equal(till_withheld(&till), 0);
    assert_int_equal(moments.count, COUNT_OF(heard));
    assert_memory_equal(moments.items, heard, sizeof heard);
}

TEST(a_quick_next_call_rings_the_bill_up_at_once) {
    const Call guest = guest_with(mixed, 3);
    for (int admits = 0; admits < 2; admits++) {
        const Call next =
            admits ? guest_with((Tag){.cover = 25}, 1) : (Call){.action = ACTION_REFUSE};
        Till till = {0};
        Moments moments = {0};
        till_hear_call(&till, &guest, RENT, &moments);
        play(&till, 0.15f, &moments);
        till_hear_call(&till, &next, RENT, &moments);
        assert_int_equal(moments.count, 2);
        assert_int_equal(moments.items[1].kind, MOMENT_RUNG_UP);
        assert_int_equal(till.rung.points, 189);
        assert_int_equal(till_withheld(&till), 189 + next.points);
    }
}

TEST(the_till_rings_louder_for_a_larger_share_of_the_rent) {
    static const int bills[][2] = {{99, 1}, {100, 2}, {299, 2}, {300, 3}, {599, 3}, {600, JACKPOT}};
    for (int i = 0; i < COUNT_OF(bills); i++) {
        Till till = {0};
        Moments moments = {0};
        till_add(&till, bills[i][0], RENT, &moments);
        play(&till, 0.2f, &moments);
        assert_int_equal(moments.count, 1);
        assert_int_equal(moments.items[0].detail, bills[i][1]);
    }
}

TEST(any_bill_counts_up_to_what_was_paid_and_lands_when_it_said) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    for (int round = 0; round < 300; round++) {
        const int most = round % 2 ? 3000 : 900000000; // which saturates
        Tag tag = {.cover = 25};
        for (int place = 0; place < HAND_SIZE; place++) {
            tag.parts[place].adds = rng_below(&rng, 2) ? rng_below(&rng, most) : 0;
            tag.parts[place].times_milli = rng_below(&rng, 2) ? 900 + rng_below(&rng, most) : 0;
        }
        const Call call = guest_with(tag, 1 + rng_below(&rng, 4));
        Till till = {0};
        Moments moments = {0};
        till_hear_call(&till, &call, RENT, &moments);
        play(&till, till_seconds_left(&till) + 0.04f, &moments);
        assert_int_equal(till_sum(&till), call.points);
        assert_int_equal(till_withheld(&till), 0);
        for (int i = 0; i < moments.count; i++) {
            assert_in_range(moments.items[i].detail, 1, 8);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adders_go_first_then_multipliers_and_then_the_meter),
        cmocka_unit_test(a_quick_next_call_rings_the_bill_up_at_once),
        cmocka_unit_test(the_till_rings_louder_for_a_larger_share_of_the_rent),
        cmocka_unit_test(any_bill_counts_up_to_what_was_paid_and_lands_when_it_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
