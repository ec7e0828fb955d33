"""The game under Weston, which is itself a window on the X display."""

import contextlib
import re
import tempfile
from pathlib import Path

import pytest

from desktop import running
from game import Game
from waiting import wait_for

WIDTH, HEIGHT = 384, 216
DISPLAY = (480, 320)
TOGGLE_MAXIMISED = "super+shift+m"
WALLPAPER = 0x00FE01
CONFIGURATION = f"""
[core]
idle-time=0
[shell]
background-color=0xff{WALLPAPER:06x}
panel-position=none
startup-animation=none
"""


class WaylandGame(Game):
    window_options = ["--window", f"{WIDTH}x{HEIGHT}"]

    def wait_for_focus(self):
        self.wait_for("the focus", lambda: self.traced(r"wl_keyboard[@#]\d+\.enter"))

    def traced(self, pattern):
        return re.findall(pattern, "\n".join(self.trace()))


@contextlib.contextmanager
def weston(installed, desktop, scale):
    """Gives its X window."""
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        (folder / "weston.ini").write_text(CONFIGURATION)
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=weston",
                   f"--config={folder}/weston.ini", f"--scale={scale}",
                   f"--width={DISPLAY[0]}", f"--height={DISPLAY[1]}"]
        for variable in ["DISPLAY", "SDL_RENDER_DRIVER", "SDL_FRAMEBUFFER_ACCELERATION"]:
            del installed.environment[variable]
        installed.environment["ASAN_OPTIONS"] += ":detect_leaks=0"  # OpenGL's drivers leak
        installed.environment |= {
            "XDG_RUNTIME_DIR": name, "WAYLAND_DISPLAY": "weston", "WAYLAND_DEBUG": "client",
            "SDL_VIDEODRIVER": "wayland", "SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR": "0",
            "LIBGL_ALWAYS_SOFTWARE": "1"}
        with running(command, env=desktop.environment | {"XDG_RUNTIME_DIR": name}):
            wait_for("weston", (folder / "weston").exists)
            window = wait_for("its window", lambda: desktop.run(
                "xdotool", "search", "--onlyvisible", "--class", "Weston", check=False)).strip()
            wait_for("its wallpaper", lambda: desktop.extent_against(WALLPAPER, window) == (0, 0))
            yield window


@pytest.mark.parametrize("scale, setting, renderer", [
    (1, "auto", "software"), (2, "auto", "software"), (2, "accelerated", "opengl"),
])
def test_it_plays_at_the_right_size(installed, desktop, launch, scale, setting, renderer):
    size = (WIDTH * scale, HEIGHT * scale)
    settings = installed.home / "settings.ini"
    settings.write_text(f"[display]\nrenderer = {setting}\n")
    with weston(installed, desktop, scale) as screen:
        game = launch("--mode", "practice", "--settings", settings, kind=WaylandGame)
        game.begin_run()
        assert game.score_points() > 0
        game.wait_for(f"a window of {size}",
                      lambda: desktop.extent_against(WALLPAPER, screen) == size)
        game.terminate()
    assert game.traced(r"renderer: (\w+)")[-1] == renderer
    assert game.traced(r'set_app_id\("(.*)"\)')[-1] == "velvet-paws"  # as its .desktop file

    [(width, height, sdl)] = game.traced(r"picture: (\d+)x(\d+) on SDL (.*)")
    stretched = (sdl, renderer) == ("2.26", "software")  # whose surface ignores the scale
    assert (int(width), int(height)) == ((WIDTH, HEIGHT) if stretched else size)


@pytest.mark.parametrize("setting", ["auto", "accelerated"])
def test_it_opens_maximised_and_is_so_again_after_full_screen(installed, desktop, launch, setting):
    class UnsizedGame(WaylandGame):
        window_options = []

    def expect(size, state):
        game.wait_for(f"{size}", lambda: desktop.extent_against(WALLPAPER, screen) == size)
        game.wait_for_a_frame(after_seconds=0.5)
        game.wait_for(state, lambda: f"maximised = {state}" in settings.read_text())

    settings = installed.home / "settings.ini"
    settings.write_text(f"[display]\nwindow = {WIDTH}x{HEIGHT}\nmaximised = yes\n"
                        f"renderer = {setting}\n")
    with weston(installed, desktop, 1) as screen:
        game = launch("--settings", settings, kind=UnsizedGame)
        expect(DISPLAY, "yes")
        for _ in range(2):
            game.press("F11")
            expect(DISPLAY, "yes")
        game.press(TOGGLE_MAXIMISED)
        expect((WIDTH, HEIGHT), "no")
        game.press(TOGGLE_MAXIMISED)
        expect(DISPLAY, "yes")
        game.terminate()
