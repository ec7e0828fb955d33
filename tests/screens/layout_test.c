// On every screen, no text leaves its panel or the stage, or lies on other text, in the language
// that is the argument. The linker puts the functions below in the way of the drawing, to note
// where everything goes.
#include "content/mixer.h"
#include "residencies.h"
#include "view/panel.h"
#include "view/run_view.h"

#include <regex.h>

enum { MARKS_MAX = 2000, CARD_HEIGHT_MIN = 160, OPTION_PAGES = 5 };

// A line of text, or with no words a filled panel.
typedef struct {
    Box box;
    Phrase words;
} Mark;

static Mark marks[MARKS_MAX]; // in the order of drawing
static int mark_count;
static Sprite latest_line;
static Phrase latest_words;
static LanguageCode language;
static int faults;

__typeof__(fonts_line) note_line __asm__("__wrap_fonts_line");
__typeof__(fonts_line) real_line __asm__("__real_fonts_line");
__typeof__(sprite_draw) note_sprite __asm__("__wrap_sprite_draw");
__typeof__(panel_draw) note_panel __asm__("__wrap_panel_draw");
__typeof__(renderer_end) skip_painting __asm__("__wrap_renderer_end");
__typeof__(run_view_draw) skip_run __asm__("__wrap_run_view_draw");
__typeof__(run_view_draw) real_run __asm__("__real_run_view_draw");

static void mark(const Canvas *canvas, Box box, Phrase words) {
    assert_true(mark_count < MARKS_MAX);
    marks[mark_count++] = (Mark){box_moved(box, canvas->shift.x, canvas->shift.y), words};
}

Sprite note_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text) {
    SDL_strlcpy(latest_words.text, text, sizeof latest_words.text);
    return latest_line = real_line(fonts, renderer, style, text);
}

void note_sprite(Canvas *canvas, Sprite sprite, Point anchor) {
    if (sprite.texture && sprite.texture == latest_line.texture) {
        mark(canvas, box_moved(sprite_box(sprite), anchor.x, anchor.y), latest_words);
    }
    latest_line.texture = NULL;
}

void note_panel(Canvas *canvas, Box box, PanelStyle style) {
    if (style.fill != NO_COLOUR) {
        mark(canvas, box, (Phrase){""});
    }
}

void skip_painting(Renderer *renderer) {
    (void)renderer;
}

// A run that is behind a screen is no part of its layout.
void skip_run(const RunView *view, Canvas *canvas, Box box, const Scene *scene, const Run *run,
              Showing showing) {
    real_run(view, canvas, box, scene, run, showing);
    mark_count = strcmp(rig_screen(rig), "play") == 0 ? mark_count : 0;
}

static bool is_panel(int index) {
    return marks[index].words.text[0] == '\0';
}

static bool meet(Box one, Box other) {
    return SDL_HasIntersectionF(&one, &other);
}

static bool lies_within(Box inner, Box outer) {
    return box_holds(outer, (Point){inner.x, inner.y}) &&
           box_holds(outer, (Point){inner.x + inner.w, inner.y + inner.h});
}

// A card may be laid over it, as a sheet is over the title's menu.
static bool is_text_in_sight(int index) {
    bool seen = !is_panel(index);
    for (int i = index + 1; seen && i < mark_count; i++) {
        seen = !is_panel(i) || marks[i].box.h < CARD_HEIGHT_MIN ||
               !meet(marks[i].box, marks[index].box);
    }
    return seen;
}

static Box panel_under(int index) {
    for (int i = index - 1; i >= 0; i--) {
        if (is_panel(i) && box_holds(marks[i].box, box_centre(marks[index].box))) {
            return marks[i].box;
        }
    }
    return (Box){0, 0, STAGE_WIDTH, STAGE_HEIGHT};
}

static bool is_pseudo(void) {
    return strcmp(language.text, "pseudo") == 0;
}

