#!/usr/bin/python3
"""Measures the game's frames, launch, memory and input delay on the X display that it is given.

    tools/bench/frames.py PROGRAM [zones] [modes] [big] [hand] [card] [idle]

Each launch has an empty home and the dummy audio driver. It needs a window manager and xdotool.
"""

import ctypes
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

ZONES = ["danger", "1x", "2x", "3x", "4x"]
MODES = ["classic", "daily", "practice", "after-hours", "marathon", "residency", "versus", "co-op",
         "tour:6", "tour:11", "tour:12", "tour:14", "tour:18"]


class Frame(NamedTuple):
    shown_ms: float
    cpu_ms: float
    whole: bool  # the art is there, and the curtain has risen
    zone: str
    calls: int
    screen: str
    card_work: list[int]  # commands, texture switches and uploads


def now_ms() -> float:
    return time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW) / 1e6  # SDL's clock


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) - 1) * percent // 100]


class Game:
    def __init__(self, program: str, home: Path, options: list[str]) -> None:
        self.home = home
        environment = os.environ | {
            "XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home), "SDL_AUDIODRIVER": "dummy",
            "VELVET_PAWS_FRAMES": str(home / "frames")}
        self.launched_ms = now_ms()
        self.process = subprocess.Popen([program, "--log", str(home / "log"), *options],
                                        env=environment)

    def lines(self, name: str) -> list[str]:
        if self.process.poll() is not None:
            sys.exit("the game has stopped")
        path = self.home / name
        return path.read_text().split("\n")[:-1] if path.exists() else []

    def frames(self) -> list[Frame]:
        rows = (line.split(",") for line in self.lines("frames"))
        return [Frame(int(shown) / 1e6, int(cpu) / 1e6, whole == "1", ZONES[int(zone)], int(calls),
                      screen, list(map(int, work)))
                for shown, cpu, whole, zone, calls, screen, *work in rows]

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


@contextmanager
def launch(program: str, *options: str) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as home:
        game = Game(program, Path(home), list(options))
        try:
            yield game
        finally:
            game.process.terminate()
            game.process.wait()


def report(name: str, steps: list[tuple[Frame, Frame]], megabytes: float) -> None:
    intervals = [after.shown_ms - before.shown_ms for before, after in steps]
    cpu = [after.cpu_ms - before.cpu_ms for before, after in steps]
    worst, cpu_in_worst = max(zip(intervals, cpu, strict=True))  # little CPU: the machine stalled
    print(f"{name:24} {1000 * len(steps) / sum(intervals):5.1f} fps"
          f"  CPU {sum(cpu) / len(steps):5.2f} ms  p99 {percentile(intervals, 99):5.1f} ms"
          f"  worst {worst:5.1f} ms, CPU {cpu_in_worst:4.1f}  {megabytes:4.0f} MB", flush=True)


def steps_in_play(game: Game) -> list[tuple[Frame, Frame]]:
    """From the first call on, by when all the art has been made."""
    return list(pairwise(frame for frame in game.frames() if frame.calls > 0))


def by_zone(program: str) -> None:
    steps = []
    megabytes = 0.0
    for bot, seconds in [("masher", 14), ("novice", 40), ("expert", 30)]:
        with launch(program, "--bot", bot, "--seed", "1") as game:
            time.sleep(seconds)
            steps += [step for step in steps_in_play(game) if step[1].screen == "play"]
            megabytes = max(megabytes, game.peak_megabytes())
    for zone in ZONES:
        if in_zone := [step for step in steps if step[1].zone == zone]:
            report(f"classic, {zone}", in_zone, megabytes)


def by_mode(program: str, size: str = "1280x720") -> None:
    for mode in MODES:
        rival = ["--rival", "expert"] if mode in ("versus", "co-op") else []
        with launch(program, "--mode", mode, "--bot", "expert", *rival, "--seed", "1",
                    "--window", size) as game:
            time.sleep(24)
            report(f"{mode}, {size}", steps_in_play(game), game.peak_megabytes())


