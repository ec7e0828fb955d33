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
        installed.environment["ASAN_OPTIONS"] += ":detect_leaks=0"  # SDL's PulseAudio driver leaks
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


def test_the_music_goes_on_when_its_device_is_lost(speakers, launch):
    with speakers.switched_on():
        game = launch()
        game.wait_for("music", speakers.sounding)
        speakers.cut_off_the_player()
        game.wait_for("music again", speakers.sounding)
        game.terminate()


def test_it_finds_a_sound_server_that_starts_late_and_then_restarts(speakers, launch):
    game = launch()
    assert any("without sound" in message for message in game.messages())
    for _ in range(2):
        game.wait_for_a_frame(after_seconds=1)
        with speakers.switched_on():
            game.wait_for("music", speakers.sounding)
    game.terminate()
