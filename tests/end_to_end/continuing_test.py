"""Taking a game up again, however it came to stop."""

import contextlib
import signal

import pytest
from desktop import open_desktop
from game import Game

NOTHING_TO_CONTINUE = "no unfinished game to continue"


def scoring_game(game):
    """Returns the score, once it is over a second old."""
    game.begin_run()
    score = game.score_points()
    game.wait_for_a_frame(after_seconds=1)
    return score


def refuses_a_cat(game):
    """During a count-in the press is no call."""
    calls = game.events("call")
    game.press("refuse")
    game.wait_for_a_frame(after_seconds=0.3)
    return game.events("call") != calls


def finish(game):
    game.expect_screens("play")
    end = game.lose()
    game.terminate()
    return end["score"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_game_stands_in_its_table_and_goes_on_as_that_entry(installed, launch, stop):
    first = launch("--mode", "classic")
    score = scoring_game(first)
    first.process.send_signal(stop)
    first.exit_status()
    assert [row["score"] for row in installed.scores()] == [score]

    second = launch("--continue")
    earlier = first.events("start", "call")
    second.wait_for("the calls so far", lambda: second.events("start", "call") == earlier)
    second.wait_for("the count-in's end", lambda: refuses_a_cat(second))
    second.score_points(above=score)
    final = finish(second)
    assert [row["score"] for row in installed.scores()] == [final] and final > score
    verdict = installed.run("--verify", installed.records.parent / "replays/last.replay")
    assert verdict.returncode == 0 and f" {final} points" in verdict.stdout
    assert NOTHING_TO_CONTINUE in installed.run("--continue").stderr


def test_a_game_outlives_its_x_server(installed, launch, tmp_path):
    folder = tmp_path / "doomed"
    folder.mkdir()
    lasting = installed.environment["DISPLAY"]
    with contextlib.ExitStack() as games:
        with open_desktop(folder) as doomed:
            installed.environment["DISPLAY"] = doomed.display
            first = games.enter_context(contextlib.closing(
                Game(installed, doomed, folder, ["--mode", "after-hours"])))
            first.wait_for_focus()
            score = scoring_game(first)
        assert first.exit_status() != 0
    assert [row["score"] for row in installed.scores()] == [score]

    installed.environment["DISPLAY"] = lasting
    second = launch()
    second.press("confirm")
    second.expect_screens("title", "play")
    assert second.wait_for("the calls so far", lambda: second.events("call"))[-1]["score"] == score


def test_a_game_in_play_is_not_continued_by_another_copy(installed, launch):
    first = launch("--mode", "classic")
    scoring_game(first)
    refusal = installed.run("--continue")
    assert refusal.returncode == 1 and NOTHING_TO_CONTINUE in refusal.stderr
    first.terminate()
    second = launch("--continue")
    second.expect_screens("play")
    assert NOTHING_TO_CONTINUE in installed.run("--continue").stderr


def test_with_nothing_to_continue_it_says_so_and_needs_no_display(headless):
    refusal = headless.run("--continue")
    assert refusal.returncode == 1 and NOTHING_TO_CONTINUE in refusal.stderr
