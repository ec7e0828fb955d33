// What the game writes for scripts and for people: the event log, JSON and the score tables.
#include "base/language.h"
#include "base/words.h"
#include "check.h"
#include "content/rules_summary.h"
#include "playthrough/ranking.h"
#include "save/event_text.h"
#include "shipped.h"

#include <stdlib.h>
#include <time.h>

typedef struct {
    Run run;
    Events events;
    JsonLine line;
} Scene;

static Scene opening(uint64_t seed) {
    static Script script;
    script = (Script){
        .list = list_of("hat:top, neck:bowtie, held:fish", "eyes:shades"),
        .count = 1,
        .cats = {wearing("fur:tabby, hat:top, neck:bowtie, held:fish")},
    };
    RunSetup setup = classic(DIFFICULTY_NORMAL, seed);
    setup.script = &script;
    Scene scene;
    run_start(&scene.run, &setup, &scene.events);
    return scene;
}

static const char *line_of(Scene *scene, int event) {
    assert_in_range(event, 0, scene->events.count - 1);
    return event_text(&scene->run, &scene->events.items[event], &scene->line);
}

static const char *line_after(Scene *scene, Action action) {
    do {
        run_step(&scene->run, action, &scene->events);
    } while (scene->events.count == 0);
    return line_of(scene, 0);
}

TEST(the_log_opens_with_start_list_and_cat) {
    Scene scene = opening(UINT64_MAX);
    assert_string_equal(line_of(&scene, 0),
                        "{\"event\":\"start\",\"tick\":0,\"mode\":\"classic\","
                        "\"difficulty\":\"normal\",\"seed\":18446744073709551615,"
                        "\"tick_rate\":120,\"meter\":45.000,\"combo_cap\":10}\n");
    assert_string_equal(line_of(&scene, 1), "{\"event\":\"list\",\"tick\":0,"
                                            "\"vip\":[\"hat:top\",\"neck:bowtie\",\"held:fish\"],"
                                            "\"banned\":[\"eyes:shades\"]}\n");
    assert_string_equal(line_of(&scene, 2),
                        "{\"event\":\"cat\",\"tick\":0,\"attributes\":"
                        "[\"hat:top\",\"fur:tabby\",\"neck:bowtie\",\"held:fish\"]}\n");
}

TEST(a_call_logs_the_multiplier_from_before_it_and_the_combo_from_after) {
    Scene scene = opening(1);
    scene.run.state.meter = 70 * METER_POINT;
    scene.run.state.score = 100;
    assert_string_equal(line_after(&scene, ACTION_ADMIT),
                        "{\"event\":\"call\",\"tick\":0,\"call\":\"admit\",\"right\":true,"
                        "\"worth\":15,\"meter_before\":70.000,\"meter\":85.000,\"multiplier\":2,"
                        "\"combo\":1,\"points\":30,\"score\":130}\n");
    assert_contains(line_after(&scene, ACTION_NONE), "{\"event\":\"cat\",\"tick\":30,");
}

TEST(a_night_logs_its_own_fields_and_events) {
    Scene scene = opening(1);
    RunSetup setup = scene.run.setup;
    setup.opening_score = 100;
    setup.rules.pay.meter_multiplies = MULTIPLIES_RANK;
    setup.rules.night.quota = setup.rules.night.mouse_at = setup.rules.twist.pair_percent = 1;
    setup.rules.twist.patience_ms = 500;
    run_start(&scene.run, &setup, &scene.events);
    assert_contains(line_of(&scene, 0), "\"opening_score\":100,\"quota\":1,\"queue\":3}");
    assert_contains(line_of(&scene, 2),
                    "\"partner\":[],\"size\":\"cat\",\"role\":\"guest\",\"cover\":10}");
    assert_contains(line_of(&scene, 3), "\"mouse\",\"tick\":0,\"result\":\"peeking\"}");
    assert_contains(
        line_after(&scene, ACTION_NONE),
        "\"score\":120,\"base\":10,\"combo_bonus\":0,\"barged\":true,\"guests\":1,\"crashers\":0}");
    assert_contains(
        line_of(&scene, 1),
        "\"quota\",\"tick\":60,\"guests\":1,\"leftovers\":2,\"points\":120,\"score\":240}");
    assert_contains(line_of(&scene, 2), "\"reason\":\"cleared\"}");
}

