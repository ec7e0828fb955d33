"""The Residency in play, balance and cards, and its event log."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from sim import Sim

ROOT = Path(__file__).parents[2]
HOUSE = sorted(path for path in ROOT.glob("assets/rules/house/*.ini")
               if "based_on = residency" in path.read_text())
PLAY = ["play", "--mode", "residency", "--bot", "regular"]
EASY = "[rent]\nfirst = 20\ngrowth = 1.1\nnights = 4\n[office]\npay = 20\n"


@pytest.fixture
def easy(sim: Sim) -> list[str]:
    (sim.folder / "easy.ini").write_text(EASY)
    return ["--rules", "easy.ini"]


def test_cards_has_a_line_for_each_card_for_sale(sim: Sim) -> None:
    cards = sim.json("cards", "--json")
    kinds = Counter(card["kind"] for card in cards)
    assert set(kinds) == {"staff", "favour", "refit"}
    assert kinds["staff"] >= 40 and kinds["favour"] >= 10 and kinds["refit"] >= 10
    assert len({card["id"] for card in cards}) == len(cards)
    assert all((ROOT / f"assets/art/cards/{card['id']}.svg").exists() for card in cards)
    assert [line.split(maxsplit=4) for line in sim.output("cards").splitlines()] == [
        [card["id"], card["kind"], card["family"] or "-", str(card["price"]), card["text"]]
        for card in cards]


def test_the_guides_card_has_the_guides_sentence(sim: Sim) -> None:
    guide = (ROOT / "docs/cards.md").read_text()
    (sim.folder / "mine.ini").write_text(re.findall(r"```ini\n(.*?)```", guide, re.DOTALL)[0])
    *shipped, mine = sim.json("cards", "--json", "--rules", "mine.ini")
    assert shipped == sim.json("cards", "--json")
    assert f"\n    {mine['text']}\n" in guide


@pytest.mark.parametrize("key", ["when", "per", "grows"])
def test_the_guide_has_every_word_that_a_mistake_lists(sim: Sim, key: str) -> None:
    (sim.folder / "bad.ini").write_text(f"[staff mine]\n{key} = ?\n")
    result = sim.run("cards", "--rules", "bad.ini")
    assert (result.returncode, result.stdout) == (1, "")
    [words] = re.findall(rf"bad.ini:2: {key} is (.*), not '\?'", result.stderr)
    section = (ROOT / "docs/cards.md").read_text().split(f"### {key}\n")[1].split("\n#")[0]
    rows = re.findall(r"^\| `(\w+)", section, re.MULTILINE)
    assert set(re.split(", | or ", words)) - {"nothing", "never"} == \
        set(rows) - {"nightly", "fragile"}


def test_play_is_picky_and_plans_on_level_1_unless_told(sim: Sim, easy: list[str]) -> None:
    [result] = sim.json(*PLAY, *easy, "--json")
    assert [result] == sim.json(*PLAY, *easy, "--json", "--door", "picky", "--shopper", "planner",
                                "--level", 1)
    assert (result["won"], result["nights_cleared"]) == (True, 4) and result["staff"]
    assert sim.json(*PLAY, *easy, "--json", "--shopper", "none")[0]["staff"] == []


def test_only_a_picky_door_passes_over_vips(sim: Sim, easy: list[str]) -> None:
    def passed_over(door: str) -> int:
        log = sim.json(*PLAY[:-1], "perfect", *easy, "--door", door, "--log", "-")
        return sum(line.get("passed_over", False) for line in log)

    assert passed_over("eager") == 0 < passed_over("picky")


@pytest.mark.parametrize("options, cause", [
    ("--mode residency --level 0", "level"), ("--mode residency --level 6", "level"),
    ("--mode residency --door shy", "shy"), ("--mode residency --shopper rich", "rich"),
    ("--mode classic --level 2", "level"), ("--mode classic --door eager", "door"),
])
def test_options_that_do_not_suit_are_bad_usage(sim: Sim, options: str, cause: str) -> None:
    for command in ["play", "balance"]:
        result = sim.run(command, "--bot", "regular", *options.split())
        assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr


def test_balance_counts_the_games_that_play_repeats(sim: Sim, easy: list[str]) -> None:
    options = [*PLAY[1:], *easy, "--door", "eager", "--shopper", "random", "--level", 2, "--json"]
    games = [sim.json("play", *options, "--seed", seed)[0] for seed in range(1, 6)]
    [row] = sim.json("balance", *options, "--runs", 5)
    assert row["runs_won"] == sum(game["won"] for game in games) > 0
    assert row["score_median"] == sorted(game["score"] for game in games)[2]
    held = Counter(card for game in games if game["won"] for card in game["staff"])
    assert held and held.items() <= row["wins_with"].items()


@pytest.mark.parametrize("shopper", ["random", "planner"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_log_adds_up(sim: Sim, shopper: str, seed: int) -> None:
    [result] = sim.json(*PLAY, "--shopper", shopper, "--seed", seed, "--json", "--log", "log")
    log = [json.loads(line) for line in (sim.folder / "log").read_text().splitlines()]
    cards = {card["id"]: card for card in sim.json("cards", "--json")}
    night = score = takings = tag = rent = fish = paid = 0
    staff: list[str] = []
    offers: list[str] = []
    for line in log:
        event = line["event"]
        if event == "start":
            night, rent, takings = night + 1, line["rent"], 0
            assert (line["night"], line["staff"]) == (night, staff)
            assert line["seats"] > 0 and line["queue"] > 0 and (night == 1 or line["fish"] == fish)
        elif event == "cat":
            tag = line["tag"]
            assert line["bribe"] >= 0
        elif event == "favour":
            tag, takings = line["tag"], takings + line["points"]
        elif event == "call":
            assert line["tag"] == tag and line["points"] in (0, tag * line["multiplier"])
            assert line["points"] > 0 or not (line["call"] == "admit" and line["right"] and tag)
            takings += line["points"]
        elif event == "end":
            score, paid = score + takings, paid + line["paid"]
            assert (line["takings"], line["score"]) == (takings, score)
            assert line["paid"] == (takings >= rent)
        elif event == "choice" and line["choice"] == "buy":
            assert line["card"] in offers and line["fish"] == fish - cards[line["card"]]["price"]
            staff += [line["card"]] if cards[line["card"]]["kind"] == "staff" else []
        elif event == "choice" and line["choice"] == "sell":
            assert line["fish"] == fish + cards[line["card"]]["price"] // 2
            staff = [card for card in staff if card != line["card"]]
        if event in ("office", "choice"):
            fish, offers = line["fish"], line["offers"]
    assert (result["score"], result["nights_cleared"], result["staff"]) == (score, paid, staff)
    outline = [line["event"] for line in log if line["event"] in ("start", "end", "office")]
    assert re.fullmatch("(start end office )+(start end )?", " ".join(outline) + " ")


@pytest.mark.parametrize("path", HOUSE, ids=lambda path: path.stem)
def test_an_example_is_won_by_shopping_and_reads_back(sim: Sim, path: Path) -> None:
    def wins(shopper: str) -> int:
        [row] = sim.json("balance", "--rules", path, "--bot", "expert", "--shopper", shopper,
                         "--runs", 10, "--json")
        return int(row["runs_won"])

    assert wins("none") < wins("planner")
    printed = sim.output("rules", path)
    (sim.folder / "again.ini").write_text(printed)
    assert sim.output("rules", "again.ini") == printed
