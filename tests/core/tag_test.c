// What the cards make of a cat's price tag. Every figure here was worked out by hand.
#include "check.h"
#include "made_cards.h"
#include "shipped.h"

#include <stdio.h>

typedef struct {
    Rules rules; // covers of 5, 10 and 25, and markers 25 apart
    Room room;
    Arrival arrival;
    int cats_left;
} Scene;

// Three of eight seats are taken, and a middle-sized cat with two things is at the door.
static Scene usual_scene(void) {
    return (Scene){
        .rules = rules_neutral(),
        .room = {.seats = 8,
                 .taken = 3,
                 .seated = {{.arrival = {wearing("fur:calico, hat:top"), .size = SIZE_KITTEN}},
                            {.arrival = {wearing("fur:tuxedo, hat:chef"), .size = SIZE_KITTEN}},
                            {.arrival = {wearing("fur:tabby"), .size = SIZE_CHONK}}},
                 .fish = 7,
                 .meter = 113 * METER_POINT - 1},
        .arrival = {wearing("fur:tabby, hat:crown, held:fish"), .size = SIZE_CAT},
        .cats_left = 20,
    };
}

static Tag tag_in(const Scene *scene) {
    return tag_price(&(Caller){&scene->rules, &shipped()->catalogue, &scene->room, &scene->arrival,
                               scene->cats_left});
}

static int64_t price_with(Scene scene, const char *keys) {
    scene.room.hand.at[HAND_STAFF].card = made_card("staff one", keys);
    return tag_in(&scene).value;
}

static void assert_meets(Scene scene, const char *when, bool expected) {
    char keys[96];
    snprintf(keys, sizeof keys, "add = 1; when = %s", when);
    if ((price_with(scene, keys) > tag_in(&scene).value) != expected) {
        fail_msg("'%s' should %s", when, expected ? "hold" : "not hold");
    }
}

TEST(a_bare_tag_is_the_cover) {
    Scene scene = usual_scene();
    assert_int_equal(tag_in(&scene).value, 10);
    assert_int_equal(tag_in(&scene).acting, 0);
    scene.arrival.size = SIZE_KITTEN;
    assert_int_equal(tag_in(&scene).value, 5);
    scene.arrival.size = SIZE_CHONK;
    assert_int_equal(tag_in(&scene).value, 25);
}

TEST(a_condition_with_an_operand_holds_up_to_its_edge) {
    static const char *const edges[][2] = {
        {"wears hat", "wears eyes"},
        {"wears monocle, crown", "wears monocle, top"},
        {"lacks eyes, neck", "lacks eyes, held"},
        {"size cat", "size chonk"},
        {"things_from 2", "things_from 3"},
        {"things_up_to 2", "things_up_to 1"},
        {"first_seats 4", "first_seats 3"},
        {"last_seats 5", "last_seats 4"},
        {"last_cats 20", "last_cats 19"},
        {"meter_from 112", "meter_from 113"},
        {"meter_under 113", "meter_under 112"},
    };
    for (int i = 0; i < COUNT_OF(edges); i++) {
        assert_meets(usual_scene(), edges[i][0], true);
        assert_meets(usual_scene(), edges[i][1], false);
    }
}

TEST(the_other_conditions_look_at_the_last_cat_in_the_room_and_the_bribe) {
    Scene other = usual_scene();
    other.arrival = (Arrival){wearing("fur:siamese"), .size = SIZE_CHONK, .bribe = 2};
    other.room.seated[2].crasher = true;
    static const char *const of_the_usual[] = {"other_size", "same_fur"};
    static const char *const of_the_other[] = {"same_size", "new_fur", "after_crasher", "bribe"};
    for (int i = 0; i < COUNT_OF(of_the_usual); i++) {
        assert_meets(usual_scene(), of_the_usual[i], true);
        assert_meets(other, of_the_usual[i], false);
    }
    for (int i = 0; i < COUNT_OF(of_the_other); i++) {
        assert_meets(usual_scene(), of_the_other[i], false);
        assert_meets(other, of_the_other[i], true);
    }
    other.arrival.cat = wearing("fur:calico"); // inside, but not the last
    assert_meets(other, "same_fur", false);
    assert_meets(other, "new_fur", false);
}

TEST(an_empty_room_has_no_last_cat) {
    Scene scene = usual_scene();
    scene.room.taken = 0;
    assert_meets(scene, "same_size", false);
    assert_meets(scene, "other_size", false);
    assert_meets(scene, "same_fur", false);
    assert_meets(scene, "after_crasher", false);
    assert_meets(scene, "new_fur", true);
}

