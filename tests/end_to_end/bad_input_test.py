"""Whatever is wrong, the game gives one message that names the cause."""

import pytest


def assert_refused(result, status, cause):
    assert (result.returncode, result.stdout) == (status, ""), result.stderr
    [message] = result.stderr.splitlines()
    assert message.startswith("velvet-paws: ")
    assert cause in message


@pytest.mark.parametrize("options, cause", [
    ("--purr", "'--purr'"),
    ("classic", "'classic'"),
    ("--mode nap", "'nap'"),
    ("--difficulty fierce", "'fierce'"),
    ("--seed", "--seed needs a value"),
    ("--seed -1", "'-1'"),
    ("--seed 18446744073709551616", "'18446744073709551616'"),
    ("--bot dog", "'dog'"),
    ("--window 640", "'640'"),
    ("--window 0x0", "'0x0'"),
    ("--window 99999x720", "'99999x720'"),
    ("--fullscreen=yes", "--fullscreen takes no value"),
    ("--json", "--scores"),
])
def test_bad_usage(headless, options, cause):
    assert_refused(headless.run(*options.split()), 2, cause)


def test_no_display(headless):
    assert_refused(headless.run(), 1, "no display")


def test_no_assets(installed):
    installed.environment["VELVET_PAWS_ASSETS"] = "nowhere"
    assert_refused(installed.run(), 1, "nowhere")


@pytest.mark.parametrize("name", [
    "art/cat/hat/top.svg", "art/ui/icon.svg", "fonts/text.ttf", "rules/classic-hard.ini",
])
def test_a_missing_asset(installed, name):
    installed.asset(name).unlink()
    assert_refused(installed.run(), 1, f"{name}: No such file")


@pytest.mark.parametrize("name", ["art/scene/street.svg", "fonts/display.ttf"])
@pytest.mark.parametrize("size", [0, 200])
def test_an_asset_cut_short(installed, name, size):
    path = installed.asset(name)
    path.write_bytes(path.read_bytes()[:size])
    assert_refused(installed.run(), 1, name)


def test_a_picture_with_nothing_in_it(installed):
    installed.asset("art/ui/logo.svg").write_text('<svg viewBox="0 0 10 10"></svg>')
    assert_refused(installed.run(), 1, "art/ui/logo.svg")


@pytest.mark.parametrize("value", ["fast", "-1"])
def test_a_broken_rules_file(installed, value):
    line = installed.set_rule("classic-normal.ini", "drain", value)
    assert_refused(installed.run(), 1, f"rules/classic-normal.ini:{line}: ")


def test_a_log_that_cannot_be_opened(installed):
    assert_refused(installed.run("--log", "nowhere/log.jsonl"), 1, "nowhere/log.jsonl")


def test_with_no_audio_device_the_game_plays_silently(installed, launch):
    installed.environment["SDL_AUDIODRIVER"] = "none"
    game = launch("--mode", "classic")
    game.begin_run()
    game.score_points()
    game.terminate()
    [message] = game.messages()
    assert "without sound" in message
