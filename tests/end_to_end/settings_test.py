"""Where the settings are kept, --settings and --print-settings."""

import configparser
import subprocess

import pytest

from game import ROOT

FIXTURES = ROOT / "tests/fixtures/settings"


def parse(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return {section: dict(parser[section]) for section in parser.sections()}


def printed(installation, *options):
    result = installation.run("--print-settings", *options)
    assert (result.returncode, result.stderr) == (0, "")
    return parse(result.stdout)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def own_file(installation):
    return installation.home / "config/velvet-paws/settings.ini"


def test_printing_gives_the_defaults_and_creates_nothing(headless):
    assert printed(headless)["audio"] == {"music": "100", "effects": "100", "in_background": "no"}
    assert printed(headless, "--settings", "missing.ini") == printed(headless)
    assert list(headless.home.iterdir()) == []


@pytest.mark.parametrize("variable, music", [
    ("{home}/config", "1"), (None, "2"), ("", "2"), ("config", "2"),
])
def test_where_the_file_is(headless, variable, music):
    write(own_file(headless), "[audio]\nmusic = 1")
    write(headless.home / ".config/velvet-paws/settings.ini", "[audio]\nmusic = 2")
    del headless.environment["XDG_CONFIG_HOME"]
    if variable is not None:
        headless.environment["XDG_CONFIG_HOME"] = variable.format(home=headless.home)
    assert printed(headless)["audio"]["music"] == music


def test_no_home_gives_the_defaults(headless):
    del headless.environment["HOME"], headless.environment["XDG_CONFIG_HOME"]
    assert printed(headless)["audio"]["music"] == "100"


def test_every_key_is_printed_as_it_was_read(headless):
    fixture = FIXTURES / "version-1.ini"
    expected = parse(fixture.read_text())
    expected["audio"] |= {"in_background": "no"}
    expected["display"] |= {"position": "auto", "maximised": "no", "language": "auto"}
    expected["keyboard"] |= {"shut_door": "B"}
    expected["gamepad"] |= {"shut_door": "back"}  # the file has a use for x
    commands = ["let_in", "turn_away", "blow", "spend", "confirm"]
    expected["left_half"] = dict(zip(commands, ["D", "A", "W", "S", "Space"]))
    expected["right_half"] = dict(zip(commands, ["Right", "Left", "Up", "Down", "Enter"]))
    assert printed(headless, "--settings", fixture) == expected


def test_mistakes_go_to_standard_error_and_the_output_reads_back(headless):
    edited = FIXTURES / "edited.ini"
    result = headless.run("--settings", edited, "--print-settings")
    assert result.returncode == 0
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
        f"{edited}:{line}" for line in (4, 5, 8, 13, 15, 16)]
    assert parse(result.stdout)["audio"] == {"music": "40", "effects": "100", "in_background": "no"}
    write(own_file(headless), result.stdout)
    assert printed(headless) == parse(result.stdout)


def test_a_refused_file_is_a_failure(headless):
    write(own_file(headless), "[audio]\n\0\0")
    result = headless.run("--print-settings")
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{own_file(headless)}: this is not a text file" in result.stderr


@pytest.mark.parametrize("options, window, fullscreen", [
    ([], "1920x1080", "yes"),
    (["--window", "640x360"], "640x360", "no"),
    (["--window", "640x360", "--fullscreen"], "640x360", "yes"),
])
def test_the_command_line_overrules_the_file(headless, options, window, fullscreen):
    display = printed(headless, "--settings", FIXTURES / "version-1.ini", *options)["display"]
    assert (display["window"], display["fullscreen"]) == (window, fullscreen)


def test_a_launch_creates_the_file_without_its_own_window_size(installed, launch):
    defaults = printed(installed)
    launch().terminate()
    assert parse(own_file(installed).read_text()) == defaults


def test_a_launch_with_another_file_creates_neither(installed, launch):
    launch("--settings", installed.home / "other.ini").terminate()
    assert not (installed.home / "other.ini").exists()
    assert not own_file(installed).exists()


def test_the_game_plays_on_beside_a_refused_file(installed, launch):
    write(own_file(installed), "[audio]\n\0\0")
    launch().terminate()
    assert own_file(installed).read_text() == "[audio]\n\0\0"


def test_options_take_hold_at_once_and_are_remembered(installed, desktop, launch):
    write(own_file(installed), "; mine\n[audio]\nmusic = 40%  # quietly\nreverb = 3\n")
    game = launch()
    game.press("Left", "Up", "Up", "confirm")
    game.expect_screens("title", "options")
    game.press("Down", "Right", "Down", "Down", "Down", "Down", "Right")
    game.wait_for("a larger window", lambda: desktop.size_of(game.window) == (960, 540))
    game.terminate()
    assert own_file(installed).read_text().startswith(
        "; mine\n[audio]\nmusic = 50  # quietly\nreverb = 3\n")
    assert parse(own_file(installed).read_text())["display"]["window"] == "960x540"


def test_a_rebound_key_makes_the_call(installed, launch):
    write(own_file(installed), "[keyboard]\nlet_in = J\n")
    game = launch("--seed", "1")
    game.begin_run()
    game.cat_at_door()
    game.press("Right")
    assert game.call("j")["call"] == "admit"
    game.terminate()
    assert len(game.events("call")) == 1


def test_a_decimal_comma_locale_reads_and_writes_the_same(installed, launch):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", installed.home / "de_DE"],
                   check=True)
    rules = installed.home / "halves.ini"
    write(rules, "[meter]\ndrain = 0.5\ndrain_rise = 7200\n")
    write(own_file(installed), "[audio]\nmusic = 40.0\n")
    installed.environment |= {"LOCPATH": str(installed.home), "LC_ALL": "de_DE"}
    assert subprocess.check_output(["locale", "decimal_point"], env=installed.environment) == b",\n"
    game = launch("--rules", rules)
    game.begin_run()
    game.cat_at_door()
    call = game.call("admit")
    game.terminate()
    assert call["meter_before"] == pytest.approx(45 - call["tick"] / 240, abs=0.002)
    assert printed(installed)["audio"]["music"] == "40"
