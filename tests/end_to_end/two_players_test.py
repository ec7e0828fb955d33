"""Double Door and Both Paws, on two pads and on one keyboard."""

import pytest

from game import PadGame


def events_of(game, player, *kinds):
    return [event for event in game.events(*kinds) if event.get("player") == player]


def lose_round(game, number):
    """Player 1 calls wrongly, with the first pad, until that round has ended."""
    def next_cat():
        latest = events_of(game, 1, "cat", "call", "end")[-1:]
        return [event for event in latest if event["event"] != "call"]

    game.wait_for("the round", lambda: len(events_of(game, 1, "start")) == number)
    while (cat := game.wait_for("a cat", next_cat)[0])["event"] == "cat":
        worn = set(cat["attributes"])
        rows = events_of(game, 1, "list")[-1]
        welcome = worn.isdisjoint(rows["banned"]) and not worn.isdisjoint(rows["vip"])
        game.call("refuse" if welcome else "admit")


def pause_for_breath(game):
    """Or the next device's press would be taken for an echo of the last."""
    game.wait_for_a_frame(after_seconds=0.3)


def test_two_pads_from_launch_to_rematch_with_one_replaced_mid_round(installed, launch):
    installed.shorten_runs()
    installed.set_rule("versus.ini", "drain", 0)
    installed.set_rule("versus.ini", "drain_rise", 7200)
    game = launch(kind=PadGame)
    game.expect_screens("title")
    game.press("plug", "2:plug", "dpdown", "a")
    game.expect_screens("couch")
    pause_for_breath(game)
    game.press("2:x")
    pause_for_breath(game)
    game.press("2:a", "2:a", "a 2:a")
    game.expect_screens("play")
    game.wait_for_event("start")

    game.press("2:unplug")
    game.expect_screens("pause")
    game.press("2:plug", "2:x")
    pause_for_breath(game)
    game.press("2:start")
    game.expect_screens("play")
    game.wait_for_a_frame(after_seconds=2.5)

    lose_round(game, 1)
    game.expect_screens("match report", "play")
    lose_round(game, 2)
    game.expect_screens("match report")
    assert events_of(game, 2, "call") == []
    game.wait_for_a_frame(after_seconds=2.5)
    game.press("2:a")
    game.expect_screens("play")
    game.wait_for("the rematch", lambda: len(game.events("start")) == 6)

    before = len(game.events("call"))
    game.press("dpleft 2:dpleft")
    game.wait_for("both calls", lambda: len(game.events("call")) == before + 2)
    first, second = game.events("call")[before:]
    assert ({first["player"], second["player"]}, first["tick"]) == ({1, 2}, second["tick"])
    game.terminate()
    assert game.messages() == []


@pytest.mark.parametrize("mode, kind", [("versus", "call"), ("co-op", "vote")])
def test_both_halves_of_a_keyboard_pressed_at_once_both_count(installed, launch, mode, kind):
    game = launch("--mode", mode, "--seed", "1")
    game.expect_screens("play")
    game.press("space", "Return")
    game.wait_for_event("start")
    game.desktop.xdotool("key", "--delay", "0", "a", "Left")
    game.wait_for("both presses", lambda: len(game.events(kind)) == 2)
    assert [event["player"] for event in game.events(kind)] == [1, 2]
    game.terminate()

    again = launch("--continue")
    again.expect_screens("play")
    again.wait_for("the game so far", lambda: len(again.events(kind)) == 2)
    again.terminate()
