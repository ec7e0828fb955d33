"""The picture follows the window through changes of size in the middle of a run."""

import re
import resource
from pathlib import Path

from desktop import HEIGHT, WIDTH


def expect_picture(desktop, game, width, height):
    """Waits for the bouncer, at the far corner, which it first brings on to the screen."""
    game.wait_for(f"{width}x{height}", lambda: desktop.size_of(game.window) == (width, height))
    scale = min(width / 1280, height / 720)
    bouncer = (int(width / 2 + 500 * scale), int(height / 2 + 150 * scale))
    overhang = max(width - WIDTH, 0), max(height - HEIGHT, 0)
    if (width, height) != (WIDTH, HEIGHT):
        desktop.xdotool("windowmove", "--", game.window, -overhang[0], -overhang[1])
    corner = bouncer[0] - overhang[0], bouncer[1] - overhang[1]
    game.wait_for("a picture", lambda: desktop.colours_in(*corner, 40) > 20)


def expect_play_to_go_on(game):
    calls = len(game.events("call"))
    game.wait_for("another call", lambda: game.events("call")[calls:])


def test_f11_and_back(desktop, launch):
    game = launch("--mode", "practice", "--bot", "expert")
    for size in [(WIDTH, HEIGHT), (640, 360)] * 2:
        game.press("F11")
        expect_picture(desktop, game, *size)
    expect_play_to_go_on(game)
    game.terminate()
    assert game.messages() == []


def test_enlarging_and_shrinking(desktop, launch):
    game = launch("--mode", "practice", "--bot", "expert")
    for size in [(1500, 900), (480, 270), (1500, 900)]:
        desktop.xdotool("windowsize", game.window, *size)
        expect_picture(desktop, game, *size)
    expect_play_to_go_on(game)
    game.terminate()
    assert game.messages() == []


def test_a_window_wider_than_any_texture_is_told_and_the_run_goes_on(installed, desktop, launch):
    installed.environment["SDL_RENDER_DRIVER"] = "opengl"
    installed.environment["ASAN_OPTIONS"] += ":detect_leaks=0"
    game = launch("--mode", "practice", "--bot", "expert")
    desktop.xdotool("windowsize", game.window, 16500, 180)  # Mesa's limit is 16384
    [message] = game.wait_for("a message", game.messages)
    assert "cannot be made at full size: Texture dimensions are limited to" in message
    desktop.xdotool("windowsize", game.window, 640, 360)
    expect_picture(desktop, game, 640, 360)
    expect_play_to_go_on(game)
    game.terminate()


def test_a_window_too_large_for_the_memory_is_told_and_the_run_is_saved(installed, desktop, launch):
    installed.shorten_runs()
    installed.environment["ASAN_OPTIONS"] += (
        ":allocator_may_return_null=1:quarantine_size_mb=0:detect_leaks=0")
    game = launch("--mode", "classic")
    game.begin_run()
    score = game.score_points()
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    limit = (int(re.search(r"VmSize:\s*(\d+)", status)[1]) + 16 * 1024) * 1024
    resource.prlimit(game.process.pid, resource.RLIMIT_AS, (limit, limit))
    desktop.xdotool("windowsize", game.window, 1500, 900)
    expect_picture(desktop, game, 1500, 900)
    assert "Out of memory" in game.wait_for("a message", game.messages)[0]
    game.terminate()
    assert [row["score"] for row in installed.scores()] == [score]