// A card's quip may have dots of its own. The pseudo-language is longer than any need be.
static bool is_cut_short(const char *text) {
    const Deck *deck = &rig->data.deck;
    bool cut = !is_pseudo() && strlen(text) >= 3 && strcmp(text + strlen(text) - 3, "...") == 0;
    for (int i = 0; cut && i < deck->count; i++) {
        cut = !strstr(deck->cards[i].quip, text);
    }
    return cut;
}

static bool matches(const char *text, const char *pattern) {
    regex_t expression;
    assert_int_equal(regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const bool found = regexec(&expression, text, 0, NULL, 0) == 0;
    regfree(&expression);
    return found;
}

// The pseudo-language has no plain vowels. Names, keys, files and this test's own words keep
// theirs.
static bool is_unmarked(const char *text) {
    return is_pseudo() && matches(text, "[a-z][aeiou]|[aeiou][a-z]") &&
           !matches(text,
                    "Velvet|Sans|SDL|zlib|Tab|Num|Language|pseudo|Wilhelm|Robert|Unready|^own$|/|"
                    "\\.(ini|replay|png)");
}

static void fault(int index, const char *what, const char *other) {
    print_error("%s: \"%s\" %s%s\n", rig_screen(rig), marks[index].words.text, what, other);
    faults++;
}

static void check(const char *screen) {
    mark_count = 0;
    rig_wait(rig, 0.6);
    assert_screen(screen);
    rig->app.ui.message_left = 0;
    scene_hush(&rig->app.ui.scene);
    mark_count = 0;
    rig_draw(rig);
    int lines = 0;
    for (int i = 0; i < mark_count; i++) {
        if (!is_text_in_sight(i)) {
            continue;
        }
        lines++;
        if (!lies_within(marks[i].box, box_grown(panel_under(i), 1))) {
            fault(i, "leaves its panel", "");
        }
        if (is_unmarked(marks[i].words.text)) {
            fault(i, "is not translated", "");
        }
        if (is_cut_short(marks[i].words.text)) {
            fault(i, "is cut short", "");
        }
        // The pseudo-language's accents reach into the line above.
        for (int j = 0; j < i && !is_pseudo(); j++) {
            // The meter's words are drawn in two colours, on either side of its level.
            if (meet(box_grown(marks[i].box, -1), marks[j].box) && is_text_in_sight(j) &&
                !SDL_FRectEquals(&marks[i].box, &marks[j].box)) {
                fault(i, "lies on ", marks[j].words.text);
            }
        }
    }
    assert_true(lines > 0);
}

// Each state that the button steps through.
static void check_each(const char *screen, Button button, int count) {
    for (int i = 0; i < count; i++) {
        check(screen);
        rig_press(rig, button);
    }
}

static void check_grid(const char *screen, int columns, int count) {
    for (int first = 0; first < count; first += columns) {
        check_each(screen, BUTTON_RIGHT, columns);
        for (int i = 1; i < columns; i++) {
            rig_press(rig, BUTTON_LEFT);
        }
        rig_press(rig, BUTTON_DOWN);
    }
}

static void play_to_the_end(int wrong_every) {
    for (int call = 1; strcmp(rig_screen(rig), "play") == 0; call++) {
        rig_call(rig, call % wrong_every != 0);
    }
    rig_wait(rig, 2.5);
}

static void check_options(void) {
    rig_choose(rig, ITEM_OPTIONS);
    for (int page = 0; page < OPTION_PAGES; page++) {
        check_each("options", BUTTON_DOWN, 7);
        rig_press(rig, BUTTON_AGAIN);
    }
    rig_choose(rig, ITEM_OPTIONS);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    check("controls");
    rig_press(rig, BUTTON_CONFIRM);
    check("controls");
    rig_choose(rig, ITEM_OPTIONS);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    check_each("shared keyboard", BUTTON_CONFIRM, 2);
}

static void check_tutorial(const Mode *mode) {
    const int lessons = game_data_tutorial(&rig->data, mode->course)->lessons.script.count;
    rig_go(rig, (Route){TO_TUTORIAL, .plan.mode = mode});
    for (int i = 0; i < lessons; i++) {
        check("tutorial");
        while (rig->run.state.tips.aloft > 0) {
            rig_press(rig, BUTTON_CATCH);
        }
        rig_press(rig, rig_cat_is_vip(rig) ? BUTTON_LET_IN : BUTTON_TURN_AWAY);
    }
    check("tutorial");
    assert_int_equal(rig->run.state.calls, lessons);
    rig_press(rig, BUTTON_CONFIRM);
}

static void check_results(void) {
    for (int run = 0; run < TABLE_PLACES; run++) {
        start_run((Plan){&classic_mode, .seed = 1});
        score_at_least(1500 + 300 * run);
        play_to_the_end(1);
        check("initials");
        rig_press(rig, BUTTON_CONFIRM);
    }
    check("high scores");
    rig_press(rig, BUTTON_BACK);
    check("game over");
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    check("replay");
    rig_choose(rig, ITEM_SCORES);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    check("run report");
    rig_go(rig, (Route){TO_SHARE, .path = scratch_path("replays/last.replay")});
    for (int item = 0; item < 4; item++) {
        check("share");
        rig_press(rig, BUTTON_CONFIRM);
        check_each("share", BUTTON_DOWN, 1);
    }
    rig_choose(rig, ITEM_CHALLENGE);
    check_each("challenge", BUTTON_CONFIRM, 2);
    type_text("WWWWWWWWWWWWWWWWWWWWWWWW");
    check_each("challenge", BUTTON_CONFIRM, 2);
    rig_choose(rig, ITEM_HISTORY);
    check_each("history", BUTTON_RIGHT, 2);
    rig_choose(rig, ITEM_SCORES);
    check_each("high scores", BUTTON_RIGHT, 8);
    rig_choose(rig, ITEM_AWARDS);
    check_grid("awards", 10, rig->data.awards.count);
    for (int signed_in = 0; signed_in < 2; signed_in++) {
        rig_choose(rig, ITEM_AWARDS);
        rig_press(rig, BUTTON_AGAIN);
        check_grid("guest book", 8, rig->data.guests.count);
        for (int i = 0; i < rig->data.guests.count; i++) {
            award_bests_raise(&rig->saves.progress.awards, rig->data.guests.items[i].key, 1);
        }
    }
    rig_choose(rig, ITEM_AWARDS);
    rig_press(rig, BUTTON_CONFIRM);
    check_grid("dressing room", 10, 10 * DRESS_KINDS);
}

static void check_lobbies(void) {
    rig_go(rig, (Route){.to = TO_TITLE});
    check("title");
    rig_choose(rig, ITEM_CLASSIC);
    check("difficulty");
    rig_choose(rig, ITEM_HELP);
    check("how to play");
    rig_choose(rig, ITEM_CREDITS);
    check("credits");
    rig_go(rig, (Route){.to = TO_MIXER});
    for (int dial = 0; dial < MIXER_DIALS; dial++) {
        check_each("mixer", BUTTON_LEFT, 2);
        rig_press(rig, BUTTON_DOWN);
    }
    rig_press(rig, BUTTON_RIGHT);
    check("naming");
    open_mode(&practice_mode);
    check("practice");
    open_mode(&after_hours_mode);
    check("after hours");
    open_mode(&house_mode);
    check_each("house rules", BUTTON_DOWN, 6);
    rig_press(rig, BUTTON_CONFIRM);
    rig_cat_is_vip(rig);
    score_at_least(1);
    play_to_the_end(1);
    rig_press(rig, BUTTON_CONFIRM);
    check("high scores"); // with no rival's long name to make room for the mark on a new run
    open_mode(&daily_mode);
    check("daily");
    start_run((Plan){.mode = &daily_mode});
    score_at_least(1);
    rig_press(rig, BUTTON_PAUSE);
    check("pause");
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    check("question");
    rig_launch(rig, scratch_folder());
    check("title");
    open_mode(&daily_mode);
    check("daily");
    rig_press(rig, BUTTON_CONFIRM);
    play_to_the_end(1);
    check("initials");
    open_mode(&daily_mode);
    check_each("daily", BUTTON_AGAIN, 2);
    check_each("daily", BUTTON_UP, 2);
}

static void check_play(void) {
    const Mode *const modes[] = {&classic_mode, &after_hours_mode, &practice_mode, &residency_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        start_run((Plan){modes[i], DIFFICULTY_NORMAL, .level = modes[i] == &residency_mode,
                         .seeded = true, .seed = 1});
        for (int call = 1; call <= 12; call++) {
            assert_true(rig_call(rig, call % 6 != 0));
            check("play");
        }
    }
}

static void check_long_game_under_way(void) {
    start_run((Plan){.mode = &classic_mode});
    while (rig->run.state.tick <= 60 * TICK_RATE) {
        assert_true(rig_call(rig, true));
    }
    rig_choose(rig, ITEM_CLASSIC);
    rig_press(rig, BUTTON_CONFIRM);
    check("question");
}

static void check_nights(void) {
    open_mode(&tour_mode);
    check_each("tour", BUTTON_RIGHT, NIGHTS_A_VENUE + 1);
    for (int night = 0; night < NIGHTS; night++) {
        rig_go(rig, (Route){TO_BRIEFING, .plan = {&tour_mode, .night = night}});
        check("briefing");
    }
    open_mode(&marathon_mode);
    check("briefing");
    const Mode *const modes[] = {&tour_mode, &marathon_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        start_run((Plan){.mode = modes[i]});
        play_to_the_end(INT32_MAX);
        check("night report");
    }
    open_mode(&marathon_mode);
    check("briefing");
    start_run((Plan){.mode = &tour_mode});
    play_to_the_end(1);
    check("night report");
    for (int night = NIGHTS_A_VENUE - 1; night < NIGHTS; night += NIGHTS_A_VENUE) {
        start_run((Plan){&tour_mode, .night = night});
        while (rig->run.state.night.guests < night_quota(&rig->run.setup.rules)) {
            assert_true(rig_call(rig, true));
        }
        rig_wait(rig, 2);
        check("play");
        play_to_the_end(INT32_MAX);
        check("performance");
    }
    rig_go(rig, (Route){.to = TO_ENDING});
    check_each("ending", BUTTON_CONFIRM, rig->data.tour.outline.ending.count + 1);
}

static void check_residency_lobby(void) {
    rig_choose(rig, ITEM_RESIDENCY);
    check("residency");
    rig_press(rig, BUTTON_UP);
    if (unfinished_of_mode(&rig->saves.games, &residency_mode, DIFFICULTY_COUNT)) {
        rig_press(rig, BUTTON_DOWN);
    }
    check_each("residency", BUTTON_RIGHT, 4);
    rig_press(rig, BUTTON_DOWN);
    check_each("residency", BUTTON_RIGHT, LEVELS);
    rig_press(rig, BUTTON_DOWN);
    check("residency");
    rig_press(rig, BUTTON_CONFIRM);
    check("scrapbook");
}

// Every card, manager and level, and a full table of the widest rows.
static void earn_everything(void) {
    const Deck *deck = &rig->data.deck;
    RecordChange book = {.kind = CHANGE_SCRAPBOOK};
    RecordChange awards = {.kind = CHANGE_AWARDS};
    for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
        scrapbook_paste(&book.scrapbook, &(Clipping){card->id, INT64_MAX, level_bit(LEVELS)});
        award_bests_raise(&awards.awards, card->award.text, INT64_MAX);
    }
    save_queue_change(&rig->saves, book);
    save_queue_change(&rig->saves, awards);
    for (int place = 0; place < TABLE_PLACES; place++) {
        RunRecord run = {
            {"residency-5"},
            .entry = {
                place + 1, {"WWW"}, 999999999 - place, .night = RESIDENCY_NIGHTS_MAX, .won = true}};
        for (int i = 0; i < STAFF_SLOTS; i++) {
            run.entry.staff[i] = deck->cards[place * STAFF_SLOTS + i].id;
        }
        save_queue_change(&rig->saves, (RecordChange){CHANGE_ADD_RUN, .run = run});
    }
}

