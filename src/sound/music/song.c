#include "song.h"

#include "content/field_text.h"
#include "content/ini_values.h"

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

static SongSection *find_section(Song *song, Word name) {
    for (int i = 0; i < song->section_count; i++) {
        if (word_is(name, song->sections[i].name)) {
            return &song->sections[i];
        }
    }
    return NULL;
}

static bool refuse_unknown(const char *kind, Word name, Error *error) {
    return error_set(error, "no %s '%.*s' is given above", kind, (int)name.length, name.start);
}

static bool read_chord(Song *song, const IniEntry *entry, Error *error) {
    if (find_chord(song, word_of(entry->key))) {
        return error_set(error, "the chord '%s' is given twice", entry->key);
    }
    if (!room_check(song->chord_count, CHORDS_MAX, "chords", error)) {
        return false;
    }
    Chord *chord = &song->chords[song->chord_count++];
    return name_copy(word_of(entry->key), chord->name, error) &&
           pitches_read(&chord->pitches, entry->value, error);
}

static bool read_part(Reading *reading, Stem stem, Word name, const IniEntry *entry, Error *error) {
    Song *song = reading->song;
    Part *part = find_part(song, name);
    if (!part) {
        if (!room_check(song->part_count, PARTS_MAX, "parts", error)) {
            return false;
        }
        part = &song->parts[song->part_count++];
        part->stem = stem;
    }
    if (part->stem != stem) {
        return error_set(error, "another stem has a part called '%s'", part->name);
    }
    return name_copy(name, part->name, error) &&
           tracks_read(&part->tracks, entry, reading->instruments, BARS_FULL, error);
}

static bool read_bar_of_chords(Song *song, SongSection *section, Word bar, Error *error) {
    const Chord *chords[BAR_BEATS];
    int count = 0;
    Word name;
    while (count < BAR_BEATS && word_split(&bar, " \t", &name)) {
        chords[count] = find_chord(song, name);
        if (!chords[count++]) {
            return refuse_unknown("chord", name, error);
        }
    }
    if (count == 0 || BAR_BEATS % count != 0 || bar.length > 0) {
        return error_set(error, "a bar holds one, two or four chords");
    }
    if (!room_check(section->bars, BARS_MAX, "bars in a section", error)) {
        return false;
    }
    for (int beat = 0; beat < BAR_BEATS; beat++) {
        section->chords[section->bars * BAR_BEATS + beat] = chords[beat * count / BAR_BEATS];
    }
    section->bars++;
    return true;
}

static bool add_part(Song *song, SongSection *section, Word name, Error *error) {
    const Part *part = find_part(song, name);
    if (!part) {
        return refuse_unknown("part", name, error);
    }
    for (int i = 0; i < part->tracks.count; i++) {
        const Track *track = &part->tracks.items[i];
        if (section->bars == 0 || section->bars % track->bars != 0) {
            return error_set(error, "%d bars of %s in '%s' do not fit the %d of chords above",
                             track->bars, track->instrument->name, part->name, section->bars);
        }
    }
    if (!room_check(section->part_count, SECTION_PARTS_MAX, "parts in a section", error)) {
        return false;
    }
    section->parts[section->part_count++] = part;
    return true;
}

static bool read_section(Song *song, Word name, const IniEntry *entry, Error *error) {
    SongSection *section = find_section(song, name);
    if (!section) {
        if (!room_check(song->section_count, SECTIONS_MAX, "sections", error)) {
            return false;
        }
        section = &song->sections[song->section_count++];
    }
    const bool chords = strcmp(entry->key, "chords") == 0;
    if (!chords && strcmp(entry->key, "parts") != 0) {
        return error_set(error, "a section has chords and parts, not '%s'", entry->key);
    }
    bool good = name_copy(name, section->name, error);
    Word rest = word_of(entry->value);
    Word piece;
    while (good && word_split(&rest, chords ? "|" : " \t", &piece)) {
        good = chords ? read_bar_of_chords(song, section, piece, error)
                      : add_part(song, section, piece, error);
    }
    return good;
}