TEST(a_paired_row_is_logged_as_one) {
    Scene scene = opening(1);
    scene.run.state.list.sides[SIDE_VIP].rows[0] |= wearing("fur:tabby");
    assert_contains(line_of(&scene, 1), "\"paired\":[\"hat:top\",\"fur:tabby\"]}");
}

TEST(the_summary_tells_of_each_key_of_a_night) {
    Rules night = classic(DIFFICULTY_NORMAL, 1).rules;
    night.night.quota = 100;
    night.night.regulars = night.night.trick = 1;
    night.night.act_twist = ACT_FACE_DOWN;
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        if (strcmp(table.fields[i].section, "night") == 0) {
            Rules changed = night;
            ++*(int *)field_place(&table.fields[i], &changed);
            RulesSummary summary;
            rules_summarise(&night, &changed, &(OwnCards){0}, &summary);
            assert_non_null(strpbrk(summary.sentences[0].text, "0123456789"));
        }
    }
}

TEST(the_meter_is_rounded_down_so_that_it_agrees_with_the_multiplier) {
    Scene scene = opening(1);
    scene.run.state.meter = 75 * METER_POINT - 1;
    assert_string_equal(line_after(&scene, ACTION_REFUSE),
                        "{\"event\":\"call\",\"tick\":0,\"call\":\"refuse\",\"right\":false,"
                        "\"worth\":15,\"meter_before\":74.999,\"meter\":74.999,\"multiplier\":2,"
                        "\"combo\":0,\"points\":0,\"score\":0}\n");
}

TEST(the_log_closes_with_the_score_the_meter_and_the_reason) {
    Scene scene = opening(1);
    scene.run.state.score = 5000000000;
    assert_string_equal(line_after(&scene, ACTION_NONE),
                        "{\"event\":\"end\",\"tick\":4395,\"score\":5000000000,\"meter\":0.000,"
                        "\"reason\":\"empty\"}\n");
    scene = opening(1);
    assert_contains(line_after(&scene, ACTION_LEAVE), "\"meter\":45.000,\"reason\":\"left\"}");
}

TEST(an_empty_side_of_the_list_is_an_empty_array) {
    Scene scene = opening(1);
    scene.run.state.list = list_of("hat:top", "");
    assert_contains(line_of(&scene, 1), "\"vip\":[\"hat:top\"],\"banned\":[]}");
}

TEST(json_strings_are_escaped_and_always_utf8) {
    static const char *const strings[][2] = {
        {"a\"b\\c", "{\"s\":\"a\\\"b\\\\c\"}\n"}, {"a\n\t\x1f/", "{\"s\":\"a   /\"}\n"},
        {"%s%n{[", "{\"s\":\"%s%n{[\"}\n"},       {"γάτα 🐈", "{\"s\":\"γάτα 🐈\"}\n"},
        {"\xff!\xce", "{\"s\":\"?!?\"}\n"},       {"\xc0\x80", "{\"s\":\"??\"}\n"},
        {"\xed\xa0\x80", "{\"s\":\"?\?\?\"}\n"},
    };
    for (int i = 0; i < COUNT_OF(strings); i++) {
        JsonLine line;
        json_begin(&line);
        json_string(&line, "s", strings[i][0]);
        assert_string_equal(json_end(&line), strings[i][1]);
    }
}

TEST(json_decimals_keep_their_sign_and_three_places) {
    JsonLine line;
    json_begin(&line);
    json_decimal(&line, "a", -5);
    json_decimal(&line, "b", INT64_MIN);
    assert_string_equal(json_end(&line), "{\"a\":-0.005,\"b\":-9223372036854775.808}\n");
}

TEST(an_overlong_json_line_stays_in_its_buffer) {
    JsonLine line;
    json_begin(&line);
    json_begin_array(&line, "key");
    for (int i = 0; i < JSON_LINE_SIZE; i++) {
        json_string(&line, NULL, "value");
    }
    assert_int_equal(strlen(json_end(&line)), JSON_LINE_SIZE - 1);
}

static void set_time_zone(const char *zone) {
    assert_int_equal(setenv("TZ", zone, 1), 0);
    tzset();
}

