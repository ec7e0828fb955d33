"""What comes out of the speakers, and what the system's mixer shows."""

import tempfile
from pathlib import Path

import pytest

from speakers import Speakers


@pytest.fixture
def speakers(installed):
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        made = Speakers(Path(folder))
        installed.environment |= made.variables
        yield made


def cover(installed, launch):
    """Opens a window in front, which makes no sound."""
    installed.environment["SDL_AUDIODRIVER"] = "dummy"
    return launch()


def test_the_mixer_knows_the_game_by_name(speakers, launch):
    with speakers.switched_on():
        game = launch()
        assert game.wait_for("a stream", speakers.players) == ["Velvet Paws"]
        game.terminate()


def test_it_is_silent_behind_another_window(installed, speakers, launch):
    with speakers.switched_on():
        game = launch()
        game.wait_for("music", speakers.sounding)
        other = cover(installed, launch)
        game.wait_for("silence", lambda: not speakers.sounding())
        other.terminate()
        game.wait_for("music again", speakers.sounding)
        game.terminate()


def test_a_setting_keeps_it_sounding_there(installed, speakers, launch):
    settings = installed.home / "settings.ini"
    settings.write_text("[audio]\nin_background = yes\n")
    with speakers.switched_on():
        game = launch("--settings", settings)
        game.wait_for("music", speakers.sounding)
        cover(installed, launch)
        speakers.sounding()  # a fade would be over by the end of this
        game.wait_for("more music", speakers.sounding)
        game.terminate()