static bool read_form(Song *song, const IniEntry *entry, Error *error) {
    if (strcmp(entry->key, "sections") != 0) {
        return error_set(error, "the form has sections, not '%s'", entry->key);
    }
    Word rest = word_of(entry->value);
    Word name;
    while (word_split(&rest, " \t", &name)) {
        const SongSection *section = find_section(song, name);
        if (!section) {
            return refuse_unknown("section", name, error);
        }
        if (section->part_count == 0) {
            return error_set(error, "the section '%s' has no parts", section->name);
        }
        if (!room_check(song->form_count, FORM_MAX, "sections in the form", error)) {
            return false;
        }
        song->form[song->form_count++] = section;
    }
    return true;
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    static const char *const stems[STEM_COUNT] = {"drums", "bass", "chords", "lead"};
    Reading *reading = context;
    Song *song = reading->song;
    Word name = word_of(entry->section);
    if (word_is(name, "tune")) {
        return strcmp(entry->key, "scale") == 0
                   ? pitches_read(&song->scale, entry->value, error)
                   : field_reader_visit(&reading->fields, entry, error);
    }
    if (word_is(name, "voicings")) {
        return read_chord(song, entry, error);
    }
    if (word_is(name, "form")) {
        return read_form(song, entry, error);
    }
    Word kind = name;
    word_split(&name, " \t", &kind);
    if (word_is(kind, "section")) {
        return read_section(song, name, entry, error);
    }
    const int stem = choice_find(kind, stems, STEM_COUNT);
    return stem >= 0 ? read_part(reading, (Stem)stem, name, entry, error)
                     : error_set(error, "unknown heading [%s]", entry->section);
}

bool song_read(Song *song, Document document, const Instruments *instruments, Error *error) {
    Reading reading = {song, instruments, {.table = {fields, COUNT_OF(fields)}, .values = song}};
    fields_set_neutral(reading.fields.table, song);
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    if (song->scale.count == 0) {
        return error_set(error, "%s: [tune] needs a scale", document.name);
    }
    return song->form_count > 0 || error_set(error, "%s: [form] needs sections", document.name);
}

typedef struct {
    const SongSection *section;
    int step; // from the section's start
} Place;

static Place place_of(const Song *song, int step) {
    const SongSection *const *section = song->form;
    while (step >= (*section)->bars * BAR_STEPS) {
        step -= (*section++)->bars * BAR_STEPS;
    }
    return (Place){*section, step};
}

int song_steps(const Song *song) {
    int bars = 0;
    for (int i = 0; i < song->form_count; i++) {
        bars += song->form[i]->bars;
    }
    return bars * BAR_STEPS;
}

float song_step_seconds(const Song *song) {
    return 60 / (float)(song->tempo * BEAT_STEPS);
}

Stem song_top_stem(const Song *song, Zone zone) {
    return song->follows_zone ? (Stem)int_max((int)zone - ZONE_1X, STEM_DRUMS) : STEM_LEAD;
}

const Chord *song_chord(const Song *song, int step) {
    const Place place = place_of(song, step);
    return place.section->chords[place.step / BEAT_STEPS];
}

int song_notes(const Song *song, int step, Stem stem, Note notes[SONG_NOTES_MAX]) {
    const Place place = place_of(song, step);
    const StepContext context = {
        .pitches = &song_chord(song, step)->pitches,
        .step_seconds = song_step_seconds(song),
    };
    int count = 0;
    for (int i = 0; i < place.section->part_count; i++) {
        const Part *part = place.section->parts[i];
        if (part->stem != stem) {
            continue;
        }
        for (int j = 0; j < part->tracks.count && count + PITCHES_MAX <= SONG_NOTES_MAX; j++) {
            count += track_notes(&part->tracks.items[j], place.step, context, &notes[count]);
        }
    }
    for (int i = 0; i < count; i++) {
        notes[i].wait = (float)(step % 2) * dsp_milli(song->swing_milli) * context.step_seconds;
    }
    return count;
}
