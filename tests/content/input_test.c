// What people type: INI text, numbers and the command line.
#include "base/command_line.h"
#include "base/words.h"
#include "check.h"
#include "content/ini_text.h"

#include <stdio.h>

typedef struct {
    char text[2048];
} Summary;

static bool summarise(void *context, const IniEntry *entry, Error *error) {
    Summary *summary = context;
    const size_t used = strlen(summary->text);
    snprintf(summary->text + used, sizeof summary->text - used, "%d [%s] %s=%s|", entry->line,
             entry->section, entry->key, entry->value);
    return strcmp(entry->key, "bad") != 0 || error_set(error, "the visitor says no");
}

// The entries, or else the error.
static Summary read_bytes(const char *bytes, size_t size) {
    Summary summary = {0};
    Error error;
    if (!ini_text_read((Document){"my.ini", bytes, size}, summarise, &summary, &error)) {
        snprintf(summary.text, sizeof summary.text, "%s", error.text);
    }
    return summary;
}

static void assert_reads(const char *text, const char *expected) {
    assert_string_equal(read_bytes(text, strlen(text)).text, expected);
}

TEST(ini_reads_the_same_however_it_is_typed_or_saved) {
    static const char *const spellings[] = {
        "[door]\nwait = 1\nname = Top hat\n",
        "[door]\nwait = 1\nname = Top hat",
        "[door]\r\nwait = 1\r\nname = Top hat\r\n",
        "[door]\rwait = 1\rname = Top hat\r",
        "\xef\xbb\xbf[door]\nwait = 1\nname = Top hat\n",
        "[ DOOR ]\nWait=1\nNAME:Top hat\n",
        "  [door]\n\twait\t=\t1  \n      name = Top hat\t\n \n",
        "[door]\nwait\u00a0=\u00a01\n\u00a0name = Top hat\u00a0\n",
        "[door];here\nwait = 1 ; second\nname = Top hat\t# \"that\" one\n# x = 'y'\n;z = \"1\"",
        "[door]\nwait = \"1\"; second\nname = 'Top hat' # that's it\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_reads(spellings[i], "2 [door] wait=1|3 [door] name=Top hat|");
    }
}

// `width` bytes for each unit.
static Summary read_units(const uint32_t *units, size_t width, bool big_endian) {
    char bytes[64];
    size_t size = 0;
    for (; *units; units++) {
        for (size_t i = 0; i < width; i++) {
            bytes[size++] = (char)(*units >> 8 * (big_endian ? width - 1 - i : i));
        }
    }
    return read_bytes(bytes, size);
}

TEST(text_is_read_as_its_mark_says_and_nothing_is_guessed) {
    static const uint32_t utf16[] = {0xfeff, 'a', '=', 0x3b3, 0xd83d, 0xdc08, '\r', '\n', 0};
    static const uint32_t utf32[] = {0xfeff, 'a', '=', 0x3b3, 0x1f408, '\r', '\n', 0};
    static const uint32_t half_a_pair[] = {0xfeff, ';', '\r', '\n', ';', 0xd83d, '\n', 0};
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        assert_string_equal(read_units(utf16, 2, big_endian).text, "1 [] a=γ🐈|");
        assert_string_equal(read_units(utf32, 4, big_endian).text, "1 [] a=γ🐈|");
        assert_contains(read_units(utf16 + 1, 2, big_endian).text,
                        "is UTF-16 with no byte-order mark: save it as UTF-8");
        assert_contains(read_units(half_a_pair, 2, big_endian).text, "line 2 is not UTF-16");
    }
    assert_reads("a=1\r\n; caf\xe9\n", "my.ini: line 2 is not UTF-8 text: save the file as UTF-8");
    assert_reads("a=1\rb=\xce", "my.ini: line 2 is not UTF-8 text: save the file as UTF-8");
}

TEST(punctuation_in_a_value_is_not_taken_for_a_comment) {
    assert_reads("a = Wait; what? C#", "1 [] a=Wait; what? C#|");
    assert_reads("a = \"We are #1 ; really\" ; boast", "1 [] a=We are #1 ; really|");
    assert_reads("a = \"M\" for Meow", "1 [] a=\"M\" for Meow|");
    assert_reads("a = 'It's me'", "1 [] a=It's me|");
    assert_reads("a = hat:top = x", "1 [] a=hat:top = x|");
}

static bool copy_text(void *summary, const IniEntry *entry, Error *error) {
    return ini_entry_copy(entry, ((Summary *)summary)->text, INI_LINE_BYTES_MAX, error);
}