def on_a_card(program: str) -> None:
    """Counts what the accelerated path is given, even if its OpenGL is emulated."""
    os.environ["SDL_RENDER_DRIVER"] = "opengl"
    for mode in ["classic", "residency", "versus"]:
        rival = ["--rival", "expert"] if mode == "versus" else []
        with launch(program, "--mode", mode, "--bot", "expert", *rival, "--seed", "1") as game:
            time.sleep(30)
            works = [after.card_work for _, after in steps_in_play(game) if after.screen == "play"]
        commands, switches, uploads = (sum(row[i] for row in works) / len(works) for i in range(3))
        print(f"{mode}: {commands:.0f} commands, {switches:.0f} texture switches "
              f"and {uploads:.2f} uploads a frame")
    del os.environ["SDL_RENDER_DRIVER"]


def left_alone(program: str) -> None:
    for name, options, seconds in [("play at 4x", "--bot perfect", 14), ("title", "", 62),
                                   ("paused", "--mode classic", 66)]:
        with launch(program, *options.split()) as game:
            if name == "paused":
                time.sleep(4)
                Keyboard().tap("Escape")
            time.sleep(seconds)
            before = game.cpu_ms()
            time.sleep(8)
            print(f"{name}: {(game.cpu_ms() - before) / 80:.1f}% of a core")


class Keyboard:
    """Presses keys from this process, so that the moment of a press is known."""

    def __init__(self) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))

    def tap(self, name: str) -> float:
        code = self.x11.XKeysymToKeycode(self.display, self.x11.XStringToKeysym(name.encode()))
        pressed_ms = now_ms()
        for down in (1, 0):
            self.xtest.XTestFakeKeyEvent(self.display, code & 0xff, down, 0)
        self.x11.XFlush(self.display)
        return pressed_ms


def right_key(game: Game) -> str:
    """Waits for a cat."""
    while (events := [json.loads(line) for line in game.lines("log")])[-1]["event"] != "cat":
        time.sleep(0.05)
    guest_list = [event for event in events if event["event"] == "list"][-1]
    worn = set(events[-1]["attributes"])
    welcome = worn.isdisjoint(guest_list["banned"]) and not worn.isdisjoint(guest_list["vip"])
    return "Right" if welcome else "Left"


def play_by_hand(game: Game, calls: int) -> None:
    """Starts again from a pause, makes the calls, and ends the run, which saves it."""
    keyboard = Keyboard()
    presses = []
    for key in ["Escape", "Down", "Return", "Return"]:
        keyboard.tap(key)
        time.sleep(0.5)
    for _ in range(calls):
        key = right_key(game)
        time.sleep(random.uniform(0.02, 0.2))
        presses.append(keyboard.tap(key))
        time.sleep(0.2)
    for key in ["Escape", "Down", "Down", "Return"]:
        keyboard.tap(key)
        time.sleep(0.5)
    time.sleep(2)
    frames = game.frames()
    judged = [after.shown_ms for before, after in pairwise(frames) if after.calls > before.calls]
    delays = [shown - pressed for pressed, shown in zip(presses, judged, strict=True)]
    print(f"press to frame: median {percentile(delays, 50):.1f} ms, "
          f"p99 {percentile(delays, 99):.1f} ms, worst {max(delays):.1f} ms, of {calls}")
    report("a whole run by hand", list(pairwise(frame for frame in frames if frame.whole)),
           game.peak_megabytes())


def by_hand(program: str) -> None:
    firsts, wholes = [], []
    for _ in range(7):
        with launch(program) as game:
            time.sleep(2.5)
            frames = game.frames()
            firsts.append(frames[0].shown_ms - game.launched_ms)
            wholes.append(next(f for f in frames if f.whole).shown_ms - game.launched_ms)
    print(f"launch: the menu at {percentile(firsts, 50):.0f} ms, "
          f"all of the title at {percentile(wholes, 50):.0f} ms")
    with launch(program, "--mode", "classic") as game:
        time.sleep(3)
        play_by_hand(game, 200)
        subprocess.run(["xdotool", "getactivewindow", "windowminimize"], check=True)
        time.sleep(1)
        before = game.cpu_ms()
        time.sleep(5)
        print(f"minimised: {(game.cpu_ms() - before) / 50:.2f}% of a core")


def stolen_seconds() -> float:
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parts: dict[str, Callable[[str], None]] = {
        "zones": by_zone, "modes": by_mode, "big": lambda program: by_mode(program, "1920x1080"),
        "hand": by_hand, "card": on_a_card, "idle": left_alone}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[2:] or parts:
        before = stolen_seconds()
        parts[name](sys.argv[1])
        print(f"({stolen_seconds() - before:.1f} s were taken by other virtual machines)")


if __name__ == "__main__":
    main()
