"""The game among other windows."""

import pytest

from desktop import HEIGHT, WIDTH


def test_losing_the_focus_pauses(launch):
    game = launch("--mode", "classic")
    game.begin_run()
    other = launch()
    game.expect_screens("pause")
    other.terminate()
    game.wait_for_focus()
    assert game.screens()[-1] == "pause"
    game.press("Escape")
    game.expect_screens("play")
    game.terminate()


def test_minimising_pauses_and_the_game_can_still_be_stopped(desktop, launch):
    game = launch("--mode", "classic")
    game.begin_run()
    desktop.xdotool("windowminimize", game.window)
    game.expect_screens("pause")
    game.terminate()


def test_the_screensaver_is_held_off_only_during_play(desktop, launch):
    def expect(game, *changes):
        wanted = [f"DEBUG: screensaver: {change}" for change in changes]
        game.wait_for_a_frame(after_seconds=0.1)
        assert [line for line in game.trace() if "screensaver" in line] == wanted

    game = launch()
    expect(game)
    game.terminate()

    game = launch("--mode", "practice")
    game.begin_run()
    expect(game, "held off")
    game.press("Escape")
    game.expect_screens("pause")
    expect(game, "held off", "allowed")
    game.terminate()

    game = launch("--bot", "perfect")
    expect(game, "held off")
    desktop.xdotool("windowminimize", game.window)
    game.wait_for("the screensaver", lambda: "DEBUG: screensaver: allowed" in game.trace())
    game.terminate()


def test_the_picture_grows_with_the_window(desktop, launch):
    game = launch("--window", "480x270")
    assert desktop.size_of(game.window) == (480, 270)
    desktop.xdotool("windowmove", game.window, 0, 0)

    def far_corner_is_drawn():
        return desktop.colours_in(700, 400, 100) > 50

    game.wait_for("a bare corner", lambda: not far_corner_is_drawn())
    desktop.xdotool("windowsize", game.window, 960, 540)
    game.wait_for("a larger picture", far_corner_is_drawn)
    assert desktop.size_of(game.window) == (960, 540)

    desktop.xdotool("windowsize", game.window, 10, 10)
    game.wait_for("the least size", lambda: desktop.size_of(game.window) == (320, 180))
    game.quit_from_title()


def test_f11_leaves_full_screen(desktop, launch):
    game = launch("--fullscreen")
    game.wait_for("full screen", lambda: desktop.size_of(game.window) == (WIDTH, HEIGHT))
    game.press("F11")
    game.wait_for("a window", lambda: desktop.size_of(game.window) == (640, 360))
    game.terminate()


@pytest.mark.parametrize("setting, variable, opengl", [
    ("software", None, False),
    ("accelerated", None, True),
    ("software", "opengl", True),
    ("accelerated", "software", False),
    ("auto", None, False),  # Xvfb has only emulated OpenGL
])
def test_the_renderer_follows_the_machine_the_setting_and_then_sdls_variable(
        installed, desktop, launch, setting, variable, opengl):
    settings = installed.home / "settings.ini"
    settings.write_text(f"[display]\nrenderer = {setting}\n")
    del installed.environment["SDL_RENDER_DRIVER"]
    del installed.environment["SDL_FRAMEBUFFER_ACCELERATION"]
    installed.environment["ASAN_OPTIONS"] += ":detect_leaks=0"
    if variable:
        installed.environment["SDL_RENDER_DRIVER"] = variable
    game = launch("--settings", settings, "--mode", "practice")
    desktop.xdotool("windowmove", game.window, 0, 0)
    game.wait_for("a picture", lambda: desktop.colours_in(230, 150, 100) > 50)
    assert game.screens() == ["play"]
    assert f"DEBUG: renderer: {'opengl' if opengl else 'software'}" in game.trace()
    game.terminate()


def test_f3_shows_and_hides_the_frame_times(desktop, launch):
    game = launch("--mode", "practice")
    desktop.xdotool("windowmove", game.window, 0, 0)

    def sign_shows():
        return desktop.colours_in(60, 98, 12) > 10

    game.wait_for("the sign", sign_shows)
    game.press("F3")
    game.wait_for("the overlay", lambda: not sign_shows())
    game.press("F3")
    game.wait_for("the sign again", sign_shows)
    game.terminate()
