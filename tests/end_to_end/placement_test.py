"""The window's place, size and maximised state, from one launch to the next."""

import configparser
import contextlib

import pytest

from desktop import HEIGHT, WIDTH
from game import Game


class UnsizedGame(Game):
    window_options = []


@pytest.fixture
def settings(installed):
    path = installed.home / "config/velvet-paws/settings.ini"
    path.parent.mkdir(parents=True)
    path.write_text("[display]\nwindow = 480x270\n")
    return path


def saved(settings):
    parser = configparser.ConfigParser()
    parser.read(settings)
    return {key: value for key, value in parser["display"].items() if key != "fullscreen"}


def add(settings, lines):
    settings.write_text(settings.read_text() + lines)


def expect_area(game, *area):
    with contextlib.suppress(TimeoutError):  # the assertion says more
        game.wait_for(f"the window at {area}", lambda: game.desktop.area_of(game.window) == area)
    assert game.desktop.area_of(game.window) == area


def expect_maximised(game):
    def is_maximised():
        width, height = game.desktop.size_of(game.window)
        return width == WIDTH and HEIGHT - 50 < height < HEIGHT

    game.wait_for("a maximised window", is_maximised)
    game.wait_for_a_frame(after_seconds=0.5)
    assert is_maximised()


def visit_full_screen(game):
    game.press("F11")
    expect_area(game, 0, 0, WIDTH, HEIGHT)
    game.press("F11")


def test_the_place_is_kept_and_does_not_creep(settings, desktop, launch):
    game = launch(kind=UnsizedGame)
    game.wait_for_a_frame()
    desktop.xdotool("windowmove", "--sync", game.window, 60, 90)
    x, y, *size = desktop.area_of(game.window)
    game.wait_for("a saved place", lambda: saved(settings).get("position") == f"{x}, {y}")
    for _ in range(2):
        game.terminate()
        game = launch(kind=UnsizedGame)
        expect_area(game, x, y, *size)
        visit_full_screen(game)
        expect_area(game, x, y, *size)
    game.terminate()
    assert saved(settings) == {"window": "480x270", "position": f"{x}, {y}"}


def test_maximising_is_kept_with_the_size_and_place_beneath_it(settings, desktop, launch):
    add(settings, "position = 70, 110\n")
    game = launch(kind=UnsizedGame)
    desktop.maximise(game.window, True)
    game.wait_for("a saved state", lambda: saved(settings).get("maximised") == "yes")
    visit_full_screen(game)
    expect_maximised(game)
    game.terminate()
    assert saved(settings) == {"window": "480x270", "position": "70, 110", "maximised": "yes"}

    game = launch(kind=UnsizedGame)
    expect_maximised(game)
    visit_full_screen(game)
    expect_maximised(game)
    desktop.maximise(game.window, False)
    expect_area(game, 70, 110, 480, 270)
    game.terminate()


@pytest.mark.parametrize("state", ["yes", "no"])
def test_a_launch_in_full_screen_comes_back_to_the_window(settings, desktop, launch, state):
    add(settings, f"position = 70, 110\nmaximised = {state}\n")
    game = launch("--fullscreen", kind=UnsizedGame)
    expect_area(game, 0, 0, WIDTH, HEIGHT)
    game.press("F11")
    if state == "yes":
        expect_maximised(game)
        desktop.maximise(game.window, False)
    expect_area(game, 70, 110, 480, 270)
    game.terminate()


@pytest.mark.parametrize("place", ["3000, 200", "-2000, -900", "1000, 750", "-400, -200"])
def test_a_place_off_the_display_does_not_strand_the_window(settings, desktop, launch, place):
    add(settings, f"position = {place}\n")
    game = launch(kind=UnsizedGame)

    def in_reach():
        x, y, width, height = desktop.area_of(game.window)
        return 0 <= x <= WIDTH - width and 10 < y <= HEIGHT - height

    game.wait_for("all of the window, and its title bar", in_reach)
    game.terminate()


def test_a_window_from_the_command_line_leaves_no_trace(settings, desktop, launch):
    add(settings, "position = 70, 110\nmaximised = yes\n")
    before = settings.read_text()
    game = launch()
    expect_area(game, 70, 110, 640, 360)
    desktop.xdotool("windowmove", "--sync", game.window, 200, 200)
    game.wait_for_a_frame(after_seconds=1)
    game.terminate()
    assert settings.read_text() == before
