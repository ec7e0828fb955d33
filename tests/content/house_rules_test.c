// House rules as people type them: reading, refusing, summing up, keying, and their guide.
#include "base/words.h"
#include "check.h"
#include "content/house_rules.h"
#include "core/field_value.h"
#include "playthrough/ranking.h"
#include "random_rules.h"
#include "shipped.h"

static const HouseBase usual = {&classic_mode, DIFFICULTY_NORMAL};

static HouseRules read_as(Document document, HouseBase fallback) {
    HouseRules house;
    HouseFault fault;
    if (!house_rules_read(document, shipped(), fallback, &house, &fault)) {
        fail_msg("line %d: %s", fault.line, fault.cause);
    }
    return house;
}

static Document typed(const char *text) {
    return (Document){"some/where/My Rules.v2.ini", text, strlen(text)};
}

static HouseRules read_text(const char *text) {
    return read_as(typed(text), usual);
}

static void assert_same_rules(const Rules *rules, const Rules *others) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        assert_string_equal(field_value_text(&table.fields[i], rules).text,
                            field_value_text(&table.fields[i], others).text);
    }
}

static void assert_refused(Document document, int line, const char *cause) {
    HouseRules house;
    HouseFault fault;
    assert_false(house_rules_read(document, shipped(), usual, &house, &fault));
    assert_contains(fault.cause, cause);
    assert_int_equal(fault.line, line);
    assert_string_equal(house.title.name.text, "My Rules.v2");
}