TEST(in_text_a_hash_starts_a_comment_only_between_spaces) {
    static const char *const lines[][2] = {
        {"a = Club #1", "Club #1"},
        {"a = #1 Club\r\n", "#1 Club"},
        {"  a: Club #1 #2 # the best", "Club #1 #2"},
        {"a = Club #1 ;the best", "Club #1"},
        {"a = Club #", "Club #"},
        {"a = Club # one", "Club"},
        {"a = Club #\tone", "Club"},
        {"a = Club #\u00a0one", "Club"},
        {"a = Club ## one", "Club"},
        {"a = C# club", "C# club"},
        {"  a = C# club; VIP", "C# club; VIP"},
        {"a = 'Club # 1' #one", "Club # 1"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Summary read = {0};
        const Document document = {"my.ini", lines[i][0], strlen(lines[i][0])};
        assert_true(ini_text_read(document, copy_text, &read, &(Error){0}));
        assert_string_equal(read.text, lines[i][1]);
    }
    assert_reads("drain = 2 #fast\n#off = 1", "1 [] drain=2|");
}

TEST(an_empty_file_or_value_is_not_an_error_of_syntax) {
    assert_reads("", "");
    assert_reads("a =\nb = \"\"", "1 [] a=|2 [] b=|");
}

TEST(a_malformed_line_is_reported_with_file_line_and_cause) {
    assert_reads("[a]\r\n\r\nwait 1", "my.ini:3: expected 'key = value' but found 'wait 1'");
    assert_reads("= 1", "my.ini:1: expected 'key = value' but found '= 1'");
    assert_reads("\n[a", "my.ini:2: a section is written [name], alone on its line: '[a'");
    assert_reads("[a] b=1", "my.ini:1: a section is written [name], alone on its line: '[a] b=1'");
    assert_reads("a=1\n;\nbad=1\nworse", "my.ini:3: the visitor says no");
}

TEST(a_line_may_hold_190_bytes_and_a_comment_any_number) {
    char text[1024];
    snprintf(text, sizeof text, "a=%0188d ;%0500d\nb=2", 0, 0);
    assert_contains(read_bytes(text, strlen(text)).text, "000|2 [] b=2|");
    snprintf(text, sizeof text, "\na=%0189d", 0);
    assert_reads(text, "my.ini:2: the line is longer than 190 bytes");
}

TEST(a_binary_or_huge_file_is_refused) {
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    static const char huge[INI_BYTES_MAX + 1];
    assert_contains(read_bytes(png, sizeof png).text, "my.ini: this is not a text file");
    assert_contains(read_bytes(huge, sizeof huge).text, "my.ini: the file is larger than");
}

TEST(any_jumble_is_read_or_refused_by_name) {
    static const char alphabet[] = "ab=:;#[]\"' \t\r\n\xc2\xa0\xff";
    uint32_t chance = 1;
    for (int i = 0; i < 20000; i++) {
        char text[12];
        for (size_t at = 0; at < sizeof text; at++) {
            chance = chance * 1664525 + 1013904223;
            text[at] = alphabet[(chance >> 16) % (sizeof alphabet - 1)];
        }
        const Summary summary = read_bytes(text, (size_t)i % sizeof text + 1);
        assert_true(!summary.text[0] || strchr(summary.text, '|') ||
                    strstr(summary.text, "my.ini:"));
    }
}

TEST(decimals_take_a_point_or_a_comma) {
    static const struct {
        const char *text;
        int64_t thousandths;
    } numbers[] = {{"0.25", 250}, {"0,25", 250}, {".5", 500},     {"2.", 2000},
                   {"+3", 3000},  {"007", 7000}, {"-1.5", -1500}, {"1.23400", 1234}};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int64_t thousandths = 0;
        assert_true(word_to_thousandths(word_of(numbers[i].text), &thousandths));
        assert_int_equal(thousandths, numbers[i].thousandths);
    }
}

TEST(what_is_not_plainly_a_number_is_refused) {
    static const char *const texts[] = {"",
                                        ".",
                                        "-",
                                        "1e3",
                                        "0x10",
                                        "1.2.3",
                                        "1 000",
                                        "1, 5",
                                        "- 1",
                                        "--1",
                                        "1.2345",
                                        "25%",
                                        "99999999999999999"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int64_t thousandths = 0;
        assert_false(word_to_thousandths(word_of(texts[i]), &thousandths));
    }
}

