"""velvet-sim, as its users run it."""

import datetime
import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from sim import Line, Sim

ASSETS = Path(__file__).parents[2] / "assets"
BOTS = ["refuser", "masher", "novice", "learner", "skimmer", "staller", "plodder", "regular",
        "veteran", "snob", "expert", "perfect"]


def test_help_and_version(sim: Sim) -> None:
    commands = re.findall(r"^velvet-sim (\w+)", sim.output("--help"), re.M)
    assert commands == ["play", "balance", "payout", "rules", "stars", "curve", "cards",
                        "challenge"]
    assert "--record" in sim.output("play", "--help")
    assert "--record" not in sim.output("balance", "--help")
    assert re.fullmatch(r"velvet-sim \d+\.\d+\.\d+\n", sim.output("--version"))


def test_it_needs_no_sdl(sim: Sim) -> None:
    assert b"SDL_" not in sim.program.read_bytes()


@pytest.mark.parametrize("arguments, cause", [
    ("", "a command is needed"),
    ("dance", "unknown command 'dance'"),
    ("play", "--bot is needed, with one of refuser, masher"),
    ("play --bot tom", "not 'tom'"),
    ("play --bot expert --runs 3", "unknown option '--runs'"),
    ("play --bot expert --record", "--record needs a value"),
    ("play --bot expert --mode rave", "classic, daily, practice"),
    ("play --bot expert --difficulty brutal", "not 'brutal'"),
    ("play --bot expert --mode daily --difficulty hard", "always played on normal"),
    ("play --bot expert --seed -1", "--seed takes"),
    ("balance --seed 18446744073709551616", "--seed takes"),
    ("balance --runs 0", "from 1 to 100000"),
    ("balance --runs 100001", "from 1 to 100000"),
    ("balance --bot tom", "not 'tom'"),
    ("balance --mode after-hours --difficulty easy", "always played on normal"),
    ("rules", "rules needs a FILE"),
    ("rules a.ini b.ini", "'b.ini'"),
    ("payout --shape flat --events 3", "--base is needed"),
    ("payout --shape round --base 1 --events 3", "not 'round'"),
    ("payout --shape step --base 1 --events 3 --every 0", "--every takes"),
    ("payout --shape flat --base -1 --events 3", "--base takes"),
])
def test_bad_usage(sim: Sim, arguments: str, cause: str) -> None:
    result = sim.run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("arguments", [
    "play --bot masher --record", "play --bot masher --log", "balance --bot masher --svg",
])
def test_a_file_that_cannot_be_written_is_a_failure(sim: Sim, arguments: str) -> None:
    result = sim.run(*arguments.split(), "no/such")
    assert result.returncode == 1
    assert "no/such: No such file" in result.stderr


def test_output_that_cannot_be_written_is_a_failure(sim: Sim) -> None:
    with open("/dev/full", "w") as full:
        result = sim.run("play", "--bot", "masher", stdout=full)
    assert result.returncode == 1
    assert "standard output" in result.stderr


def test_assets_are_found_through_a_link_and_missed_by_a_copy(sim: Sim) -> None:
    built = sim.program
    sim.program = sim.folder / "link"
    sim.program.symlink_to(built)
    assert "score" in sim.output("play", "--bot", "masher")
    sim.program = Path(shutil.copy(built, sim.folder))
    result = sim.run("play", "--bot", "masher")
    assert result.returncode == 1
    assert f"places searched: {sim.folder}/assets, " in result.stderr


def test_play_gives_one_run_in_every_form_and_writes_only_what_is_asked(sim: Sim) -> None:
    play = ["play", "--bot", "novice", "--difficulty", "easy", "--seed", 2**64 - 1]
    [result] = sim.json(*play, "--json")
    events = sim.json(*play, "--log", "-")
    assert (events[0]["difficulty"], events[0]["seed"]) == ("easy", 2**64 - 1)
    assert events[-1]["score"] == result["score"] > 0
    assert sum(event["event"] == "call" for event in events) == result["calls"]

    text = sim.output(*play, "--log", "run.log", "--record", "run.replay")
    assert re.search(rf"^score +{result['score']}$", text, re.M)
    assert (sim.folder / "run.log").read_text() == sim.output(*play, "--log", "-")
    replay = (sim.folder / "run.replay").read_bytes()
    assert replay.startswith(b"\x89PAWS") and b"novice" in replay
    assert sorted(os.listdir(sim.folder)) == ["run.log", "run.replay"]


def test_daily_is_seeded_by_the_date_and_keeps_one_queue(sim: Sim) -> None:
    def today() -> int:
        return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))

    before = today()
    [rung] = sim.json("balance", "--mode", "daily", "--bot", "masher", "--runs", 20, "--json")
    assert before <= rung["seed"] <= today()
    assert rung["score_p10"] == rung["score_p90"]


