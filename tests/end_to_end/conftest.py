import contextlib
import tempfile
from pathlib import Path

import pytest

pytest.register_assert_rewrite("desktop", "game")

from desktop import open_desktop  # noqa: E402
from game import Game, Installation  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--programs", type=Path, required=True, help="the build folder")


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    with open_desktop(tmp_path_factory.mktemp("desktop")) as opened:
        yield opened


@pytest.fixture
def headless(pytestconfig, tmp_path):
    """An installation with no display."""
    home = tmp_path / "το σπίτι"
    home.mkdir()
    return Installation(pytestconfig.getoption("programs").resolve(), home)


@pytest.fixture
def installed(headless, desktop):
    """An installation on the desktop."""
    headless.environment["DISPLAY"] = desktop.display
    return headless


@pytest.fixture
def launch(installed, desktop, tmp_path):
    """Starts the game with some options, and returns it once it has the focus."""
    with contextlib.ExitStack() as games:
        def start(*options, kind=Game):
            game = kind(installed, desktop, Path(tempfile.mkdtemp(dir=tmp_path)), options)
            games.callback(game.close)
            game.wait_for_focus()
            return game

        yield start