static void check_residency_menus(void) {
    static const char own_cards[] = "[rules]\nbased_on = residency\n[staff bob]\n"
                                    "name = Robert the Unready\nprice = 3\nadd = 5\n";
    check_residency_lobby();
    play_residency((Plan){.level = 1}, 1);
    earn_everything();
    rig_go(rig, (Route){.to = TO_TITLE});
    check("title");
    check_residency_lobby();
    check_each("scrapbook", BUTTON_RIGHT, scrapbook_count(&(Scrapbook){0}, &rig->data.deck).all);
    rig_go(rig, (Route){TO_SCORES, .id = 1, .table = {"residency-5"}});
    check_each("high scores", BUTTON_DOWN, TABLE_PLACES + 1);
    rig_go(rig, (Route){TO_HISTORY, .table = {"residency-5"}});
    check("history");
    scratch_write("own.ini", own_cards, strlen(own_cards));
    drop(scratch_path("own.ini").text);
    check("house rules");
}

static void check_office(void) {
    rig_go(rig, (Route){.to = TO_RESULTS});
    rig_wait(rig, 2);
    rig_draw(rig);
    rig_wait(rig, 3);
    check("rent day");
    rig_press(rig, BUTTON_CONFIRM);
    rig_draw(rig);
    check_each("office", BUTTON_RIGHT, OFFERS + 4);
    rig_press(rig, BUTTON_DOWN);
    check_each("office", BUTTON_RIGHT, HAND_TWIST);
    rig_press(rig, BUTTON_DOWN);
    check("office");
}

