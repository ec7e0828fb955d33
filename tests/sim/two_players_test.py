"""velvet-sim in the modes for two."""

import json

from sim import Sim


def log_of(sim: Sim, mode: str) -> list[dict]:
    sim.output("play", "--mode", mode, "--bot", "regular", "--rival", "expert", "--seed", 4,
               "--log", "log.jsonl", "--record", "game.replay")
    return [json.loads(line) for line in (sim.folder / "log.jsonl").read_text().splitlines()]


def test_a_match_says_who_won(sim: Sim) -> None:
    [result] = sim.json("play", "--mode", "versus", "--bot", "novice", "--rival", "expert",
                        "--json")
    assert (result["winner"], result["rounds"]) == (2, 2)


def test_every_line_of_a_match_names_its_door(sim: Sim) -> None:
    log = log_of(sim, "versus")
    assert {line["player"] for line in log} == {1, 2}
    assert {"whistle", "trouble"} <= {line["event"] for line in log}


def test_two_votes_come_before_each_call(sim: Sim) -> None:
    lines = [line for line in log_of(sim, "co-op") if line["event"] in ("vote", "call")]
    assert len(lines) > 30
    for one, other, call in zip(lines[::3], lines[1::3], lines[2::3]):
        assert {one["player"], other["player"]} == {1, 2}
        assert (call["call"] == "admit") == (one["yes"] and other["yes"])