def test_practice_lasts_until_the_two_hour_stop(sim: Sim) -> None:
    [rung] = sim.json("balance", "--mode", "practice", "--bot", "expert", "--runs", 1, "--json")
    assert (rung["seconds_median"], rung["runs_stopped"], rung["runs_at_4x"]) == (7200, 1, 1)


def test_balance_ranks_the_runs_that_play_gives(sim: Sim) -> None:
    runs = [sim.json("play", "--bot", "novice", "--seed", seed, "--json")[0]
            for seed in range(5, 16)]
    [rung] = sim.json("balance", "--bot", "novice", "--seed", 5, "--runs", 11, "--json")
    for figure in "score", "seconds":
        ranked = sorted(run[figure] for run in runs)
        assert [rung[f"{figure}_{rank}"] for rank in ("p10", "median", "p90")] == ranked[1::4]


def texts_of_plot(path: Path) -> set[str]:
    texts = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    return {text.text or "" for text in texts}


def test_the_table_the_json_and_the_plot_agree(sim: Sim) -> None:
    rungs = sim.json("balance", "--runs", 3, "--json")
    table = sim.output("balance", "--runs", 3, "--svg", "plot.svg")
    rows = [line.split() for line in table.splitlines()[4:]]
    assert [row[0] for row in rows] == [rung["bot"] for rung in rungs] == BOTS
    for row, rung in zip(rows, rungs):
        assert int(row[2]) == int(rung["seconds_median"] + 0.5)
        assert row[4:7] == [str(rung[f"score_{rank}"]) for rank in ("p10", "median", "p90")]
        assert {row[0], row[2], row[5]} <= texts_of_plot(sim.folder / "plot.svg")


def test_any_bots_name_stays_text(sim: Sim) -> None:
    name = "<tom & \"jerry\">"
    shutil.copytree(ASSETS, sim.folder / "mine")
    (sim.folder / "mine/rules/bots.ini").write_text(f"[{name}]\nleast_worth = 1000\n")
    sim.environment["VELVET_PAWS_ASSETS"] = "mine"
    [rung] = sim.json("balance", "--runs", 1, "--json", "--svg", "plot.svg")
    assert rung["bot"] == name
    assert name in texts_of_plot(sim.folder / "plot.svg")


def test_long_work_shows_progress_on_a_terminal(sim: Sim) -> None:
    screen, terminal = pty.openpty()
    with subprocess.Popen([sim.program, "balance", "--runs", "100000"], env=sim.environment,
                          stdout=subprocess.DEVNULL, stderr=terminal) as process:
        try:
            assert select.select([screen], [], [], 120)[0]
            assert re.match(rb"\r\[[# ]+\] +\d+%, \d+ s left", os.read(screen, 200))
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)


def test_classic_meets_its_targets_on_normal(sim: Sim) -> None:
    def measure(bot: str) -> Line:
        return sim.json("balance", "--bot", bot, "--runs", 60, "--json")[0]

    masher, novice, regular, expert = map(measure, ["masher", "novice", "regular", "expert"])
    for worse, better in (masher, novice), (novice, regular), (regular, expert):
        assert better["score_median"] >= 2 * worse["score_median"]
    assert expert["score_p90"] <= 1.5 * expert["score_p10"]
    assert novice["seconds_median"] >= 90


@pytest.mark.parametrize("game", [
    ["--seed", 2**64 - 1], ["--mode", "tour:7", "--difficulty", "hard"], ["--mode", "marathon"],
    ["--mode", "daily-residency", "--shopper", "none"], ["--mode", "residency", "--level", 2]])
def test_a_replays_code_plays_its_game_against_its_score(sim: Sim, game: list[object]) -> None:
    [first] = sim.json("play", "--bot", "masher", "--record", "a.replay", "--json", *game)
    code = sim.output("challenge", "a.replay")
    assert re.fullmatch(r"[0-9A-Z]{8,24}\n", code)
    [again] = sim.json("play", "--bot", "masher", "--json", "--challenge", code.strip().lower())
    assert again["to_beat"] == first["score"]
    assert [again[key] for key in ("mode", "difficulty", "seed")] == [
        first[key] for key in ("mode", "difficulty", "seed")]


def test_a_mistyped_code_is_bad_usage_and_a_game_for_two_has_none(sim: Sim) -> None:
    mistyped = sim.run("play", "--bot", "novice", "--challenge", "05DS-15PZ-0C6J-ZJ")
    assert mistyped.returncode == 2 and "mistyped" in mistyped.stderr
    sim.output("play", "--bot", "novice", "--mode", "versus", "--record", "two.replay")
    refused = sim.run("challenge", "two.replay")
    assert refused.returncode == 1 and "a game for two" in refused.stderr