TEST(an_unsigned_number_may_fill_64_bits_and_no_more) {
    uint64_t number = 0;
    assert_true(word_to_unsigned(word_of("18446744073709551615"), &number));
    assert_int_equal(number, UINT64_MAX);
    assert_false(word_to_unsigned(word_of("18446744073709551616"), &number));
    assert_false(word_to_unsigned(word_of("-1"), &number));
    assert_false(word_to_unsigned(word_of(""), &number));
}

enum { SEED, LOG, JSON, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    [SEED] = {"--seed", "N", "deal from this seed"},
    [LOG] = {"--log", "FILE", "write the event log"},
    [JSON] = {"--json", NULL, "print JSON"},
};

TEST(an_option_takes_its_value_after_a_space_or_an_equals_sign) {
    char *const arguments[] = {"--seed=1=2", "--log", "-", "--json", NULL};
    const char *values[OPTION_COUNT];
    Error error;
    assert_succeeds(command_line_read(arguments, options, OPTION_COUNT, values, NULL, &error),
                    error);
    assert_string_equal(values[SEED], "1=2");
    assert_string_equal(values[LOG], "-");
    assert_string_equal(values[JSON], "");
}

TEST(an_option_left_out_is_null_and_one_given_twice_keeps_its_last_value) {
    char *const arguments[] = {"--seed", "1", "--seed", "2", NULL};
    const char *values[OPTION_COUNT] = {"stale", "stale", "stale"};
    Error error;
    assert_succeeds(command_line_read(arguments, options, OPTION_COUNT, values, NULL, &error),
                    error);
    assert_string_equal(values[SEED], "2");
    assert_null(values[LOG]);
    assert_null(values[JSON]);
}

TEST(bad_usage_names_the_option) {
    static const struct {
        char *arguments[3];
        const char *reason;
    } usages[] = {
        {{"--see"}, "unknown option '--see'"},
        {{"--js=1"}, "unknown option '--js=1'"},
        {{"-s"}, "unknown option '-s'"},
        {{"--", "--json"}, "unknown option '--json'"},
        {{"--seeds=1"}, "unknown option '--seeds=1'"},
        {{"--json", "yes"}, "unknown option 'yes'"},
        {{"--json=yes"}, "--json takes no value"},
        {{"--seed"}, "--seed needs a value: --seed N"},
        {{"--seed="}, "--seed needs a value"},
        {{"--log", ""}, "--log needs a value"},
        {{"--log", "--json"}, "--log needs a value: --log FILE"},
    };
    for (int i = 0; i < COUNT_OF(usages); i++) {
        const char *values[OPTION_COUNT];
        Error error;
        assert_fails_with(
            command_line_read(usages[i].arguments, options, OPTION_COUNT, values, NULL, &error),
            error, usages[i].reason);
    }
}

TEST(the_help_lists_each_option_in_columns) {
    char text[256] = {0};
    FILE *stream = fmemopen(text, sizeof text, "w");
    command_line_print_help(stream, options, OPTION_COUNT);
    fclose(stream);
    assert_string_equal(text, "  --seed N             deal from this seed\n"
                              "  --log FILE           write the event log\n"
                              "  --json               print JSON\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ini_reads_the_same_however_it_is_typed_or_saved),
        cmocka_unit_test(text_is_read_as_its_mark_says_and_nothing_is_guessed),
        cmocka_unit_test(punctuation_in_a_value_is_not_taken_for_a_comment),
        cmocka_unit_test(in_text_a_hash_starts_a_comment_only_between_spaces),
        cmocka_unit_test(an_empty_file_or_value_is_not_an_error_of_syntax),
        cmocka_unit_test(a_malformed_line_is_reported_with_file_line_and_cause),
        cmocka_unit_test(a_line_may_hold_190_bytes_and_a_comment_any_number),
        cmocka_unit_test(a_binary_or_huge_file_is_refused),
        cmocka_unit_test(any_jumble_is_read_or_refused_by_name),
        cmocka_unit_test(decimals_take_a_point_or_a_comma),
        cmocka_unit_test(what_is_not_plainly_a_number_is_refused),
        cmocka_unit_test(an_unsigned_number_may_fill_64_bits_and_no_more),
        cmocka_unit_test(an_option_takes_its_value_after_a_space_or_an_equals_sign),
        cmocka_unit_test(an_option_left_out_is_null_and_one_given_twice_keeps_its_last_value),
        cmocka_unit_test(bad_usage_names_the_option),
        cmocka_unit_test(the_help_lists_each_option_in_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
