"""The game among other windows."""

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
