"""A private X display with a window manager, and the tools that work it."""

import contextlib
import os
import re
import shlex
import struct
import subprocess

from waiting import PATIENCE_SECONDS, wait_for

WIDTH, HEIGHT = 1024, 768
LARGEST_POINTER = 100  # pixels


def private_environment(home):
    """An environment that leads to nothing of the user's: no files, display or message bus."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_DATA_HOME": str(home / "data"),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
    }


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def open_desktop(folder):
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder,
              "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with running(server, stdout=subprocess.PIPE, text=True) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        desktop = Desktop(f":{number}", folder)
        ready = folder / "ready"
        manager = ["openbox", "--sm-disable", "--startup", shlex.join(["touch", str(ready)])]
        with running(manager, env=desktop.environment):
            wait_for("openbox", ready.exists)
            yield desktop


class Desktop:
    def __init__(self, display, folder):
        self.display = display
        self.environment = private_environment(folder) | {"DISPLAY": display}
        self._screen = folder / "Xvfb_screen0"

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=self.environment, check=check,
                              stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS).stdout

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def focused_window(self, pid):
        """The window with the focus if that process owns it, or else None."""
        owner = self.run("xdotool", "getwindowfocus", "getwindowpid", check=False)
        return self.xdotool("getwindowfocus").strip() if owner.strip() == str(pid) else None

    def size_of(self, window):
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def area_of(self, window):
        """The left, top, width and height of its contents."""
        report = self.run("xwininfo", "-id", window)
        return tuple(int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in
                     ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"])

    def maximise(self, window, wanted):
        change = "add" if wanted else "remove"
        self.run("wmctrl", "-i", "-r", window, "-b", f"{change},maximized_vert,maximized_horz")

    def rows_of(self, left, top, width, height):
        """The pixels of part of the screen, which Xvfb keeps as an XWD file."""
        image = self._screen.read_bytes()
        header = struct.unpack_from(">25I", image)
        header_size, row_size, palette_count = header[0], header[12], header[19]
        corner = header_size + 12 * palette_count + top * row_size + 4 * left
        return [struct.unpack_from(f"{width}I", image, corner + y * row_size)
                for y in range(height)]

    def colours_in(self, left, top, side):
        """How many there are in a square of the screen."""
        return len(set().union(*self.rows_of(left, top, side, side)))

    def extent_against(self, colour, window):
        """The size of what stands out from that colour in the window, a pointer aside."""
        def count(lines):
            return sum(sum(pixel & 0xFFFFFF != colour for pixel in line) > LARGEST_POINTER
                       for line in lines)

        rows = self.rows_of(*self.area_of(window))
        return count(zip(*rows)), count(rows)
