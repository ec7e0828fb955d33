"""Profiles, from the command line and from the keyboard."""

import pytest

NAME = 'Мур "%s" 猫'


def test_scores_say_whose_they_are_and_only_its_owner_continues_a_game(installed, launch):
    scores = {}
    for options, name in [([], "Bouncer"), (["--profile", NAME], NAME)]:
        game = launch("--mode", "classic", *options)
        game.begin_run()
        score = game.score_points()
        while score in scores.values():
            score = game.score_points(above=score)
        scores[name] = score
        game.terminate()
    assert {row["profile"]: row["score"] for row in installed.scores()} == scores
    assert NAME in installed.run("--scores").stdout

    stranger = installed.run("--continue", "--profile", "Stranger")
    assert (stranger.returncode, "no unfinished game" in stranger.stderr) == (1, True)
    for options, name in [([], NAME), (["--profile", "BOUNCER"], "Bouncer")]:
        game = launch("--continue", *options)
        game.expect_screens("play")
        game.wait_for("the game so far",
                      lambda: scores[name] in [call["score"] for call in game.events("call")])
        game.terminate()
        assert game.events("call")[-1]["score"] == scores[name]


@pytest.mark.parametrize("name, cause", [(" ", "empty"), ("x" * 17, "too long"),
                                         ("a\nb", "control")])
def test_a_bad_name_is_bad_usage_and_creates_nothing(headless, name, cause):
    result = headless.run("--profile", name)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert list(headless.home.iterdir()) == []


def test_keys_that_steer_elsewhere_type_a_name(installed, launch):
    game = launch()
    game.expect_screens("title")
    game.press("Tab", "Right", "confirm")
    game.expect_screens("profiles", "profile editor")
    game.wait_for_a_frame(after_seconds=0.1)
    game.press("W", "a", "s", "p", "space", "d", "x", "BackSpace", "confirm")
    game.expect_screens("profiles")
    game.press("confirm")
    game.expect_screens("title")
    game.terminate()

    game = launch("--mode", "classic")
    game.begin_run()
    game.score_points()
    game.terminate()
    assert [(row["profile"], row["name"]) for row in installed.scores()] == [("Wasp d", "WAS")]
