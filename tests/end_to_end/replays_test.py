"""Replays, Daily and Practice, through the real program."""

import datetime
import json

import pytest
from game import ROOT

GOLDEN = sorted((ROOT / "tests/fixtures/replays").glob("*.replay"))[0]


def events_in(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_run_by_hand_verifies_with_the_same_log_and_can_be_watched(installed, launch):
    installed.shorten_runs()
    game = launch("--mode", "classic")
    game.begin_run()
    game.score_points()
    score = game.lose()["score"]
    game.terminate()
    last = installed.records.parent / "replays/last.replay"
    saved = installed.records.read_bytes()

    del installed.environment["VELVET_PAWS_ASSETS"]
    verified = installed.run("--verify", last, "--log", "-")
    assert verified.returncode == 0
    assert events_in(verified.stdout) == game.events()
    assert f"Verified: {score} points" in verified.stderr
    assert "Not the standard rules" in verified.stderr

    watching = launch("--replay", last)
    watching.expect_screens("title", "replay")
    watching.press("Up", "Up", "Up", "Right", "Left")
    watching.wait_for_event("end")
    watching.press("back")
    watching.expect_screens("title")
    watching.terminate()
    assert watching.events() == game.events()
    assert installed.records.read_bytes() == saved


@pytest.mark.parametrize("option", ["--verify", "--replay"])
@pytest.mark.parametrize("spoil, reason", [
    (lambda data: data[:len(data) // 2], "cut short"),
    (lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], "altered"),
    (lambda data: b"Dear diary, today I let in a cat.", "not a"),
])
def test_a_bad_replay_is_refused_with_its_name_and_the_reason(headless, option, spoil, reason):
    (headless.home / "mine.replay").write_bytes(spoil(GOLDEN.read_bytes()))
    result = headless.run(option, "mine.replay")
    assert (result.returncode, result.stdout) == (1, "")
    assert "mine.replay" in result.stderr and reason in result.stderr


@pytest.mark.parametrize("options", [
    ["--verify", GOLDEN, "--seed", "1"],
    ["--verify", GOLDEN, "--replay", GOLDEN],
    ["--mode", "daily", "--difficulty", "hard"],
])
def test_options_that_contradict_each_other_are_bad_usage(headless, options):
    assert headless.run(*options).returncode == 2


def test_a_daily_that_is_killed_has_still_used_up_the_day(installed, launch):
    def today():
        return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))

    installed.shorten_runs()
    earliest = today()
    first = launch("--mode", "daily")
    first.begin_run()
    seed = first.events("start")[0]["seed"]
    assert earliest <= seed <= today()
    records = installed.records
    first.wait_for("the claim", lambda: records.exists() and records.stat().st_size
                   and not records.with_name("records.db-journal").exists())
    first.close()

    second = launch("--mode", "daily")
    second.begin_run()
    second.score_points()
    second.lose()
    same_day = second.events("start")[0]["seed"] == seed
    assert len(installed.scores()) == (0 if same_day else 1)


def test_practice_does_not_drain(launch):
    game = launch("--mode", "practice")
    game.begin_run()
    game.cat_at_door()
    assert game.call("refuse")["meter"] == game.events("start")[0]["meter"]