// Each card in turn is the one on offer, with the sofa full.
static void check_every_offer(void) {
    Playthrough *playthrough = &rig->app.game.display.runner.playthrough;
    Residency *residency = &playthrough->residency;
    for (int card = 0; holdings_have_room(&residency->holdings, CARD_STAFF); card++) {
        holdings_add(&residency->holdings, &playthrough->setup, card);
    }
    for (int card = 0; card < rig->data.deck.count; card++) {
        const CardKind kind = rig->data.deck.cards[card].kind;
        if (kind == CARD_STAFF || kind == CARD_TWIST || kind == CARD_SATURDAY) {
            *(kind == CARD_STAFF   ? &residency->offers[OFFER_STAFF]
              : kind == CARD_TWIST ? &residency->twist
                                   : &residency->saturday) = card;
            rig_go(rig, (Route){TO_CONTINUE, .id = rig->app.game.id});
            check("office");
        }
    }
}

static void check_residency(void) {
    const RentRules shipped_rent =
        rig->data.rules[mode_index(&residency_mode)][DIFFICULTY_NORMAL].rent;
    ease_the_rent(2);
    play_residency((Plan){.level = LEVELS, .seeded = true, .seed = 1}, 1);
    check_office();
    shop_and_go_on();
    play_a_night();
    check_office();
    check_every_offer();
    rig_press(rig, BUTTON_BACK);
    check("office menu");
    assert_true(live_game_choose(&rig->app.game, (Choice){CHOICE_RETIRE, 0}));
    rig_go(rig, (Route){.to = TO_LAST_WORD});
    check("game over");
    rig->data.rules[mode_index(&residency_mode)][DIFFICULTY_NORMAL].rent = shipped_rent;
}

