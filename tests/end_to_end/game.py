"""The game as a player has it: a program, a home folder, and a window to press keys at."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

from desktop import private_environment
from waiting import PATIENCE_SECONDS, wait_for

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TRACE = "DEBUG: screen: "

SETTINGS = {
    "SDL_AUDIODRIVER": "dummy",
    # Merely loading an OpenGL driver leaks, and Xvfb has no use for one.
    "SDL_RENDER_DRIVER": "software",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    # So that a sanitizer's report can never pass for the game's own exit status of 1.
    "ASAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}


def whole_lines(path):
    return path.read_text().split("\n")[:-1] if path.exists() else []


class Installation:
    """The built game with an empty home of its own. Tests may change `environment`."""

    def __init__(self, programs, home):
        self.programs = programs
        self.home = home
        self.records = home / "data/velvet-paws/records.db"
        self.environment = private_environment(home) | SETTINGS
        if "LD_LIBRARY_PATH" in os.environ:
            self.environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]

    def run(self, *options, stdout=subprocess.PIPE):
        """For a command that ends by itself."""
        return subprocess.run([self.programs / "velvet-paws", *options], env=self.environment,
                              cwd=self.home, stdout=stdout, stderr=subprocess.PIPE, text=True,
                              timeout=PATIENCE_SECONDS)

    def scores(self):
        result = self.run("--scores", "--json")
        assert (result.returncode, result.stderr) == (0, "")
        return [json.loads(line) for line in result.stdout.splitlines()]

    def asset(self, name):
        """Points the game at its own copy of the assets, and returns a path in it."""
        copy = self.home / "assets"
        if not copy.exists():
            shutil.copytree(ROOT / "assets", copy)
            self.environment["VELVET_PAWS_ASSETS"] = str(copy)
        return copy / name

    def set_rule(self, name, key, value):
        """Returns the number of the line that it changed."""
        path = self.asset(f"rules/{name}")
        text = path.read_text()
        line = re.search(rf"^{key} =.*", text, re.MULTILINE)
        path.write_text(f"{text[:line.start()]}{key} = {value}{text[line.end():]}")
        return text.count("\n", 0, line.start()) + 1

    def shorten_runs(self):
        """A few wrong calls will end a run, but a slow machine will not."""
        self.set_rule("classic.ini", "start", 1)
        self.set_rule("classic.ini", "stumble", 0)
        self.set_rule("classic.ini", "plain_cost", 100)
        self.set_rule("classic.ini", "banned_cost", 100)
        self.set_rule("classic.ini", "banned_cost_most", 600)
        for difficulty in ["easy", "normal", "hard"]:
            self.set_rule(f"classic-{difficulty}.ini", "drain", 0)
            self.set_rule(f"classic-{difficulty}.ini", "drain_rise", 7200)


class Game:
    """One launch, played from the keyboard and followed through its trace and its event log."""

    program = "velvet-paws"
    window_options = ["--window", "640x360"]
    buttons = {"admit": "Right", "refuse": "Left", "confirm": "Return", "back": "Escape"}

    def __init__(self, installation, desktop, folder, options):
        self.desktop = desktop
        self.window = None
        self._log = folder / "log.jsonl"
        self._errors = folder / "errors.txt"
        self._frames = folder / "frames.csv"
        self._screens_seen = 0
        command = [installation.programs / self.program, *self.window_options,
                   "--log", self._log, *options]
        environment = {"VELVET_PAWS_TRACE": "1", "VELVET_PAWS_FRAMES": str(self._frames)}
        environment |= installation.environment
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(command, env=environment, cwd=folder, bufsize=0,
                                            stdin=subprocess.PIPE, stderr=errors)

    def close(self):
        """Stops it if need be, and prints what pytest should show beside a failure."""
        with self.process:
            self.process.kill()
        print(*whole_lines(self._errors), *whole_lines(self._log), sep="\n")

    def wait_for(self, what, look):
        def look_while_alive():
            status = self.process.poll()
            found = look()
            assert found or status is None, f"the game exited with {status} before {what}"
            return found

        return wait_for(what, look_while_alive)

    def wait_for_focus(self):
        self.wait_for("a first screen", self.screens)
        self.window = self.wait_for("the focus",
                                    lambda: self.desktop.focused_window(self.process.pid))

    def wait_for_a_frame(self, after_seconds=0):
        """Waits until the game's frames have gone on for that much longer."""
        def latest():
            return [int(line.split(",")[0]) / 1e9 for line in whole_lines(self._frames)[-1:]]

        [start] = self.wait_for("a frame", latest)
        self.wait_for("a later frame", lambda: latest()[0] > start + after_seconds)

    def trace(self):
        return whole_lines(self._errors)

    def screens(self):
        return [line.removeprefix(TRACE) for line in self.trace() if line.startswith(TRACE)]

    def messages(self):
        return [line for line in whole_lines(self._errors) if not line.startswith("DEBUG: ")]

    def events(self, *kinds):
        events = map(json.loads, whole_lines(self._log))
        return [event for event in events if not kinds or event["event"] in kinds]

    def wait_for_event(self, kind):
        """Returns the first of that kind."""
        return self.wait_for(f"`{kind}` in the log", lambda: self.events(kind))[0]

    def expect_screens(self, *names):
        """These must be the next screens shown."""
        for name in names:
            shown = self.wait_for(name, lambda: self.screens()[self._screens_seen:])[0]
            assert shown == name
            self._screens_seen += 1

    def press(self, *buttons):
        self.desktop.xdotool("key", *(self.buttons.get(button, button) for button in buttons))

    def begin_run(self):
        self.expect_screens("play")
        self.press("confirm")  # cuts the count-in short
        self.wait_for_event("start")

    def cat_at_door(self):
        """Waits until a call would count. Returns None if the run ends instead."""
        def settled():
            return [event for event in self.events()[-1:] if event["event"] in ("cat", "end")]

        event = self.wait_for("a cat", settled)[0]
        return event if event["event"] == "cat" else None

    def is_welcome(self, cat):
        guest_list = self.events("list")[-1]
        worn = set(cat["attributes"])
        return worn.isdisjoint(guest_list["banned"]) and not worn.isdisjoint(guest_list["vip"])

    def call(self, call):
        """Returns the `call` event, or `end` if the meter ran out first."""
        count = len(self.events("call"))
        self.press(call)
        return self.wait_for("the call", lambda: self.events("call", "end")[count:])[0]

    def score_points(self, above=0):
        """Calls rightly until the score is above that, and returns it."""
        score = above
        while score == above:
            call = "admit" if self.is_welcome(self.cat_at_door()) else "refuse"
            judged = self.call(call)
            assert (judged["call"], judged["right"]) == (call, True)
            score = judged["score"]
        return score

    def lose(self):
        """Calls wrongly until the meter is empty, and returns the `end` event."""
        while cat := self.cat_at_door():
            self.call("refuse" if self.is_welcome(cat) else "admit")
        return self.wait_for_event("end")

    def quit_from_title(self):
        self.press("back", "confirm")
        assert self.exit_status() == 0

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.exit_status() == 0

    def exit_status(self):
        return self.process.wait(PATIENCE_SECONDS)


class PadGame(Game):
    """One launch that is played with a virtual gamepad: see piped_pad.c."""

    program = "velvet-paws-with-pad"
    buttons = {"admit": "dpright", "refuse": "leftshoulder", "confirm": "a", "back": "b"}

    def press(self, *buttons):
        for button in buttons:
            self.process.stdin.write(f"{self.buttons.get(button, button)}\n".encode())

    def plug_in(self):
        self.press("plug")

    def unplug(self):
        self.press("unplug")
