// The game in another language: choosing it, its letters and line breaks, and an input method.
#include "playing.h"

static void speak(LanguageCode code) {
    rig->settings.display.language = code;
    rig_wait(rig, 0.1);
}

static Canvas *canvas(void) {
    rig_draw(rig);
    return rig->app.ui.canvas;
}

TEST(the_language_follows_the_system_until_options_changes_it_at_once) {
    rig->app.system_language = (LanguageCode){"fr_CA"};
    speak((LanguageCode){"auto"});
    assert_string_equal(language_code(), "fr");
    rig_choose(rig, ITEM_OPTIONS);
    rig_press(rig, BUTTON_UP);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        rig_press(rig, BUTTON_RIGHT);
        rig_wait(rig, 0.1);
        assert_string_equal(language_code(), languages[i].code);
        assert_string_equal(rig->settings.display.language.text, languages[i].code);
    }
}

TEST(a_language_with_no_catalogue_is_english_with_a_message) {
    speak((LanguageCode){"sv"});
    assert_string_equal(language_code(), "en");
    assert_true(rig->app.ui.message_left > 0);
}

TEST(japanese_breaks_between_characters_but_never_before_a_stop) {
    const char *text = "猫は液体。箱に入る。魚を食べる。また寝る。";
    const TextStyle style = text_plain(TEXT_BODY, WHITE, ALIGN_LEFT);
    speak((LanguageCode){"ja"});
    for (int width = 150; width < 300; width += 7) {
        const Paragraph paragraph =
            paragraph_make(canvas(), style, phrase("%s", text), (float)width);
        Phrase whole = {""};
        assert_true(paragraph.count > 1 && paragraph.width <= (float)width);
        for (int i = 0; i < paragraph.count; i++) {
            assert_int_not_equal(strncmp(paragraph.lines[i].text, "。", strlen("。")), 0);
            SDL_strlcat(whole.text, paragraph.lines[i].text, sizeof whole.text);
        }
        assert_string_equal(whole.text, text);
    }
}

// Letters that no font has are all drawn as one box.
TEST(letters_that_the_game_s_fonts_lack_come_from_the_system) {
    const TextStyle style = text_left(TEXT_GIANT, WHITE);
    assert_true(text_width(canvas(), style, phrase("%s", "ששש")) >
                text_width(canvas(), style, phrase("%s", "ווו")));
}

TEST(the_keys_of_an_input_method_do_not_reach_the_menu) {
    rig_go(rig, (Route){.to = TO_TITLE});
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    rig_give(rig, (Input){INPUT_COMPOSING, .text = "たま"});
    rig_give(rig, (Input){INPUT_PRESS, .buttons = BUTTON_BACK, .pad = NO_PAD});
    assert_screen("profile editor");
    type_text("玉");
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM);
    assert_string_equal(save_queue_profile(&rig->saves)->name.text, "玉");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_language_follows_the_system_until_options_changes_it_at_once),
        GAME_TEST(a_language_with_no_catalogue_is_english_with_a_message),
        GAME_TEST(japanese_breaks_between_characters_but_never_before_a_stop),
        GAME_TEST(letters_that_the_game_s_fonts_lack_come_from_the_system),
        GAME_TEST(the_keys_of_an_input_method_do_not_reach_the_menu),

    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
