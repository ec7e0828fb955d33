"""What three seeds deal, kept as text so that a change to the dealing shows as a diff."""

from collections.abc import Iterator
from pathlib import Path

from sim import Line, Sim

EXPECTED = Path(__file__).parents[1] / "fixtures/replays/seeds.txt"
SEEDS = {"easy": 1, "normal": 2, "hard": 3}
LISTS = 16
LISTS_WITH_CATS = 2


def describe(events: list[Line]) -> Iterator[str]:
    lists = 0
    for event, following in zip(events, events[1:]):
        lists += event["event"] == "list"
        if lists > LISTS:
            return
        if event["event"] == "list":
            yield f"list {lists:2}  VIP {' '.join(event['vip'])}"
            yield f"         NOT {' '.join(event['banned'])}"
        elif event["event"] == "cat" and lists <= LISTS_WITH_CATS:
            yield f"    {following['worth']:+3}  {' '.join(event['attributes'])}"


def test_three_seeds_deal_what_they_always_have(sim: Sim) -> None:
    text = f"Each seed's first {LISTS} lists, and the cats and worths of its first "
    text += f"{LISTS_WITH_CATS}.\n"
    for difficulty, seed in SEEDS.items():
        events = sim.json("play", "--bot", "perfect", "--difficulty", difficulty, "--seed", seed,
                          "--log", "-")
        text += f"\n== classic, {difficulty}, seed {seed}\n" + "\n".join(describe(events)) + "\n"
    actual = sim.folder / "seeds.txt"
    actual.write_text(text)
    assert text == EXPECTED.read_text(), f"after retuning on purpose: cp {actual} {EXPECTED}"
