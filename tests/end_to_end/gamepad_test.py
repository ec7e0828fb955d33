"""The game played with nothing but a gamepad."""

from game import PadGame


def test_a_first_night_from_the_title_to_a_score_that_lasts(installed, launch):
    installed.shorten_runs()
    game = launch(kind=PadGame)
    game.expect_screens("title")
    game.plug_in()
    game.press("a")
    game.expect_screens("tutorial")
    game.press("start")
    game.begin_run()
    score = game.score_points()
    assert game.lose()["score"] == score

    game.expect_screens("game over", "initials")
    assert [row["name"] for row in installed.scores()] == ["CAT"]
    game.press("dpdown", "a", "a", "dpup", "dpup", "a")
    game.expect_screens("high scores")
    game.press("b", "b")
    game.expect_screens("game over", "title")
    game.quit_from_title()
    assert game.messages() == []

    # The next launch has the profile, skips the tutorial, and adds to the same table.
    game = launch(kind=PadGame)
    game.expect_screens("title")
    game.plug_in()
    game.press("a")
    game.begin_run()
    next_score = game.score_points()
    game.terminate()
    assert [(row["table"], row["name"], row["score"]) for row in installed.scores()] == [
        ("classic-easy", "BAV", each) for each in sorted([score, next_score], reverse=True)
    ]


def test_unplugging_pauses_and_a_new_pad_resumes(launch):
    game = launch("--seed", "1", kind=PadGame)
    game.plug_in()
    game.begin_run()
    game.cat_at_door()
    game.unplug()
    game.expect_screens("pause")
    game.plug_in()
    game.press("start")
    game.expect_screens("play")
    assert game.events("call") == []
    game.terminate()


def test_the_right_stick_alone_makes_both_calls(launch):
    game = launch("--seed", "1", kind=PadGame)
    game.plug_in()
    game.begin_run()
    for push, call in [("-rightx", "refuse"), ("+rightx", "admit")]:
        game.cat_at_door()
        assert game.call(push)["call"] == call
    game.terminate()
