"""payout, rules and --rules, and the sums in the event log."""

import json
import math
from fractions import Fraction
from pathlib import Path
from typing import Callable

import pytest

from sim import Sim

EVERYTHING = Path(__file__).parents[1] / "fixtures/rules/everything.ini"
MOST = 2**63 - 1


def total(sim: Sim, options: str) -> int:
    return int(sim.output("payout", "--shape", *options.split()).splitlines()[-1])


@pytest.mark.parametrize("options, totals", [
    ("flat --base 100", {10: 1000, 0: 0}),
    ("count --base 100", {10: 5500, 20: 21000}),
    ("count --base 100 --cap 5", {10: 4000, 20: 9000}),
    ("double --base 100 --cap 8", {10: 6300}),
    ("double --base 200", {4: 3000, 100: MOST}),
    ("step --base 25 --every 4 --cap 8", {10: 500, 20: 1625, 28: 2975, 40: 5375}),
])
def test_payout_totals(sim: Sim, options: str, totals: dict[int, int]) -> None:
    assert {events: total(sim, f"{options} --events {events}") for events in totals} == totals


def test_payout_has_a_row_an_event(sim: Sim) -> None:
    rows = sim.output("payout", "--shape", "double", "--base", 200, "--events", 3).splitlines()
    assert [row.split() for row in rows] == [
        ["1", "x1", "200", "200"], ["2", "x2", "400", "600"], ["3", "x4", "800", "1400"], ["1400"]]


@pytest.mark.parametrize("options, multiplier", [
    ("double --cap 1000", lambda n: 1000 if n > 10 else 2**(n - 1)),
    ("count --cap 100003", lambda n: min(n, 100003)),
    ("step --every 7", lambda n: 1 + n // 7),
    ("step --every 7 --cap 14290", lambda n: min(1 + n // 7, 14290)),
])
def test_payout_sums_the_events_that_it_does_not_list(
        sim: Sim, options: str, multiplier: Callable[[int], int]) -> None:
    events = 100100
    expected = 3 * sum(map(multiplier, range(1, events + 1)))
    assert total(sim, f"{options} --base 3 --events {events}") == expected


def test_payout_saturates_on_the_longest_chain(sim: Sim) -> None:
    assert total(sim, f"step --every 1 --base 1 --events {MOST}") == MOST


def test_rules_prints_a_file_that_reads_back_the_same(sim: Sim) -> None:
    printed = sim.output("rules", EVERYTHING)
    assert "; The chain doubles with each guest, up to x16.\n" in printed
    assert "\n[catnip]\nevery = 3\n" in printed and "\nadds = 0.125\n" in printed
    (sim.folder / "again.ini").write_text(printed)
    assert sim.output("rules", "--difficulty", "hard", "again.ini") == printed


@pytest.mark.parametrize("command", ["rules", "play --bot expert --rules", "balance --rules"])
def test_a_bad_file_fails_with_its_line(sim: Sim, command: str) -> None:
    (sim.folder / "bad.ini").write_text("[meter]\n\nmost = 50\n")
    result = sim.run(*command.split(), "bad.ini")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("velvet-sim: bad.ini:3: four markers must fit")


def test_a_file_that_changes_nothing_adds_only_its_name_to_the_log(sim: Sim) -> None:
    (sim.folder / "same.ini").write_text("")
    play = ["play", "--bot", "novice", "--difficulty", "hard", "--log", "-"]
    standard, house = sim.json(*play), sim.json(*play, "--rules", "same.ini")
    assert house[0].pop("rules") == "same"
    assert house == standard
    assert list(standard[3]) == ["event", "tick", "call", "right", "worth", "meter_before",
                                 "meter", "multiplier", "combo", "points", "score"]


def test_house_rules_over_daily_do_not_keep_its_queue(sim: Sim) -> None:
    (sim.folder / "mine.ini").write_text("[rules]\nname = <\\\"Mine\">\n")
    [rung] = sim.json("balance", "--mode", "daily", "--rules", "mine.ini", "--bot", "masher",
                      "--runs", 20, "--json")
    assert (rung["mode"], rung["rules"], rung["seed"]) == ("daily", "<\\\"Mine\">", 1)
    assert rung["score_p10"] < rung["score_p90"]


@pytest.mark.parametrize("options", [("--mode", "after-hours"), ("--rules", EVERYTHING)])
def test_the_log_has_the_parts_of_every_sum(sim: Sim, options: tuple[str, object]) -> None:
    log = "".join(sim.output("play", "--bot", "regular", "--seed", seed, *options, "--log", "-")
                  for seed in range(4))
    events = [json.loads(line, parse_float=Fraction) for line in log.splitlines()]
    score = 0
    for event in events:
        if event["event"] == "start":
            score = 0
        elif event["event"] in ("call", "tip"):
            boost = event["multiplier"] * event["chain"] * event.get("happy_hour", 1)
            gift = math.floor(event.get("gift", 0) * boost)
            own = math.floor((event["base"] + event.get("combo_bonus", 0)) * boost)
            assert event.get("gift_points", 0) == gift
            assert event["points"] == own + gift + event.get("entourage_points", 0)
            score += event["points"]
            assert event["score"] == score
    for part in "sprigs", "gift", "entourage_points", "place", "lost":
        assert any(event.get(part) for event in events), part


def test_the_log_gives_the_meter_as_happy_hour_left_it(sim: Sim) -> None:
    (sim.folder / "happy.ini").write_text(
        "[meter]\ndrain = 1.2\ndrain_rise = 0\n[happy_hour]\ncats = 8\n[clock]\nseconds = 90\n")
    events = sim.json("play", "--bot", "expert", "--rules", "happy.ini", "--log", "-")
    metered = [event for event in events if "meter" in event]
    bought = [pair for pair in zip(metered, metered[1:]) if pair[1]["event"] == "happy_hour"]
    assert bought
    for before, event in bought:
        drained = (event["tick"] - before["tick"]) / 100
        assert event["meter"] == pytest.approx(before["meter"] - drained - 30, abs=0.002)
    assert {event["happy_hour"] for event in events if event["event"] == "call"} == {1, 2}


@pytest.mark.parametrize("typed, name", [
    ("Club #1", "Club #1"),
    ("#1 Club # the best", "#1 Club"),
    ("Club # comment", "Club"),
    ("Al's \"A\" #1 'B' #2", "Al's \"A\" #1 'B' #2"),
])
def test_a_number_sign_in_a_name_is_text_and_reads_back(sim, typed, name):
    (sim.folder / "a.ini").write_text(
        f"[rules]\nname = {typed}\ndifficulty = hard #why not\n[meter]\ndrain = 2 #fast\n")
    written = sim.output("rules", "a.ini")
    assert {"drain = 2", "difficulty = hard"} <= set(written.splitlines())
    (sim.folder / "b.ini").write_text(written)
    for file in ["a.ini", "b.ini"]:
        assert sim.json("play", "--bot", "novice", "--rules", file, "--json")[0]["rules"] == name
