// The readers of the files in assets/rules and assets/data.
#include "check.h"
#include "content/catalogue_text.h"
#include "content/ini_text.h"
#include "content/rivals.h"
#include "content/rules_text.h"
#include "shipped.h"

typedef struct {
    const char *text;
    const char *reason;
} Mistake;

typedef bool (*Reader)(const char *text, Error *error);

static void assert_refused(Reader reader, const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++) {
        Error error;
        assert_fails_with(reader(mistakes[i].text, &error), error, mistakes[i].reason);
    }
}

static Document mine(const char *text) {
    return (Document){"my.ini", text, strlen(text)};
}

static File shipped_file(const char *path) {
    File file;
    Error error;
    assert_succeeds(file_read(&file, path, INI_BYTES_MAX, &error), error);
    return file;
}

static bool read_over_normal(const char *text, Rules *rules, Error *error) {
    File base = shipped_file(ASSET_FOLDER "/rules/classic.ini");
    File normal = shipped_file(ASSET_FOLDER "/rules/classic-normal.ini");
    const Document documents[] = {file_document(&base), file_document(&normal), mine(text)};
    const bool read = rules_text_read(documents, COUNT_OF(documents), rules, error);
    file_free(&base);
    file_free(&normal);
    return read;
}

static bool read_rules(const char *text, Error *error) {
    Rules rules;
    return read_over_normal(text, &rules, error);
}

TEST(a_later_rules_file_overrides_only_the_keys_that_it_sets) {
    Rules rules;
    Error error;
    assert_succeeds(read_over_normal("[Meter]\nstart = 60;points\ndrain = 0,125\n"
                                     "[list]\nsizes = 1 + 0,2+1, ; two lists\n",
                                     &rules, &error),
                    error);
    Rules expected = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
    expected.meter.start = 60;
    expected.meter.drain_milli = 125;
    expected.list.sizes = (Pairs){2, {{1, 0}, {2, 1}}};
    assert_memory_equal(&rules, &expected, sizeof rules);
}

TEST(a_bad_key_or_value_is_reported_with_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"[meter]\nstrat = 1",
         "my.ini:2: unknown key 'strat' in [meter]; the nearest is 'start' in [meter]"},
        {"[door]\ndrain = 1",
         "my.ini:2: unknown key 'drain' in [door]; the nearest is 'drain' in [meter]"},
        {"start = 1", "my.ini:1: unknown key 'start' above the first [section]"},
        {"[meter]\nstart = 1\n\nSTART = 2", "my.ini:4: start is already set on line 2"},
        {"[meter]\nstart =", "my.ini:2: start needs a whole number, not ''"},
        {"[meter]\nstart = lots", "my.ini:2: start needs a whole number, not 'lots'"},
        {"[meter]\nstart = 4.5", "my.ini:2: start needs a whole number, not '4.5'"},
        {"[meter]\nstart = 0", "my.ini:2: start must be from 1 to 1000, not 0"},
        {"[meter]\nstart = 4294967341", "my.ini:2: start must be from 1 to 1000"},
        {"[meter]\ndrain = 0.0001", "my.ini:2: drain needs a number with at most three decimals"},
        {"[door]\nbetween = 250", "my.ini:2: between must be from 0.05 to 5, not 250"},
        {"[dealing]\nbag =", "my.ini:2: bag needs at least one pair"},
        {"[dealing]\nbag = 1+0, 2", "my.ini:2: bag needs pairs such as '2+1, 3+0', not '2'"},
        {"[dealing]\nbag = 6+0", "my.ini:2: bag must be from 0 to 5, not 6"},
        {"[dealing]\nbag = 1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,"
         "1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0,1+0",
         "my.ini:2: bag holds at most 32 pairs"},
    };
    assert_refused(read_rules, mistakes, COUNT_OF(mistakes));
}

TEST(a_value_that_could_be_read_two_ways_is_refused) {
    static const Mistake mistakes[] = {
        {"[catnip]\nadds = 1,000", "my.ini:2: '1,000' could be read two ways"},
        {"[meter]\ndrain_rise = 1,200", "my.ini:2: '1,200' could be read two ways"},
        {"[meter]\ndrain_rise = 1.000", "my.ini:2: '1.000' could be read two ways"},
        {"[dealing]\nbag = 1+0; 0+1", "my.ini:2: put commas between the pairs of bag"},
    };
    assert_refused(read_rules, mistakes, COUNT_OF(mistakes));
}

