"""Initials typed on real layouts, and the keypad. A number is an X keycode, which names a place."""

import shutil

import pytest

from game import ROOT

SHIFT, ALT_GR, NUM_LOCK = 50, 108, 77
KEYPAD = {2: 88, 4: 83, 6: 85, 8: 80}


@pytest.fixture
def set_layout(desktop):
    def choose(layout, variant=""):
        desktop.run("setxkbmap", "-layout", layout, "-variant", variant)

    yield choose
    choose("us")


def press(game, *keys):
    game.press(*("+".join(map(str, key)) if isinstance(key, tuple) else str(key) for key in keys))


def sign(installed, game, *keys):
    """Ends the run, presses those keys at the initials, and returns the name that was saved."""
    game.lose()
    game.expect_screens("game over", "initials")
    press(game, *keys, "confirm")
    game.expect_screens("high scores")
    game.terminate()
    return installed.scores()[0]["name"]


@pytest.mark.parametrize("layout, keys, name", [
    pytest.param(["tr", "f"], [26, 27, (SHIFT, 39)], "GII", id="Turkish F: ğ ı İ"),
    pytest.param(["tr"], [47, 60, 31], "SCI", id="Turkish Q: ş ç ı"),
    pytest.param(["pl"], [(ALT_GR, 53), (SHIFT, ALT_GR, 46), 53], "ZLX", id="Polish: ź Ł x"),
    pytest.param(["cz"], [11, (SHIFT, 11), 21, 38], "E2A", id="Czech: ě 2 ´a"),
    pytest.param(["fr"], [18, 34, 26, 10], "CE1", id="French: ç ^e &"),
    pytest.param(["de"], [47, 20, 29], "OSZ", id="German: ö ß z"),
    pytest.param(["is"], [61, 34, 47], "TDA", id="Icelandic: þ ð æ"),
    pytest.param(["ro"], [(ALT_GR, 24), (ALT_GR, 39), (ALT_GR, 28)], "AST", id="Romanian: â ș ț"),
    pytest.param(["vn"], [19, 35, 14, 10], "DOA", id="Vietnamese: đ ờ ă"),
    pytest.param(["ru"], [38, 47, 52, 11], "AZ2", id="Russian: ф ж я 2"),
    pytest.param(["gr"], [24, 25, 40], "QWD", id="Greek: ; ς δ"),
])
def test_a_letter_signs_as_its_plain_letter(installed, set_layout, launch, layout, keys, name):
    installed.shorten_runs()
    set_layout(*layout)
    game = launch("--mode", "classic")
    game.begin_run()
    game.score_points()
    assert sign(installed, game, *keys) == name


@pytest.fixture(params=[False, True], ids=["Num Lock off", "Num Lock on"])
def num_lock(request, desktop):
    toggles = [NUM_LOCK] * request.param
    for key in toggles:
        desktop.xdotool("key", key)
    yield request.param
    for key in toggles:
        desktop.xdotool("key", key)


def test_the_keypad_plays_and_signs_under_the_first_releases_settings(installed, num_lock, launch):
    installed.shorten_runs()
    settings = installed.home / "settings.ini"
    shutil.copy(ROOT / "tests/fixtures/settings/first-release-defaults.ini", settings)
    game = launch("--mode", "classic", "--settings", settings)
    game.buttons = game.buttons | {"admit": str(KEYPAD[6]), "refuse": str(KEYPAD[4])}
    game.begin_run()
    game.score_points()
    keys = ["b", "b", "b", "Left", "Left", KEYPAD[8], KEYPAD[6], KEYPAD[2]]
    assert sign(installed, game, *keys) == ("862" if num_lock else "CAB")


def test_the_keypad_works_the_menus(num_lock, launch):
    game = launch("--seed", "1")
    game.begin_run()
    game.press("back")
    game.expect_screens("pause")
    press(game, *(KEYPAD[digit] for digit in [2, 2, 8, 2, 2]), "confirm")
    game.expect_screens("options")
    game.terminate()
