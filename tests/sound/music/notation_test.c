#include "recording.h"

#define HEAD "[tune]\nscale = C4 E4\nswing = 0.5\n[voicings]\nC = C4 E4 G4\n"
#define BAR "X... .... .... ...."

typedef struct {
    const char *text;
    const char *message;
} Damage;

static Document document_of(const char *text) {
    return (Document){"score.ini", text, strlen(text)};
}

PLAYLIST_TEST(notation_becomes_notes) {
    const char *text = HEAD "[lead tune]\nvibes = C5--~Eb5 4... x... ....\n"
                            "[section A]\nchords = C | C\nparts = tune\n[form]\nsections = A A\n";
    Song *song = calloc(1, sizeof *song);
    Error error;
    Note notes[SONG_NOTES_MAX];
    assert_true(song_read(song, document_of(text), &playlist->instruments, &error));
    assert_int_equal(song_steps(song), 4 * BAR_STEPS);

    assert_int_equal(song_notes(song, 3 * BAR_STEPS, STEM_LEAD, notes), 1);
    assert_int_equal(notes[0].pitch, 72);
    assert_between(notes[0].seconds, 0.33, 0.375);
    assert_int_equal(song_notes(song, 1, STEM_LEAD, notes), 0);
    assert_int_equal(song_notes(song, 0, STEM_BASS, notes), 0);

    assert_int_equal(song_notes(song, 3, STEM_LEAD, notes), 1);
    assert_int_equal(notes[0].pitch, 75);
    assert_int_equal(notes[0].slide, -3);
    assert_between(notes[0].wait, 0.062, 0.063);

    assert_int_equal(song_notes(song, 4, STEM_LEAD, notes), 1);
    assert_int_equal(notes[0].pitch, 72);
    assert_int_equal(song_notes(song, 8, STEM_LEAD, notes), 3);
    assert_int_equal(notes[2].pitch, 67);
    free(song);
}

PLAYLIST_TEST(a_damaged_tune_is_named_with_its_line_and_cause) {
    static const Damage damages[] = {
        {"", "score.ini: [tune] needs a scale"},
        {HEAD, "score.ini: [form] needs sections"},
        {"tempo = 100", "score.ini:1: unknown heading []"},
        {"[tune]\ntempo = 900", "score.ini:2: tempo must be from 70 to 180"},
        {"[tune]\nscale = C4 H4", ":2: expected a note such as F#4 but found 'H4'"},
        {"[tune]\nscale = D4 C4", ":2: each note must be higher"},
        {"[tune]\nscale = C1 C2 C3 C4 C5 C6 C7 C8", ":2: a chord or scale has at most 7"},
        {HEAD "c = C4", ":6: the chord 'c' is given twice"},
        {HEAD "[drums]\nkick = " BAR, ":7: a name of 1 to 23 bytes"},
        {HEAD "[drums a]\nkazoo = " BAR, ":7: unknown instrument 'kazoo'"},
        {HEAD "[drums a]\nkick =", ":7: kick needs at least one bar"},
        {HEAD "[drums a]\nkick = X...", ":7: the bar 'X...' has 4 steps, not 16"},
        {HEAD "[drums a]\nkick = " BAR ".", "has more than 16 steps"},
        {HEAD "[drums a]\nkick = X.?", ":7: expected a note, a digit or one of X x o - . at '?'"},
        {HEAD "[lead a]\nvibes = .-", ":7: there is no note to hold"},
        {HEAD "[lead a]\nvibes = ~C4", ":7: there is no note to slide from"},
        {HEAD "[lead a]\nvibes = " BAR "\n[bass a]\nsub = " BAR, ":9: another stem has a part"},
        {HEAD "[section A]\nchords = C | G", ":7: no chord 'G' is given above"},
        {HEAD "[section A]\nchords = C C C", ":7: a bar holds one, two or four chords"},
        {HEAD "[section A]\nchords = C|C|C|C|C|C|C|C|C", ":7: there can be at most 8 bars"},
        {HEAD "[section A]\nchords = C\nparts = b", ":8: no part 'b' is given above"},
        {HEAD "[drums a]\nkick = " BAR "|" BAR "\n[section A]\nchords = C\nparts = a",
         ":10: 2 bars of kick in 'a' do not fit"},
        {HEAD "[form]\nsections = A", ":7: no section 'A' is given above"},
        {HEAD "[section A]\nchords = C\n[form]\nsections = A", ":9: the section 'a' has no parts"},
    };
    for (int i = 0; i < COUNT_OF(damages); i++) {
        Song *song = calloc(1, sizeof *song);
        Error error;
        assert_false(song_read(song, document_of(damages[i].text), &playlist->instruments, &error));
        free(song);
        assert_contains(error.text, damages[i].message);
    }
}

TEST(a_damaged_instrument_is_named_with_its_line_and_cause) {
    static const Damage damages[] = {
        {"", "score.ini: there are no instruments"},
        {"[a]\nwave = wobble", "score.ini:2: wave is sine, saw or pulse"},
        {"[a]\nfilter = coffee", ":2: filter is none, low, band or high"},
        {"[a]\ncutof = 1", ":2: unknown key 'cutof' in [a]; the nearest is 'cutoff'"},
        {"[a]\nwith = a", ":2: with needs an instrument from above"},
        {"[a]\npan = 0\n[b]\npan = 0\n[a]\nwith = b", ":6: [a] is given twice"},
    };
    for (int i = 0; i < COUNT_OF(damages); i++) {
        Instruments instruments = {0};
        Error error;
        assert_false(instruments_read(&instruments, document_of(damages[i].text), &error));
        assert_contains(error.text, damages[i].message);
    }
}

PLAYLIST_TEST(a_damaged_effect_is_named_with_its_line_and_cause) {
    static const Damage damages[] = {
        {"[menu-move]\npip = 1", "score.ini: [menu-confirm] has nothing to play"},
        {"[purr]\npip = 1", "score.ini:2: unknown effect [purr]"},
        {"[go]\npip = 1\n[count]\npip = 1\n[go]\npip = 1", ":6: [go] is given twice"},
        {"[go]\npip = 1|1|1|1|1|1|1|1|1", ":2: pip has more than 8 bars"},
    };
    for (int i = 0; i < COUNT_OF(damages); i++) {
        Jingles jingles = {0};
        Error error;
        assert_false(
            jingles_read(&jingles, document_of(damages[i].text), &playlist->instruments, &error));
        assert_contains(error.text, damages[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notation_becomes_notes),
        cmocka_unit_test(a_damaged_tune_is_named_with_its_line_and_cause),
        cmocka_unit_test(a_damaged_instrument_is_named_with_its_line_and_cause),
        cmocka_unit_test(a_damaged_effect_is_named_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