TEST(values_that_cannot_go_together_are_reported_at_the_line_of_one) {
    static const Mistake mistakes[] = {
        {"[meter]\nstart = 121", "my.ini:2: the meter cannot start above its most, 120"},
        {"[meter]\nmost = 99", "classic.ini:8: four markers must fit"},
        {"[door]\nearly_press = 0.25", "my.ini:2: early_press must be shorter than the time"},
        {"[door]\nbetween = 2\nlist_change = 0.5\nearly_press = 0.6",
         "my.ini:4: early_press must be shorter than list_change"},
        {"[list]\nevery = 5", "my.ini:2: a list must last at least 6 cats"},
        {"[list]\nsizes = 0+1", "my.ini:2: a list needs a VIP row"},
        {"[list]\nsizes = 5+4", "holds at most 8 rows"},
        {"[list]\nsizes = 2+2, 3+1", "my.ini:2: a list cannot shrink"},
        {"[list]\nsizes = 2+1, 4+2", "or gain more than 2 rows at once"},
        {"[dealing]\nbag = 1+0, 3+3", "my.ini:2: a cat can match at most 5 rows"},
        {"[dealing]\nbag = 0+0, 1+1", "my.ini:2: the bag needs a cat that scores"},
        {"[dealing]\nbag = 1+0, 0+0, 0+0, 0+0, 0+0", "my.ini:2: the bag has too few scoring cats"},
    };
    assert_refused(read_rules, mistakes, COUNT_OF(mistakes));
}

TEST(a_rules_file_cut_short_is_an_error_and_not_a_different_game) {
    File base = shipped_file(ASSET_FOLDER "/rules/classic.ini");
    const Document documents[] = {file_document(&base), mine("[meter]\ndrain = 1\n")};
    Rules rules;
    Error error;
    assert_fails_with(rules_text_read(documents, COUNT_OF(documents), &rules, &error), error,
                      "my.ini: 'drain_rise' in [meter] is not set");
    file_free(&base);
}

static int pick(Rng *rng, const Field *field) {
    const int choices[] = {field->least, field->most, field->neutral,
                           field->least + rng_below(rng, field->most - field->least + 1)};
    return choices[rng_below(rng, COUNT_OF(choices))];
}

// Changes one key to a random value, often an extreme one, unless that would be refused.
static void mutate(Rules *rules, Rng *rng) {
    const FieldTable table = rules_fields();
    const Field *field = &table.fields[rng_below(rng, table.count)];
    Rules changed = *rules;
    if (field->kind == FIELD_PAIRS) {
        Pairs *pairs = field_place(field, &changed);
        pairs->count = 1 + rng_below(rng, 3);
        for (int i = 0; i < pairs->count; i++) {
            pairs->items[i].good = pick(rng, field);
            pairs->items[i].bad = pick(rng, field);
        }
    } else {
        *(int *)field_place(field, &changed) = pick(rng, field);
    }
    Error error;
    if (!rules_find_conflict(&changed, &error)) {
        *rules = changed;
    }
}

TEST(any_rules_that_are_accepted_can_be_played) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    RunSetup setup = classic(DIFFICULTY_NORMAL, 0);
    for (setup.seed = 0; setup.seed < 1000; setup.seed++) {
        for (int i = 0; i < 10; i++) {
            mutate(&setup.rules, &rng);
        }
        Run run;
        Events events;
        run_start(&run, &setup, &events);
        while (run.state.ending == ENDING_NONE && run.state.calls < 20) {
            run_step(&run, right_call(&run), &events);
            wait_for_cat(&run);
            assert_in_range(run.state.meter, 0, setup.rules.meter.most * METER_POINT);
        }
        assert_int_equal(run.state.right_calls, run.state.calls);
    }
}

static bool read_bots(const char *text, Error *error) {
    BotRoster roster;
    return bots_text_read(mine(text), &roster, error);
}

