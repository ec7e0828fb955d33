#include "song.h"

#include "formats/field_text.h"

#include <string.h>

static const Field fields[] = {
    {"tune", "tempo", FIELD_WHOLE, offsetof(Song, tempo), 70, 180, 120},
    {"tune", "swing", FIELD_DECIMAL, offsetof(Song, swing_milli), 0, 500, 0},
    {"tune", "follows_zone", FIELD_WHOLE, offsetof(Song, follows_zone), 0, 1, 1},
};

// Every name is given before it is used, so each mistake is found on its own line.
typedef struct {
    Song *song;
    const Instruments *instruments;
    FieldReader fields;
} Reading;

static Chord *find_chord(Song *song, Word name) {
    for (int i = 0; i < song->chord_count; i++) {
        if (word_is(name, song->chords[i].name)) {
            return &song->chords[i];
        }
    }
    return NULL;
}

static Part *find_part(Song *song, Word name) {
    for (int i = 0; i < song->part_count; i++) {
        if (word_is(name, song->parts[i].name)) {
            return &song->parts[i];
        }
    }
    return NULL;
}

static Section *find_section(Song *song, Word name) {
    for (int i = 0; i < song->section_count; i++) {
        if (word_is(name, song->sections[i].name)) {
            return &song->sections[i];
        }
    }
    return NULL;
}

static bool refuse_unknown(const char *kind, Word name, Problem *problem) {
    return problem_set(problem, "no %s '%.*s' is given above", kind, (int)name.length, name.start);
}

static bool has_room(int count, int most, const char *things, Problem *problem) {
    return count < most || problem_set(problem, "there can be at most %d %s", most, things);
}

static bool read_chord(Song *song, const IniEntry *entry, Problem *problem) {
    if (find_chord(song, word_of(entry->key))) {
        return problem_set(problem, "the chord '%s' is given twice", entry->key);
    }
    if (!has_room(song->chord_count, CHORDS_MOST, "chords", problem)) {
        return false;
    }
    Chord *chord = &song->chords[song->chord_count++];
    return name_copy(word_of(entry->key), chord->name, problem) &&
           pitches_read(&chord->pitches, entry->value, problem);
}

static bool read_part(Reading *reading, Stem stem, Word name, const IniEntry *entry,
                      Problem *problem) {
    Song *song = reading->song;
    Part *part = find_part(song, name);
    if (!part) {
        if (!has_room(song->part_count, PARTS_MOST, "parts", problem)) {
            return false;
        }
        part = &song->parts[song->part_count++];
        part->stem = stem;
    }
    if (part->stem != stem) {
        return problem_set(problem, "another stem has a part called '%s'", part->name);
    }
    return name_copy(name, part->name, problem) &&
           tracks_read(&part->tracks, entry, reading->instruments, BARS_FULL, problem);
}

static bool read_bar_of_chords(Song *song, Section *section, Word bar, Problem *problem) {
    const Chord *chords[BAR_BEATS];
    int count = 0;
    Word name;
    while (count < BAR_BEATS && word_split(&bar, " \t", &name)) {
        chords[count] = find_chord(song, name);
        if (!chords[count++]) {
            return refuse_unknown("chord", name, problem);
        }
    }
    if (count == 0 || BAR_BEATS % count != 0 || bar.length > 0) {
        return problem_set(problem, "a bar holds one, two or four chords");
    }
    if (!has_room(section->bars, BARS_MOST, "bars in a section", problem)) {
        return false;
    }
    for (int beat = 0; beat < BAR_BEATS; beat++) {
        section->chords[section->bars * BAR_BEATS + beat] = chords[beat * count / BAR_BEATS];
    }
    section->bars++;
    return true;
}

static bool add_part(Song *song, Section *section, Word name, Problem *problem) {
    const Part *part = find_part(song, name);
    if (!part) {
        return refuse_unknown("part", name, problem);
    }
    for (int i = 0; i < part->tracks.count; i++) {
        const Track *track = &part->tracks.items[i];
        if (section->bars == 0 || section->bars % track->bars != 0) {
            return problem_set(problem, "%d bars of %s in '%s' do not fit the %d of chords above",
                               track->bars, track->instrument->name, part->name, section->bars);
        }
    }
    if (!has_room(section->part_count, SECTION_PARTS_MOST, "parts in a section", problem)) {
        return false;
    }
    section->parts[section->part_count++] = part;
    return true;
}

static bool read_section(Song *song, Word name, const IniEntry *entry, Problem *problem) {
    Section *section = find_section(song, name);
    if (!section) {
        if (!has_room(song->section_count, SECTIONS_MOST, "sections", problem)) {
            return false;
        }
        section = &song->sections[song->section_count++];
    }
    const bool chords = strcmp(entry->key, "chords") == 0;
    if (!chords && strcmp(entry->key, "parts") != 0) {
        return problem_set(problem, "a section has chords and parts, not '%s'", entry->key);
    }
    bool good = name_copy(name, section->name, problem);
    Word rest = word_of(entry->value);
    Word piece;
    while (good && word_split(&rest, chords ? "|" : " \t", &piece)) {
        good = chords ? read_bar_of_chords(song, section, piece, problem)
                      : add_part(song, section, piece, problem);
    }
    return good;
}

static bool read_form(Song *song, const IniEntry *entry, Problem *problem) {
    if (strcmp(entry->key, "sections") != 0) {
        return problem_set(problem, "the form has sections, not '%s'", entry->key);
    }
    Word rest = word_of(entry->value);
    Word name;
    while (word_split(&rest, " \t", &name)) {
        const Section *section = find_section(song, name);
        if (!section) {
            return refuse_unknown("section", name, problem);
        }
        if (section->part_count == 0) {
            return problem_set(problem, "the section '%s' has no parts", section->name);
        }
        if (!has_room(song->form_count, FORM_MOST, "sections in the form", problem)) {
            return false;
        }
        song->form[song->form_count++] = section;
    }
    return true;
}

static bool visit(void *context, const IniEntry *entry, Problem *problem) {
    static const char *const stems[STEM_COUNT] = {"drums", "bass", "chords", "lead"};
    Reading *reading = context;
    Song *song = reading->song;
    Word name = word_of(entry->section);
    if (word_is(name, "tune")) {
        return strcmp(entry->key, "scale") == 0
                   ? pitches_read(&song->scale, entry->value, problem)
                   : field_reader_visit(&reading->fields, entry, problem);
    }
    if (word_is(name, "voicings")) {
        return read_chord(song, entry, problem);
    }
    if (word_is(name, "form")) {
        return read_form(song, entry, problem);
    }
    Word kind = name;
    word_split(&name, " \t", &kind);
    if (word_is(kind, "section")) {
        return read_section(song, name, entry, problem);
    }
    for (int stem = 0; stem < STEM_COUNT; stem++) {
        if (word_is(kind, stems[stem])) {
            return read_part(reading, (Stem)stem, name, entry, problem);
        }
    }
    return problem_set(problem, "unknown heading [%s]", entry->section);
}

bool song_read(Song *song, Document document, const Instruments *instruments, Problem *problem) {
    Reading reading = {song, instruments, {.table = {fields, COUNT_OF(fields)}, .values = song}};
    fields_set_neutral(reading.fields.table, song);
    if (!ini_text_read(document, visit, &reading, problem)) {
        return false;
    }
    if (song->scale.count == 0) {
        return problem_set(problem, "%s: [tune] needs a scale", document.name);
    }
    return song->form_count > 0 || problem_set(problem, "%s: [form] needs sections", document.name);
}
