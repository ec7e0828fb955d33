"""Replays, Daily and Practice, through the real program."""

import datetime
import json
import subprocess

import pytest
from game import ROOT

GOLDEN = sorted((ROOT / "tests/fixtures/replays").glob("*.replay"))[0]


def events_in(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_run_on_altered_assets_is_not_verified_but_logs_and_can_be_watched(installed, launch):
    installed.shorten_runs()
    game = launch("--mode", "classic")
    game.begin_run()
    game.score_points()
    score = game.lose()["score"]
    game.terminate()
    last = installed.records.parent / "replays/last.replay"
    saved = installed.records.read_bytes()

    assert installed.run("--verify", last).returncode == 1
    del installed.environment["VELVET_PAWS_ASSETS"]
    verified = installed.run("--verify", last, "--log", "-")
    assert verified.returncode == 1
    assert events_in(verified.stdout) == game.events()
    assert f"not verified: its calls give {score} points" in verified.stderr
    assert "its rule 'start' in [meter]" in verified.stderr

    watching = launch("--replay", last)
    watching.expect_screens("title", "replay")
    watching.press("Up", "Up", "Up", "Right", "Left")
    watching.wait_for_event("end")
    watching.press("back")
    watching.expect_screens("title")
    watching.terminate()
    assert watching.events() == game.events()
    assert installed.records.read_bytes() == saved


@pytest.mark.parametrize("name, status, verdict", [
    ("1-normal-expert", 0, "Verified: 18850 points in 5:36, classic on normal, seed 2"),
    ("1-tour-as-released", 0, "Verified: 6519 points in 0:52, tour:18 on normal"),
    ("1-house-every-part", 0, "Verified: 104221 points in 1:00, house rules '"),
    ("2-marathon-regular", 0, "Verified: 64889 points in 29:29, marathon on hard"),
    ("2-daily-novice", 0, "Verified: 1605 points in 2:29, daily on normal"),
    ("1-night-look-alikes", 1, "of its 9,360 points are only stated"),
    ("1-neutral-rules", 1, "under rules that no release has shipped for house"),
])
def test_a_verdict_needs_no_assets_and_is_on_the_first_line(headless, name, status, verdict):
    headless.environment["VELVET_PAWS_ASSETS"] = str(headless.home)
    result = headless.run("--verify", GOLDEN.with_stem(name), "--log", "run.log")
    assert result.returncode == status
    assert verdict in (result.stdout + result.stderr).splitlines()[0]
    assert ("Verified" in result.stdout) == (status == 0)
    assert events_in((headless.home / "run.log").read_text())[-1]["event"] == "end"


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


def test_a_marathons_replay_gives_the_log_of_all_its_nights(headless, tmp_path):
    replay = tmp_path / "marathon.replay"
    played = subprocess.run([headless.programs / "velvet-sim", "play", "--mode", "marathon",
                             "--bot", "perfect", "--log", "-", "--record", replay],
                            env=headless.environment, capture_output=True, text=True, check=True)
    verified = headless.run("--verify", replay, "--log", "-")
    assert (verified.returncode, verified.stdout) == (0, played.stdout)
    assert sum(event["event"] == "end" for event in events_in(played.stdout)) == 18