TEST(a_bot_has_its_own_keys_and_neutral_values_for_the_rest) {
    BotRoster roster;
    Error error;
    assert_succeeds(bots_text_read(mine("[A]\nthink = 0.5\n[b]\nnoise = 0.3"), &roster, &error),
                    error);
    assert_int_equal(roster.count, 2);
    assert_ptr_equal(bot_roster_find(&roster, "a"), &roster.styles[0]);
    assert_null(bot_roster_find(&roster, "c"));
    assert_int_equal(roster.styles[0].think_ms, 500);
    assert_int_equal(roster.styles[1].think_ms, 0);
    assert_int_equal(roster.styles[1].least_worth, 1);
}

TEST(a_bad_bots_file_is_refused) {
    static const Mistake mistakes[] = {
        {"", "my.ini: there are no bots"},
        {"think = 1", "my.ini:1: a bot needs a [name]"},
        {"[a]\nthink = 1\n[b]\nthink = 1\n[a]\nnoise = 0", "my.ini:6: [a] is given twice"},
        {"[a]\nthnk = 1", "my.ini:2: unknown key 'thnk' in [a]; the nearest is 'think'"},
    };
    assert_refused(read_bots, mistakes, COUNT_OF(mistakes));
}

static bool read_catalogue(const char *text, Error *error) {
    Catalogue catalogue;
    return catalogue_text_read(mine(text), &catalogue, error);
}

TEST(a_bad_catalogue_is_refused) {
    static const Mistake mistakes[] = {
        {"[hat]\ntop = Top hat", "my.ini: [hat] needs at least 5 attributes"},
        {"[shoes]\nboot = Boot", "my.ini:2: [shoes] is not a slot"},
        {"[hat]\ntop = A\nTop = B", "my.ini:3: hat:top is given twice"},
        {"[hat]\ntop hat = A", "my.ini:2: 'top hat' may only hold letters, digits and hyphens"},
        {"[hat]\ntop =", "my.ini:2: hat:top needs a name"},
        {"[hat]\nthe-very-tallest-hat-in-the-world = A", "is too long for an id"},
    };
    assert_refused(read_catalogue, mistakes, COUNT_OF(mistakes));
}

static bool read_rivals(const char *text, Error *error) {
    Rivals rivals;
    return rivals_read(mine(text), &shipped()->catalogue, &rivals, error);
}

TEST(a_rival_has_a_name_a_cat_a_boast_and_a_score_for_each_difficulty) {
    Rivals rivals;
    Error error;
    assert_succeeds(rivals_read(mine("name = Γάτα\ncat = Fur:Tabby,hat:top\nboast = Ha; ha.\n"
                                     "hard = 3\neasy = 1\nnormal = 2"),
                                &shipped()->catalogue, &rivals, &error),
                    error);
    static const int scores[DIFFICULTY_COUNT] = {1, 2, 3};
    assert_int_equal(rivals.count, 1);
    assert_string_equal(rivals.items[0].name, "Γάτα");
    assert_string_equal(rivals.items[0].boast, "Ha; ha.");
    assert_int_equal(rivals.items[0].cat, wearing("hat:top, fur:tabby"));
    assert_memory_equal(rivals.items[0].scores, scores, sizeof scores);
}

TEST(a_bad_rivals_file_is_refused) {
    static const Mistake mistakes[] = {
        {"", "my.ini: there are no rivals"},
        {"easy = 1", "my.ini:1: a rival begins with its name"},
        {"\nname = Tom\neasy = 1", "my.ini:2: Tom needs a cat, a boast and a score"},
        {"name = Tom\ncat = hat:top", "my.ini:2: a cat needs a fur"},
        {"name = Tom\ncat = fur:green", "my.ini:2: there is no attribute 'fur:green'"},
        {"name = Tom\ncat = fur:tabby, fur:calico", "my.ini:2: 'fur:calico' shares its slot"},
        {"name = Tom\ncat = fur:tabby\ncat = fur:calico", "my.ini:3: Tom already has a cat"},
        {"name = Tom\nboast = A\nboast = B", "my.ini:3: Tom already has a boast"},
        {"name = Tom\neasy = 12.000", "my.ini:2: '12.000' could be read two ways"},
        {"name = Thomas Whiskerton the Third", "my.ini:1: name needs 1 to 23 bytes"},
        {"name=a\nname=b\nname=c\nname=d\nname=e\nname=f", "my.ini:6: there can be at most 5"},
    };
    assert_refused(read_rivals, mistakes, COUNT_OF(mistakes));
}

