// Catalogues as translators write them, and as they get them wrong.
#include "base/language.h"
#include "check.h"
#include "scratch.h"

#define HEADER(rule) "msgid \"\"\nmsgstr \"Plural-Forms: " rule ";\\n\"\n\n"
#define TWO_FORMS HEADER("nplurals=2; plural=(n != 1)")
#define ENTRY(english, own) "msgid \"" english "\"\nmsgstr \"" own "\"\n\n"
#define FORMAT(english, own) "#, c-format\n" ENTRY(english, own)

#define assert_formats(expected, ...)                                                              \
    do {                                                                                           \
        char made[200];                                                                            \
        text_format(made, sizeof made, __VA_ARGS__);                                               \
        assert_string_equal(made, expected);                                                       \
    } while (0)

static Error error;

static bool use(LanguageCode code) {
    return language_use(code, (const char *[]){scratch_folder(), ASSET_FOLDER}, 2, &error);
}

static bool use_own(const char *catalogue) {
    assert_succeeds(folder_make(scratch_path("po").text, &error), error);
    scratch_write("po/de.po", catalogue, strlen(catalogue));
    return use((LanguageCode){"de"});
}

TEST(the_system_s_first_language_that_ships_is_taken_in_any_spelling) {
    static const char *const cases[][2] = {
        {"de_AT.UTF-8", "de"},
        {"sv:pt_PT.UTF-8:fr", "pt_BR"},
        {"zh-cn", "zh_CN"},
        {"fr_FR@euro", "fr"},
        {"en_GB:de", "en"},
        {"C", "en"},
        {"", "en"},
        {"../ja", "en"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(language_preferred(cases[i][0]).text, cases[i][1]);
    }
}

TEST(every_catalogue_that_ships_is_read_without_a_flaw) {
    for (int i = 1; i < LANGUAGE_COUNT; i++) {
        assert_succeeds(use(language_preferred(languages[i].code)), error);
        assert_string_not_equal(translated_as("clipboard", "Top hat"), "Top hat");
    }
}

TEST(english_reads_no_catalogue) {
    assert_true(use((LanguageCode){"de"}));
    assert_true(language_use((LanguageCode){"en"}, NULL, 0, &error));
    assert_string_equal(translated_as("clipboard", "Top hat"), "Top hat");
}

TEST(a_translator_s_own_file_comes_first_however_it_was_saved) {
    assert_succeeds(use_own("\xEF\xBB\xBF" TWO_FORMS
                            "msgid \"\"\r\n\"Cat\"\r\nmsgstr \"Kat\"\r\n  \"ze \\\"1\\\"\"\r\n"
                            "#, fuzzy\n" ENTRY("Dog", "Hund") ENTRY("Fish", "")),
                    error);
    assert_string_equal(translated("Cat"), "Katze \"1\"");
    assert_string_equal(translated("Dog"), "Dog");
    assert_string_equal(translated("Fish"), "Fish");
}

TEST(arguments_can_be_reordered) {
    assert_true(use_own(TWO_FORMS FORMAT("%s has %d", "%2$d%% hat %1$s")));
    assert_formats("7% hat %n", "%s has %d", "%n", 7);
}

TEST(plurals_follow_the_catalogue_s_rule) {
    assert_true(use_own(
        HEADER("nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
               "(n%100<12 || n%100>14) ? 1 : 2)") "#, c-format\nmsgid \"%d cat\"\nmsgid_plural "
                                                  "\"%d cats\"\n"
                                                  "msgstr[0] \"%d кот\"\nmsgstr[1] \"%d кота\"\n"
                                                  "msgstr[2] \"%d котов\"\n"));
    assert_formats("21 кот", plural("%d cat", "%d cats", 21), 21);
    assert_formats("3 кота", plural("%d cat", "%d cats", 3), 3);
    assert_formats("12 котов", plural("%d cat", "%d cats", 12), 12);
}

TEST(a_bad_format_leaves_that_entry_in_english_and_names_its_line) {
    static const char *const catalogues[] = {
        TWO_FORMS FORMAT("%d cats", "%s Katzen") ENTRY("Cat", "Katze"),
        TWO_FORMS FORMAT("%d cats", "%d%n") ENTRY("Cat", "Katze"),
        TWO_FORMS FORMAT("%d cats", "%9$d") ENTRY("Cat", "Katze"),
        TWO_FORMS FORMAT("%d cats", "%d %d %d") ENTRY("Cat", "Katze"),
    };
    for (int i = 0; i < COUNT_OF(catalogues); i++) {
        assert_false(use_own(catalogues[i]));
        assert_non_null(strstr(error.text, "de.po:5"));
        assert_formats("3 cats", "%d cats", 3);
        assert_string_equal(translated("Cat"), "Katze");
    }
}

TEST(an_entry_whose_english_plural_was_altered_is_not_used) {
    assert_true(use_own(TWO_FORMS "msgid \"%d cat\"\nmsgid_plural \"%s cats\"\n"
                                  "msgstr[0] \"%s Katze\"\nmsgstr[1] \"%s Katzen\"\n"));
    assert_formats("3 cats", plural("%d cat", "%d cats", 3), 3);
    assert_string_equal(translated("%d cat"), "%d cat");
}

TEST(a_damaged_catalogue_gives_english_and_the_cause) {
    static const char *const cases[][2] = {
        {TWO_FORMS ENTRY("Cat", "Katze") "msgid \"Dog", "quotes"},
        {TWO_FORMS ENTRY("Cat", "Katze") "msgid \"Dog\"\n", "msgstr"},
        {TWO_FORMS ENTRY("Cat", "K\xE4tzchen"), "UTF-8"},
        {HEADER("nplurals=2; plural=(n >") ENTRY("Cat", "Katze"), "Plural-Forms"},
        {HEADER("nplurals=2; plural=n") ENTRY("Cat", "Katze"), "Plural-Forms"},
        {TWO_FORMS ENTRY("Cat", "\\\001"), "\\? means nothing"},
        {"", "header"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(use_own(cases[i][0]));
        assert_non_null(strstr(error.text, cases[i][1]));
        assert_string_equal(translated("Cat"), "Cat");
        assert_string_equal(language_code(), "en");
    }
    assert_false(use((LanguageCode){"sv"}));
    assert_non_null(strstr(error.text, "'sv'"));
}

TEST(an_error_stays_english_until_it_is_shown) {
    char shown[200];
    assert_true(use((LanguageCode){"de"}));
    error_set(&error, "a Marathon needs every night: %s", "unknown key 'paws'");
    assert_string_equal(error.text, "a Marathon needs every night: unknown key 'paws'");
    message_translate(shown, sizeof shown, error.text);
    assert_string_equal(shown, "ein Marathon braucht jede Nacht: unbekannter Schlüssel 'paws'");
}

TEST(figures_are_written_as_the_language_writes_them) {
    assert_true(use((LanguageCode){"de"}));
    assert_string_equal(points_shown(1234567).text, "1.234.567");
    assert_string_equal(decimal_shown(1500).text, "1,5");
    assert_string_equal(date_shown((ShortText){"2026-12-25"}).text, "25.12.2026");
    assert_string_equal(hour_shown(0).text, "22 Uhr");
}

TEST(a_text_that_is_too_long_is_cut_between_characters) {
    char made[8];
    text_format(made, sizeof made, "%s", "猫猫猫");
    assert_string_equal(made, "猫猫");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_system_s_first_language_that_ships_is_taken_in_any_spelling),
        SCRATCH_TEST(every_catalogue_that_ships_is_read_without_a_flaw),
        SCRATCH_TEST(english_reads_no_catalogue),
        SCRATCH_TEST(an_entry_whose_english_plural_was_altered_is_not_used),

        SCRATCH_TEST(a_translator_s_own_file_comes_first_however_it_was_saved),
        SCRATCH_TEST(arguments_can_be_reordered),
        SCRATCH_TEST(plurals_follow_the_catalogue_s_rule),
        SCRATCH_TEST(a_bad_format_leaves_that_entry_in_english_and_names_its_line),
        SCRATCH_TEST(a_damaged_catalogue_gives_english_and_the_cause),
        SCRATCH_TEST(an_error_stays_english_until_it_is_shown),
        SCRATCH_TEST(figures_are_written_as_the_language_writes_them),
        SCRATCH_TEST(a_text_that_is_too_long_is_cut_between_characters),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
