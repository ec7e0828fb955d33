"""The Tour and the Marathon in velvet-sim, and the goals that it writes to the nights' files."""
import re
import shutil
from pathlib import Path

import pytest

from sim import Sim


@pytest.fixture
def nights(sim: Sim) -> Path:
    """The folder of nights in a copy of the assets, which `sim` then uses."""
    assets = sim.folder / "assets"
    for name in ("data", "nights", "rules"):
        shutil.copytree(sim.program.parent / "assets" / name, assets / name)
    sim.environment["VELVET_PAWS_ASSETS"] = str(assets)
    return assets / "nights"


def test_a_night_has_its_own_queue_unless_given_a_seed(sim: Sim) -> None:
    def cats(*options: object) -> list[object]:
        log = sim.json("play", "--mode", "tour:2", "--log", "-", *options)
        return [line["attributes"] for line in log if line["event"] == "cat"][:10]

    assert cats("--bot", "expert") == cats("--bot", "regular")
    assert cats("--bot", "expert") != cats("--bot", "expert", "--seed", 9)


def test_a_night_is_reported_with_its_stars_and_rank(sim: Sim) -> None:
    [best] = sim.json("play", "--mode", "tour:4", "--bot", "perfect", "--json")
    assert (best["mode"], best["nights_cleared"], best["stars"]) == ("tour:4", 1, 3)
    assert best["rank"] == "S"
    worst = sim.output("play", "--mode", "tour:4", "--bot", "refuser")
    assert worst.endswith("stars       0\nrank        D\n")


def test_balance_varies_the_bot_over_a_nights_queue(sim: Sim) -> None:
    options = ("balance", "--mode", "tour:1", "--runs", 10, "--json", "--bot")
    [perfect], [expert] = sim.json(*options, "perfect"), sim.json(*options, "expert")
    assert perfect["score_p10"] == perfect["score_p90"]
    assert expert["seconds_p10"] < expert["seconds_p90"]
    assert expert["runs_cleared"] == 10


def test_a_marathon_carries_its_score_through_all_18_nights(sim: Sim) -> None:
    log = sim.json("play", "--mode", "marathon", "--bot", "perfect", "--log", "-")
    starts = [line for line in log if line["event"] == "start"]
    ends = [line for line in log if line["event"] == "end"]
    assert [end["reason"] for end in ends] == ["cleared"] * 18
    assert [start["opening_score"] for start in starts[1:]] == [end["score"] for end in ends[:-1]]
    [rung] = sim.json("balance", "--mode", "marathon", "--bot", "perfect", "--runs", 1, "--json")
    assert (rung["score_median"], rung["runs_cleared"]) == (ends[-1]["score"], 1)


def test_a_marathon_ends_at_the_first_night_that_is_not_cleared(sim: Sim) -> None:
    log = sim.json("play", "--mode", "marathon", "--bot", "novice", "--log", "-")
    *before, last = [line["reason"] for line in log if line["event"] == "end"]
    assert set(before) == {"cleared"} and last != "cleared"


@pytest.mark.parametrize("arguments, cause", [
    ("play --bot expert --mode tour:19", "tour:1 to tour:18"),
    ("play --bot expert --mode tour:1 --rules x.ini", "cannot be based on tour"),
    ("rules x.ini --mode marathon", "cannot be based on marathon"),
    ("stars --night 0", "from 1 to 18"),
    ("curve --difficulty epic", "easy, normal or hard"),
])
def test_bad_usage_is_named(sim: Sim, arguments: str, cause: str) -> None:
    result = sim.run(*arguments.split())
    assert result.returncode == 2 and cause in result.stderr


def test_a_broken_night_is_named_and_the_others_play(sim: Sim, nights: Path) -> None:
    (nights / "01.ini").write_text("[card]\noops\n")
    for arguments in ("play --bot expert --mode tour:1", "balance --mode marathon", "stars",
                      "curve"):
        result = sim.run(*arguments.split())
        assert result.returncode == 1 and "01.ini:2: expected 'key = value'" in result.stderr
    assert "stars       3" in sim.output("play", "--bot", "perfect", "--mode", "tour:2")


def test_stars_finds_stale_goals_and_rewrites_only_their_numbers(sim: Sim, nights: Path) -> None:
    path = nights / "02.ini"
    fresh = re.sub(rb"(par = \d+)", rb"  \1 ; 1 note", path.read_bytes()).replace(b"\n", b"\r\n")
    stale = re.sub(rb"(par|third_star) = \d+", rb"\1 = 1", fresh)
    path.write_bytes(stale)
    path.chmod(0o644)
    check = sim.run("stars", "--check", "--night", 2)
    assert check.returncode == 1 and "out of date" in check.stderr
    assert len(re.findall(r"02\.ini:\d+: \w+ in \[\w+\] is 1,", check.stdout)) == 6
    assert path.read_bytes() == stale
    sim.output("stars", "--night", 2)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (fresh, 0o644)
    assert len(list(nights.iterdir())) == 19


def test_stars_refuses_a_night_that_the_expert_cannot_clear(sim: Sim, nights: Path) -> None:
    with (nights / "01.ini").open("a") as night:
        night.write("[meter]\ndrain = 50\n")
    result = sim.run("stars")
    assert result.returncode == 1 and "clears night 1 on easy only 0%" in result.stderr