TEST(what_a_file_leaves_out_comes_from_its_base_or_the_callers) {
    static const struct {
        const char *text;
        HouseBase fallback;
        HouseBase base;
    } cases[] = {
        {"", {&practice_mode, DIFFICULTY_HARD}, {&practice_mode, DIFFICULTY_HARD}},
        {"[rules]\ndifficulty = Easy",
         {&classic_mode, DIFFICULTY_HARD},
         {&classic_mode, DIFFICULTY_EASY}},
        {"[rules]\nbased_on = classic",
         {&daily_mode, DIFFICULTY_HARD},
         {&classic_mode, DIFFICULTY_HARD}},
        {"[rules]\nBased on = After Hours",
         {&classic_mode, DIFFICULTY_HARD},
         {&after_hours_mode, DIFFICULTY_NORMAL}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const HouseBase base = cases[i].base;
        const HouseRules house = read_as(typed(cases[i].text), cases[i].fallback);
        Plan plan = house_rules_plan(&house);
        plan.seed = 7;
        const RunSetup setup = run_of_plan(plan);
        assert_string_equal(setup.house_rules.text, "My Rules.v2");
        assert_string_equal(setup.mode, base.mode->id);
        assert_int_equal(setup.difficulty, base.difficulty);
        assert_int_equal(setup.seed, 7);
        assert_same_rules(&setup.rules, rules_of(base.mode, base.difficulty));
    }
}

TEST(a_key_can_be_set_back_to_neutral_before_the_base_is_named) {
    Rules expected = *rules_of(&after_hours_mode, DIFFICULTY_NORMAL);
    expected.tips.every = 0;
    const HouseRules house = read_text("[tips]\nevery = 0\n[rules]\nbased_on = after-hours");
    assert_same_rules(&house.rules, &expected);
}

TEST(every_way_of_typing_gives_the_same_rules) {
    static const char clean[] = "[pay]\nmeter_multiplies = no\n[chain]\ncounts = right_calls\n"
                                "gauge = 2.125\n[tips]\nrule = add_one\n[happy_hour]\ncats = 3\n";
    static const char *const others[] = {
        "\xef\xbb\xbf; mine\r\n\r\n[ PAY ]\r\n  Meter Multiplies=OFF\r\n[Chain] # hm\r\n"
        "\tcounts : Right  Calls ; all\r\ngauge = 2,125\r\n[tips]\r\nrule = \"add-one\"\r\n"
        "[Happy Hour]\r\ncats = +3",
        "[happy-hour]\rcats=3;three\r[tips]\rrule=ADD ONE\r[pay]\rmeter-multiplies=False\r"
        "[chain]\rgauge=2.1250",
    };
    const HouseRules expected = read_text(clean);
    assert_int_equal(expected.rules.chain.gauge_ms, 2125);
    assert_int_equal(expected.rules.tips.rule, TIPS_ADD_ONE);
    for (int i = 0; i < COUNT_OF(others); i++) {
        const HouseRules house = read_text(others[i]);
        assert_same_rules(&house.rules, &expected.rules);
    }
    char wide[2 * sizeof clean] = "\xff\xfe";
    for (size_t i = 0; clean[i]; i++) {
        wide[2 + 2 * i] = clean[i];
    }
    const HouseRules notepad = read_as((Document){"wide.txt", wide, sizeof wide}, usual);
    assert_same_rules(&notepad.rules, &expected.rules);
    assert_true(read_text("[pay]\nmeter_multiplies = On").rules.pay.meter_multiplies);
    assert_true(read_text("[pay]\nmeter_multiplies = true").rules.pay.meter_multiplies);
}

typedef struct {
    const char *text;
    int line;
    const char *cause;
} Mistake;

TEST(a_mistake_has_its_line_and_cause) {
    static const Mistake mistakes[] = {
        {"[chain]\n\nshap = step", 3, "the nearest is 'shape' in [chain]"},
        {"[rules]\nnmae = Mine", 2, "the nearest is 'name' in [rules]"},
        {"[rule]\nabout = Mine", 2, "the nearest is 'about' in [rules]"},
        {"name = Mine", 1, "above the first [section]; the nearest is 'name' in [rules]"},
        {"[rules]\nname = A\n[chain]\n[rules]\nNAME = B", 5, "name is already set on line 2"},
        {"[tips]\ncool_down = 1\ncool down = 1", 3, "cool_down is already set on line 2"},
        {"[clock]\nseconds = 7201", 2, "from 0 to 7200, not 7201"},
        {"[chain]\nshape = triple", 2, "one of flat, count, double, step, not 'triple'"},
        {"[rules]\nbased_on = tetris", 2, "one of classic, daily, practice, after-hours"},
        {"[rules]\ndifficulty = brutal", 2, "one of easy, normal, hard"},
        {"[rules]\ndifficulty = hard\nbased_on = daily", 2, "daily is always played on normal"},
        {"[rules]\nname = Caf\xe9", 0, "line 2 is not UTF-8"},
        {"[chain]\nshape = \x1b[2Jflat", 2, "not ' [2Jflat'"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        assert_refused(typed(mistakes[i].text), mistakes[i].line, mistakes[i].cause);
    }
}

TEST(a_conflict_is_put_down_to_the_line_that_caused_it) {
    static const Mistake mistakes[] = {
        {"[meter]\nstart = 121\ndrain = 2", 2, "cannot start above its most, 120"},
        {"[meter]\nmost = 99\ndrain = 2", 2, "(marker_every in [meter] is 25)"},
        // Line 3 cures another conflict, and line 4 repeats the base.
        {"[meter]\nmost = 30\nstart = 20\nmarker_every = 25", 2, "four markers must fit"},
        {"[door]\nbetween = 0.1\n[list]\nevery = 3", 2, "early_press must be shorter"},
        {"[dealing]\nextra_percent = 1\ndry_run_most = 1\nbag = 1+0, 0+0, 0+0", 4, "too few"},
        {"[meter]\nmost = 90\nmarker_every = 20\n[happy_hour]\ncats = 8\nfactor = 4", 5,
         "(from in [happy_hour] is 100)"},
        {"[rules]\nbased_on = after-hours\n[door]\nbetween = 5\nstumble = 0", 4, "the gauge"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        assert_refused(typed(mistakes[i].text), mistakes[i].line, mistakes[i].cause);
    }
}

TEST(a_file_holds_a_megabyte_and_a_line_190_bytes_before_its_comment) {
    static char text[INI_BYTES_MAX + 2];
    snprintf(text, sizeof text, "[rules]\nabout=%0184d ; %01000d", 0, 0);
    assert_int_equal(strlen(read_text(text).title.about), HOUSE_ABOUT_SIZE - 1);
    snprintf(text, sizeof text, "[rules]\nabout=%0185d", 0);
    assert_refused(typed(text), 2, "longer than 190 bytes");
    memset(text, ';', INI_BYTES_MAX);
    assert_string_equal(read_text(text).title.about, "");
    text[INI_BYTES_MAX] = ';';
    assert_refused(typed(text), 0, "larger than 1048576 bytes");
}

TEST(names_are_safe_to_show) {
    const HouseRules house = read_text("[rules]\nname = \"\x1b%s\t<#1>\xc2\x85\"\nabout = a\x7fz");
    assert_string_equal(house.title.name.text, "%s <#1>");
    assert_string_equal(house.title.about, "a z");
    assert_string_equal(read_text("[rules]\nname =").title.name.text, "My Rules.v2");
    assert_string_equal(house_name_from_path("a/caf\xe9\n.ini").text, "caf?");
    assert_string_equal(house_name_from_path("a.b/ .ini").text, "House rules");
    assert_string_equal(rules_name("aωωωωωωωωωωωωωωωωωωωωωωωωωωωωωωωω").text,
                        "aωωωωωωωωωωωωωωωωωωωωωωωωωωωωω...");
}

TEST(written_rules_read_back_the_same) {
    static const HouseTitle titles[] = {{{"Plain"}, "", {"norm"}},
                                        {{"Club #1"}, .about = "\"Quoted\""},
                                        {{"say \"hi\" ; bye"}, .about = "it's 'this' # one"}};
    Rng rng = rng_seeded(1, STREAM_BOT);
    for (int i = 0; i < 30; i++) {
        const HouseTitle *title = &titles[i % COUNT_OF(titles)];
        Rules rules = *rules_of(&classic_mode, DIFFICULTY_HARD);
        scramble_rules(&rules, &rng);
        char text[4096] = "";
        FILE *out = fmemopen(text, sizeof text, "w");
        house_text_write(title, "after-hours", DIFFICULTY_NORMAL, &rules, out);
        assert_int_equal(fclose(out), 0);
        const HouseRules house = read_text(text);
        assert_same_rules(&house.rules, &rules);
        assert_string_equal(house.title.name.text, title->name.text);
        assert_string_equal(house.title.about, title->about);
    }
}

typedef struct {
    char text[SUMMARY_SENTENCES_MAX * sizeof(SummarySentence)];
} Paragraph;

static Paragraph summary_of(const Rules *base, const Rules *rules) {
    RulesSummary summary;
    rules_summarise(base, rules, &(OwnCards){0}, &summary);
    assert_in_range(summary.count, 1, SUMMARY_SENTENCES_MAX - 1);
    Paragraph all = {""};
    for (int i = 0; i < summary.count; i++) {
        const char *sentence = summary.sentences[i].text;
        if (strlen(sentence) > SUMMARY_SENTENCE_LENGTH_MAX) {
            fail_msg("too long: %s", sentence);
        }
        assert_int_equal(sentence[strlen(sentence) - 1], '.');
        const size_t length = strlen(all.text);
        snprintf(all.text + length, sizeof all.text - length, "%s%s", i > 0 ? " " : "", sentence);
    }
    return all;
}

TEST(a_summary_tells_only_what_has_changed) {
    static const char *const cases[][2] = {
        {"[meter]\nstart = 45", "Nothing is changed."},
        {"[chain]\nshape = double\ncounts = guests\ncap = 8",
         "The chain doubles with each guest, up to x8. A wrong call breaks the chain."},
        {"[meter]\nstart = 60\nmost = 200\n[clock]\nseconds = 60",
         "The club closes after 1 minute. The meter starts at 60 and holds up to 200."},
        {"[tips]\nflight = 2\nvalue = 3", "A change to tips has no effect with these rules."},
        {"[door]\nstumble = 1\nbetween = 0.5\nlist_change = 2",
         "The next cat arrives 0.5 seconds after a call. A wrong call shuts the door for an extra "
         "1 second. A new list shuts the door for 2 seconds."},
        {"[gifts]\nevery = 1\npoints = 2000",
         "Every VIP brings a gift. A gift is worth 2,000 points."},
        {"[gifts]\nevery = 6\npoints = 1",
         "About one VIP in 6 brings a gift. A gift is worth 1 point."},
        {"[list]\nsizes = 2+1, 3+2, 4+3", "The list grows in different steps."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const HouseRules house = read_text(cases[i][0]);
        assert_string_equal(
            summary_of(rules_of(&classic_mode, DIFFICULTY_NORMAL), &house.rules).text, cases[i][1]);
    }
}

// Another value, though it may be out of range or in conflict.
static Rules with_other(const Field *field, Rules rules) {
    int *number = field_place(field, &rules);
    if (field->kind == FIELD_PAIRS) {
        ((Pairs *)field_place(field, &rules))->items[0].bad++;
    } else {
        *number = field->kind == FIELD_CHOICE ? (*number + 1) % (field->most + 1) : *number + 1;
    }
    return rules;
}

TEST(a_summary_covers_every_key) {
    Rules ladder = *rules_of(&after_hours_mode, DIFFICULTY_NORMAL);
    ladder.combo.bonus = ladder.happy_hour.cats = ladder.list.swap_percent = 5;
    ladder.tips.rule = TIPS_LADDER;
    Rules adding = ladder;
    adding.tips.rule = TIPS_ADD_ONE;
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        const bool needs_adding = !strcmp(field->key, "value") || !strcmp(field->key, "on_drop");
        const Rules *base = rules_field_needs_seats(field)
                                ? rules_of(&residency_mode, DIFFICULTY_NORMAL)
                            : needs_adding ? &adding
                                           : &ladder;
        const Rules changed = with_other(field, *base);
        const Paragraph summary = summary_of(base, &changed);
        if (strstr(summary.text, "Nothing is") || strstr(summary.text, "no effect")) {
            fail_msg("'%s' in [%s] gives: %s", field->key, field->section, summary.text);
        }
    }
}

TEST(sentences_stay_short_with_the_longest_numbers) {
    const FieldTable table = rules_fields();
    const Rules neutral = rules_neutral();
    for (int choice = 0; choice < 4 * 3; choice++) {
        Rules rules = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
        for (int i = 0; i < table.count; i++) {
            const Field *field = &table.fields[i];
            if (field->kind != FIELD_PAIRS) {
                *(int *)field_place(field, &rules) =
                    field->kind == FIELD_CHOICE ? choice % (field->most + 1)
                                                : field->most - (field->kind == FIELD_DECIMAL);
            }
        }
        assert_contains(summary_of(&neutral, &rules).text, "Happy Hour pays x100");
    }
}

TEST(a_tables_key_never_changes) {
    Rules rules = rules_neutral();
    assert_string_equal(table_id_for_house(&rules, &(OwnCards){0}, 1, false).text,
                        "house-0000000000000000");
    rules.meter.drain_milli = 1500;
    rules.chain.shape = SHAPE_DOUBLE;
    rules.chain.cap = 8;
    rules.list.sizes = (Pairs){2, {{2, 1}, {3, 2}}};
    assert_string_equal(table_id_for_house(&rules, &(OwnCards){0}, 1, false).text,
                        "house-d033771ce2dcf07f");
    assert_string_equal(table_id_for_house(&rules, &(OwnCards){0}, 1, true).text,
                        "house-d033771ce2dcf07f-assisted");
}

static TableId table_of(const char *text) {
    const HouseRules house = read_text(text);
    const PlaythroughSetup setup = set_up(house_rules_plan(&house));
    return table_id_for_setup(&setup, false);
}

TEST(a_table_follows_the_values_and_nothing_else) {
    const PlaythroughSetup standard =
        set_up((Plan){&classic_mode, .difficulty = DIFFICULTY_NORMAL});
    const TableId plain = table_of("");
    assert_string_equal(table_id_for_setup(&standard, true).text, "classic-normal-assisted");
    assert_contains(plain.text, "house-");
    assert_string_equal(table_of("[rules]\nname = New\nbased_on = daily").text, plain.text);
    assert_string_equal(table_of("[meter]\ndrain = 1,0\n[chain]\nshape = flat").text, plain.text);
    assert_string_not_equal(table_of("[worth]\nplain_cost = 6\nbanned_cost = 7").text,
                            table_of("[worth]\nplain_cost = 7\nbanned_cost = 6").text);
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Rules changed = with_other(&table.fields[i], standard.rounds[0].rules);
        assert_string_not_equal(table_id_for_house(&changed, &(OwnCards){0}, 1, false).text,
                                plain.text);
    }
}

static File read_guide(const char *path) {
    File guide;
    Error error;
    assert_succeeds(file_read(&guide, path, INI_BYTES_MAX, &error), error);
    guide.bytes[guide.size] = '\0';
    return guide;
}

static FieldValueText range_of(const Field *field) {
    FieldValueText range = {""};
    if (field->kind == FIELD_CHOICE) {
        for (int i = 0; i <= field->most; i++) {
            const size_t length = strlen(range.text);
            snprintf(range.text + length, sizeof range.text - length, "%s%s", i > 0 ? ", " : "",
                     rules_field_words(field)[i]);
        }
        return range;
    }
    const int64_t unit = field->kind == FIELD_DECIMAL ? 1 : THOUSAND;
    snprintf(range.text, sizeof range.text, "%s%s to %s%s",
             field->kind == FIELD_PAIRS ? "pairs of " : "", decimal_text(field->least * unit).text,
             decimal_text(field->most * unit).text,
             field->kind == FIELD_DECIMAL ? ", decimal" : "");
    return range;
}

TEST(the_guide_has_every_key_with_its_range_and_default_and_no_other) {
    const FieldTable table = rules_fields();
    const Rules neutral = rules_neutral();
    File guide = read_guide(DOCS_FOLDER "/rules-keys.md");
    char *keys = guide.bytes;
    char *end = strstr(keys, "\n## The game's own files");
    assert_non_null(end);
    *end = '\0';
    int rows = 0;
    for (const char *row = strstr(keys, "\n| `"); row; row = strstr(row + 1, "\n| `")) {
        rows++;
    }
    assert_int_equal(rows, table.count);
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        char wanted[512];
        snprintf(wanted, sizeof wanted, "\n## [%s]\n", field->section);
        const char *section = strstr(keys, wanted);
        assert_non_null(section);
        const char *next = strstr(section + 1, "\n## ");
        snprintf(wanted, sizeof wanted, "\n| `%s` | %s | %s | ", field->key, range_of(field).text,
                 field_value_text(field, &neutral).text);
        const char *row = strstr(section, wanted);
        if (!row || (next && row > next)) {
            fail_msg("[%s] lacks the row%s", field->section, wanted);
        }
    }
    file_free(&guide);
}

TEST(the_guides_example_gives_the_summary_that_it_shows) {
    File guide = read_guide(DOCS_FOLDER "/house-rules.md");
    const char *start = strstr(guide.bytes, "```ini\n");
    assert_non_null(start);
    start = strchr(start, '\n');
    const HouseRules house = read_as((Document){"example", start, strcspn(start, "`")}, usual);
    RulesSummary summary;
    house_rules_summarise(&house, shipped(), &summary);
    for (int i = 0; i < summary.count; i++) {
        assert_non_null(strstr(guide.bytes, summary.sentences[i].text));
    }
    assert_string_equal(house.title.name.text, "Double Trouble");
    file_free(&guide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_file_leaves_out_comes_from_its_base_or_the_callers),
        cmocka_unit_test(a_key_can_be_set_back_to_neutral_before_the_base_is_named),
        cmocka_unit_test(every_way_of_typing_gives_the_same_rules),
        cmocka_unit_test(a_mistake_has_its_line_and_cause),
        cmocka_unit_test(a_conflict_is_put_down_to_the_line_that_caused_it),
        cmocka_unit_test(a_file_holds_a_megabyte_and_a_line_190_bytes_before_its_comment),
        cmocka_unit_test(names_are_safe_to_show),
        cmocka_unit_test(written_rules_read_back_the_same),
        cmocka_unit_test(a_summary_tells_only_what_has_changed),
        cmocka_unit_test(a_summary_covers_every_key),
        cmocka_unit_test(sentences_stay_short_with_the_longest_numbers),
        cmocka_unit_test(a_tables_key_never_changes),
        cmocka_unit_test(a_table_follows_the_values_and_nothing_else),
        cmocka_unit_test(the_guide_has_every_key_with_its_range_and_default_and_no_other),
        cmocka_unit_test(the_guides_example_gives_the_summary_that_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
