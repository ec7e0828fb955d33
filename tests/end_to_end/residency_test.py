"""The Residency from the command line: its replays, its bots, and continuing in the office."""

import json
import signal
import subprocess

import pytest

RULES = """
[rules]
name = Short
based_on = residency
[meter]
drain = 0
[room]
seats = 1
queue = 10
[rent]
first = 1
growth = 1
nights = 2
[office]
pay = 12
[staff mine]
name = Mine
price = 1
add = 1000
"""


@pytest.fixture
def rules(headless):
    path = headless.home / "short.ini"
    path.write_text(RULES)
    return path


def simulate(installation, rules, *options):
    played = subprocess.run(
        [installation.programs / "velvet-sim", "play", "--rules", rules, "--bot", "expert",
         "--seed", "1", *options],
        cwd=installation.home, env=installation.environment, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in played.stdout.splitlines()]


def test_a_replay_verifies_and_logs_the_same_after_its_cards_have_changed(headless, rules):
    [result] = simulate(headless, rules, "--json", "--record", "a.replay", "--log", "played.jsonl")
    rules.unlink()
    deck = headless.asset("data/cards.ini")
    deck.write_text(deck.read_text().replace("\nadd = ", "\nadd = 1"))

    verdict = headless.run("--verify", "a.replay", "--log", "verified.jsonl")
    assert (verdict.returncode, verdict.stderr) == (0, "")
    assert "Short" in verdict.stdout
    assert f" {result['score']} points" in verdict.stdout
    log = (headless.home / "played.jsonl").read_text()
    assert (headless.home / "verified.jsonl").read_text() == log and '"choice":"buy"' in log


def test_it_opens_on_night_1_of_its_level(launch):
    game = launch("--mode", "residency", "--level", "2")
    game.begin_run()
    [start] = game.events("start")
    assert (start["mode"], start["night"]) == ("residency", 1)


@pytest.mark.parametrize("options", ["--mode residency --level 6", "--mode classic --level 2"])
def test_a_level_that_there_is_not_is_bad_usage(headless, options):
    refusal = headless.run(*options.split())
    assert refusal.returncode == 2 and "--level" in refusal.stderr


def test_a_bot_in_the_window_shops_as_it_does_in_the_simulator(installed, launch, rules):
    game = launch("--rules", rules, "--bot", "expert", "--seed", "1")
    game.wait_for("night 2", lambda: game.events("start")[1:])
    log = game.events()
    assert log == simulate(installed, rules, "--log", "-")[:len(log)]
    assert game.events("choice")[0]["choice"] != "book"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_game_stopped_in_the_office_goes_on_with_the_same_offers(launch, rules, stop):
    first = launch("--rules", rules)
    first.begin_run()
    first.score_points()
    first.wait_for_event("office")
    first.wait_for_a_frame(after_seconds=1)
    first.process.send_signal(stop)
    first.exit_status()
    rules.unlink()

    second = launch("--continue")
    second.wait_for_event("office")
    assert second.events() == first.events()