static void check_profiles(void) {
    rig_go(rig, (Route){.to = TO_TITLE});
    rig_wait(rig, 1);
    rig_press(rig, BUTTON_AGAIN);
    for (int i = 1; i <= PROFILES_MAX; i++) {
        check("profiles");
        rig_press(rig, BUTTON_DOWN);
        rig_press(rig, BUTTON_DOWN);
        rig_press(rig, BUTTON_CONFIRM);
        type_text((char[]){'W', 'i', 'l', 'h', 'e', 'l', 'm', ' ', (char)('0' + i), '\0'});
        check("profile editor");
        rig_press(rig, BUTTON_CONFIRM);
    }
    check("profile editor"); // which has no room for another
}

static void check_two_players(const Mode *mode) {
    open_mode(mode);
    check("couch");
    rig_press_with(rig, SIDES_ON_KEYBOARD.of[0], BUTTON_CONFIRM);
    for (int row = 0; row < 4; row++) {
        check("couch");
        rig_press_as(rig, 0, BUTTON_DOWN);
    }
    rig_press_with(rig, (Grip){GRIP_PAD, DEVICE_PLAYSTATION, .pad = 1}, BUTTON_CONFIRM);
    rig_press_as(rig, 0, BUTTON_CONFIRM);
    while (strcmp(rig_screen(rig), "couch") == 0) {
        check("couch");
        rig_press_as(rig, 1, BUTTON_CONFIRM);
    }
    for (int call = 0; call < 14; call++) {
        assert_true(rig_answer(rig, call % 2, true));
    }
    check("play");
    rig_press(rig, BUTTON_PAUSE);
    check("pause");
    rig_give(rig, (Input){INPUT_PAD_LOST, .pad = 1});
    check("pause");
    rig_press_with(rig, SIDES_ON_KEYBOARD.of[1], BUTTON_CONFIRM);
    rig_press(rig, BUTTON_PAUSE);
    rig_wait(rig, 2);
    while (live_game_playthrough(&rig->app.game)->phase != PHASE_OVER) {
        lose_round(0);
    }
    check(mode->has_two_doors ? "match report" : "initials");
    rig_go(rig,
           (Route){TO_SCORES, .id = rig->app.game.id, .table = live_game_table(&rig->app.game)});
    check("high scores");
}