TEST(a_score_line_has_table_rank_name_score_and_date) {
    set_time_zone("UTC0");
    const ScoreTable table = {
        .id = table_id(&classic_mode, DIFFICULTY_HARD, true),
        .count = 2,
        .entries[1] = {7,
                       {"A\"B"},
                       6200,
                       1798200000,
                       5,
                       17,
                       130,
                       124,
                       .scorers = {{.name = "Zoë \"Z\""}, {.name = "猫"}}},
    };
    JsonLine line;
    assert_string_equal(score_entry_json(&table, 1, &line),
                        "{\"table\":\"classic-hard-assisted\",\"rank\":2,\"name\":\"A\\\"B\","
                        "\"profile\":\"Zoë \\\"Z\\\"\",\"partner\":\"猫\","
                        "\"score\":6200,\"date\":\"2026-12-25\",\"hour\":\"3 AM\","
                        "\"best_combo\":17,\"accuracy\":95}\n");
}

TEST(a_date_is_local_and_an_impossible_one_is_a_question_mark) {
    set_time_zone("EAST-13");
    assert_string_equal(entry_date_text(&(ScoreEntry){.finished_at = 1798200000}).text,
                        "2026-12-26");
    assert_string_equal(entry_date_text(&(ScoreEntry){.finished_at = INT64_MAX}).text, "?");
}

TEST(the_clock_starts_at_10_pm_and_gains_an_hour_with_each_list) {
    assert_string_equal(hour_shown(0).text, "10 PM");
    assert_string_equal(hour_shown(2).text, "12 AM");
    assert_string_equal(hour_shown(3).text, "1 AM");
    assert_string_equal(hour_shown(14).text, "12 PM");
    assert_string_equal(hour_shown(23).text, "9 PM");
    assert_string_equal(hour_shown(24).text, "10 PM +1");
}

TEST(points_are_grouped_in_threes) {
    assert_string_equal(points_text(0).text, "0");
    assert_string_equal(points_text(999).text, "999");
    assert_string_equal(points_text(1000).text, "1,000");
    assert_string_equal(points_text(-123456).text, "-123,456");
    assert_string_equal(points_text(INT64_MIN).text, "-9,223,372,036,854,775,808");
}

TEST(accuracy_is_100_only_without_a_mistake) {
    assert_int_equal(accuracy_percent(1000, 1000), 100);
    assert_int_equal(accuracy_percent(999, 1000), 99);
    assert_int_equal(accuracy_percent(0, 0), 0);
}

TEST(a_decimal_for_people_has_no_trailing_zeros) {
    assert_string_equal(decimal_text(0).text, "0");
    assert_string_equal(decimal_text(10000).text, "10");
    assert_string_equal(decimal_text(-50).text, "-0.05");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_opens_with_start_list_and_cat),
        cmocka_unit_test(a_call_logs_the_multiplier_from_before_it_and_the_combo_from_after),
        cmocka_unit_test(a_night_logs_its_own_fields_and_events),
        cmocka_unit_test(a_paired_row_is_logged_as_one),
        cmocka_unit_test(the_summary_tells_of_each_key_of_a_night),
        cmocka_unit_test(the_meter_is_rounded_down_so_that_it_agrees_with_the_multiplier),
        cmocka_unit_test(the_log_closes_with_the_score_the_meter_and_the_reason),
        cmocka_unit_test(an_empty_side_of_the_list_is_an_empty_array),
        cmocka_unit_test(json_strings_are_escaped_and_always_utf8),
        cmocka_unit_test(json_decimals_keep_their_sign_and_three_places),
        cmocka_unit_test(an_overlong_json_line_stays_in_its_buffer),
        cmocka_unit_test(a_score_line_has_table_rank_name_score_and_date),
        cmocka_unit_test(a_date_is_local_and_an_impossible_one_is_a_question_mark),
        cmocka_unit_test(the_clock_starts_at_10_pm_and_gains_an_hour_with_each_list),
        cmocka_unit_test(points_are_grouped_in_threes),
        cmocka_unit_test(accuracy_is_100_only_without_a_mistake),
        cmocka_unit_test(a_decimal_for_people_has_no_trailing_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