TEST(each_count_scales_what_is_added_and_what_is_boosted) {
    static const struct {
        const char *per;
        int count;
    } counts[] = {
        {"thing", 2},
        {"cat_inside", 3},
        {"wearer_inside hat", 2},
        {"size_inside cat", 0},
        {"empty_seat", 5},
        {"size_inside kitten", 2},
        {"fish", 7},
        {"ten_meter", 11},
        {"reserve", 12},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        char keys[64];
        snprintf(keys, sizeof keys, "add = 3; per = %s", counts[i].per);
        assert_int_equal(price_with(usual_scene(), keys), 10 + 3 * counts[i].count);
        snprintf(keys, sizeof keys, "boost = 0.5; per = %s", counts[i].per);
        assert_int_equal(price_with(usual_scene(), keys), 10 + 5 * counts[i].count);
    }
    Scene low = usual_scene();
    low.room.meter = 60 * METER_POINT;
    assert_int_equal(price_with(low, "add = 3; per = reserve"), 10);
    assert_int_equal(price_with(low, "add = 3; per = fish; when = wears eyes"), 10);
}

TEST(growth_goes_on_every_tag_unless_a_condition_limits_it) {
    Scene scene = usual_scene();
    scene.room.hand.at[HAND_STAFF].growth = 4;
    assert_int_equal(price_with(scene, "grows = night; add = 6"), 34);
    assert_int_equal(price_with(scene, "grows = night; add = 6; boost = 0.25"), 68);
    assert_int_equal(price_with(scene, "grows = guest; add = 6; when = size kitten"), 34);
    assert_int_equal(price_with(scene, "grows = night; add = 6; when = size kitten"), 10);
    scene.room.hand.at[HAND_STAFF].off = true;
    assert_int_equal(price_with(scene, "grows = night; add = 6"), 10);
}

TEST(a_pair_pays_two_covers_and_wears_all_that_either_does) {
    Scene scene = usual_scene();
    scene.arrival.partner = wearing("fur:siamese, eyes:monocle, held:fish");
    assert_int_equal(price_with(scene, "add = 7; when = wears eyes"), 27);
    assert_int_equal(price_with(scene, "add = 1; per = thing"), 23);
}

TEST(all_that_is_added_comes_before_all_that_multiplies) {
    Scene scene = usual_scene();
    Held *hand = scene.room.hand.at;
    hand[0].card = made_card("staff a", "multiply = 3");
    hand[1].card = made_card("staff b", "add = 15");
    hand[2].card = made_card("staff c", "add = 99; when = size kitten");
    hand[HAND_FAVOURS].card = made_card("favour waiting", "multiply = 9");
    hand[HAND_SATURDAY].card = made_card("saturday d", "multiply = 0.5");
    const Tag tag = tag_in(&scene);
    assert_int_equal(tag.value, 37);
    assert_int_equal(tag.acting, 1 << 0 | 1 << 1 | 1 << HAND_SATURDAY);
    assert_int_equal(tag.parts[1].adds, 15);
    assert_int_equal(tag_sum(&tag, 1 << 0), 30);
}

// The same in every rotation, forwards and backwards.
static void assert_product(int cover, const int64_t *milli, int count, int64_t expected) {
    for (int turn = 0; turn < 2 * count; turn++) {
        Tag tag = {.cover = cover};
        for (int i = 0; i < count; i++) {
            tag.parts[turn < count ? i : count - 1 - i].times_milli = milli[(i + turn) % count];
        }
        assert_int_equal(tag_sum(&tag, (1U << count) - 1), expected);
    }
}

TEST(a_tag_is_rounded_down_once_whatever_the_order) {
    assert_product(5, (int64_t[]){1500, 1500, 1500}, 3, 16); // 16.875, and 15 if each were rounded
    assert_product(5, (int64_t[]){1, 1, 1000000000}, 3, 5);
    assert_product(10, (int64_t[]){333, 3000}, 2, 9);
    assert_product(25, (int64_t[]){1001, 1999, 2200, 350, 1040, 7125, 999, 1750, 2500}, HAND_SIZE,
                   1247);
}

TEST(a_tag_saturates_only_if_its_true_value_would) {
    const int64_t million = 1000000000;
    assert_product(9, (int64_t[]){million, million, million}, 3, 9000000000000000000);
    assert_product(10, (int64_t[]){million, million, million}, 3, POINTS_MAX);
    assert_product(10, (int64_t[]){million, million, million, 500}, 4, 5000000000000000000);
    assert_product(10, (int64_t[]){million, million, million, million, 500}, 5, POINTS_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_tag_is_the_cover),
        cmocka_unit_test(a_condition_with_an_operand_holds_up_to_its_edge),
        cmocka_unit_test(the_other_conditions_look_at_the_last_cat_in_the_room_and_the_bribe),
        cmocka_unit_test(an_empty_room_has_no_last_cat),
        cmocka_unit_test(each_count_scales_what_is_added_and_what_is_boosted),
        cmocka_unit_test(growth_goes_on_every_tag_unless_a_condition_limits_it),
        cmocka_unit_test(a_pair_pays_two_covers_and_wears_all_that_either_does),
        cmocka_unit_test(all_that_is_added_comes_before_all_that_multiplies),
        cmocka_unit_test(a_tag_is_rounded_down_once_whatever_the_order),
        cmocka_unit_test(a_tag_saturates_only_if_its_true_value_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