static void check_on_a_page(void) {
    rig->app.ui.on_a_page = rig->canvas.touched = true;
    rig_go(rig, (Route){.to = TO_TITLE});
    check("title");
    check_options();
    rig_go(rig, (Route){TO_SHARE, .path = scratch_path("replays/last.replay")});
    check_each("share", BUTTON_CONFIRM, 2);
    rig_choose(rig, ITEM_CHALLENGE);
    check("challenge");
    open_mode(&house_mode);
    check("house rules");
    drop(scratch_path("records.db").text);
    check("question");
    rig->app.ui.on_a_page = rig->canvas.touched = false;
}

static void check_every_screen(bool large_text) {
    rig->launch_settings.accessibility.large_text = rig->settings.accessibility.large_text =
        large_text;
    rig->launch_settings.display.language = rig->settings.display.language = language;
    faults = 0;
    check_options();
    check_tutorial(&classic_mode);
    check_tutorial(&after_hours_mode);
    check_results();
    check_on_a_page();
    check_lobbies();
    check_play();
    check_long_game_under_way();
    check_nights();
    check_residency_menus();
    check_residency();
    check_profiles();
    check_two_players(&versus_mode);
    check_two_players(&co_op_mode);
    rig_go(rig, (Route){TO_SCORES, .id = 1, .table = {"residency-5"}});
    check("high scores");
    assert_string_equal(language_code(), language.text);
    assert_int_equal(faults, 0);
}

TEST(all_text_fits_whole) {
    check_every_screen(false);
}

TEST(all_larger_text_fits_whole) {
    check_every_screen(true);
}

int main(int count, char **arguments) {
    SDL_strlcpy(language.text, count > 1 ? arguments[1] : "en", sizeof language.text);
    const struct CMUnitTest tests[] = {
        GAME_TEST(all_text_fits_whole),
        GAME_TEST(all_larger_text_fits_whole),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH, STAGE_HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
