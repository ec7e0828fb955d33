"""The game played with real key presses."""

import time

import pytest


def test_a_first_night_from_the_title_to_a_score_that_lasts(installed, launch):
    game = launch()
    game.expect_screens("title")
    game.press("Return")
    game.expect_screens("tutorial")
    game.press("Escape")
    game.begin_run()
    score = game.score_points()
    end = game.lose()
    assert (end["score"], end["meter"]) == (score, 0)

    game.expect_screens("game over", "initials")
    game.press("p", "a", "w", "Return")  # elsewhere these letters pause and steer
    game.expect_screens("high scores")
    game.press("Escape", "Escape")
    game.expect_screens("game over", "title")
    game.quit_from_title()
    assert game.messages() == []

    # The next launch has the profile, skips the tutorial, and adds to the same table.
    game = launch()
    game.expect_screens("title")
    game.press("Return")
    game.begin_run()
    next_score = game.score_points()
    game.terminate()
    assert [(row["table"], row["name"], row["score"]) for row in installed.scores()] == [
        ("classic-easy", "PAW", each) for each in sorted([score, next_score], reverse=True)
    ]


def test_enter_at_game_over_starts_the_next_run(installed, launch):
    installed.shorten_runs()
    game = launch("--seed", "1")
    game.begin_run()
    game.lose()
    game.expect_screens("game over")

    # Nothing tells when the game starts to listen again, so keep asking.
    def press_and_look():
        game.press("Return")
        return game.screens()[2:]

    game.wait_for("the next run", press_and_look)
    game.expect_screens("play")
    game.terminate()


def test_a_held_key_judges_one_cat(desktop, launch):
    game = launch("--seed", "1")
    game.begin_run()
    game.cat_at_door()
    desktop.xdotool("keydown", "Left")
    try:
        game.wait_for("the second cat", lambda: game.events("cat")[1:])
        time.sleep(1.5)  # X repeats a key after 0.66 s; a slow machine only holds it for longer
    finally:
        desktop.xdotool("keyup", "Left")
    game.press("Escape")
    game.expect_screens("pause")
    assert len(game.events("call")) == 1
    game.terminate()


@pytest.fixture(params=["fr", "ru"])
def other_layout(request, desktop):
    desktop.run("setxkbmap", request.param)
    yield
    desktop.run("setxkbmap", "us")


def test_the_letter_keys_keep_their_places_on_other_layouts(other_layout, launch):
    game = launch("--seed", "1")
    game.begin_run()
    for x_keycode, call in [("38", "refuse"), ("40", "admit")]:  # A and D on QWERTY
        game.cat_at_door()
        assert game.call(x_keycode)["call"] == call
    game.terminate()