static bool read_lessons(const char *text, Error *error) {
    Lessons lessons;
    return lessons_read(mine(text), &shipped()->catalogue, &lessons, error);
}

TEST(a_lesson_keeps_the_words_of_the_one_before_unless_it_has_its_own) {
    Lessons lessons;
    Error error;
    assert_succeeds(lessons_read(mine("vip = hat:top\ncat = fur:tabby\ntitle = One\ntext = Look\n"
                                      "point_at = Meter\ncat = fur:calico\ntitle = Two"),
                                 &shipped()->catalogue, &lessons, &error),
                    error);
    assert_int_equal(lessons.script.count, 2);
    assert_int_equal(lessons.script.cats[1], wearing("fur:calico"));
    assert_string_equal(lessons.lessons[1].title, "Two");
    assert_string_equal(lessons.lessons[1].text, "Look");
    assert_int_equal(lessons.lessons[1].focus, FOCUS_METER);
}

TEST(a_bad_lessons_file_is_refused) {
    static const Mistake mistakes[] = {
        {"cat = fur:tabby", "my.ini: needs a cat, a VIP row"},
        {"vip = hat:top\nbanned = hat:top\ncat = fur:tabby", "all different"},
        {"title = Hello", "my.ini:1: a lesson begins with its cat"},
        {"vip = hat:top\nvip = held:fish", "my.ini:2: vip is already set on line 1"},
        {"cat = fur:tabby\ntext = A\ntext = B", "my.ini:3: text is already set on line 2"},
        {"cat = fur:tabby\npoint_at = moon", "my.ini:2: point_at is nothing, matches, meter"},
        {"cat = fur:tabby\ncolour = red", "my.ini:2: unknown key 'colour'"},
    };
    assert_refused(read_lessons, mistakes, COUNT_OF(mistakes));
}

static bool read_banter(const char *text, Error *error) {
    static Banter banter;
    return banter_read(mine(text), &shipped()->catalogue, &banter, error);
}

TEST(a_bad_banter_file_is_refused) {
    static const Mistake mistakes[] = {
        {"[waiting]\nhat.top = Hello", "my.ini: [waiting] needs a line for 'any' cat"},
        {"[dancing]\nany = Hello", "my.ini:2: [dancing] is not an occasion"},
        {"[waiting]\nhat.tall = Hello", "my.ini:2: there is no attribute 'hat:tall'"},
        {"[waiting]\nany =", "my.ini:2: any needs 1 to 55 bytes"},
    };
    assert_refused(read_banter, mistakes, COUNT_OF(mistakes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_rules_file_overrides_only_the_keys_that_it_sets),
        cmocka_unit_test(a_bad_key_or_value_is_reported_with_file_line_and_cause),
        cmocka_unit_test(a_value_that_could_be_read_two_ways_is_refused),
        cmocka_unit_test(values_that_cannot_go_together_are_reported_at_the_line_of_one),
        cmocka_unit_test(a_rules_file_cut_short_is_an_error_and_not_a_different_game),
        cmocka_unit_test(any_rules_that_are_accepted_can_be_played),
        cmocka_unit_test(a_bot_has_its_own_keys_and_neutral_values_for_the_rest),
        cmocka_unit_test(a_bad_bots_file_is_refused),
        cmocka_unit_test(a_bad_catalogue_is_refused),
        cmocka_unit_test(a_rival_has_a_name_a_cat_a_boast_and_a_score_for_each_difficulty),
        cmocka_unit_test(a_bad_rivals_file_is_refused),
        cmocka_unit_test(a_lesson_keeps_the_words_of_the_one_before_unless_it_has_its_own),
        cmocka_unit_test(a_bad_lessons_file_is_refused),
        cmocka_unit_test(a_bad_banter_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
