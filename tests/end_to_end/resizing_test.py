"""The picture follows the window through changes of size in the middle of a run."""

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


def test_f11_and_back(desktop, launch):
    game = launch("--mode", "practice")
    game.begin_run()
    for size in [(WIDTH, HEIGHT), (640, 360)] * 2:
        game.press("F11")
        expect_picture(desktop, game, *size)
    game.score_points()
    game.terminate()
    assert game.messages() == []


def test_enlarging_and_shrinking(desktop, launch):
    game = launch("--mode", "practice")
    game.begin_run()
    for size in [(1500, 900), (480, 270), (1500, 900)]:
        desktop.xdotool("windowsize", game.window, *size)
        expect_picture(desktop, game, *size)
    game.score_points()
    game.terminate()
    assert game.messages() == []


def test_a_window_wider_than_any_texture_is_told_and_the_run_goes_on(installed, desktop, launch):
    installed.environment["SDL_RENDER_DRIVER"] = "opengl"
    installed.environment["ASAN_OPTIONS"] += ":detect_leaks=0"
    game = launch("--mode", "practice")
    game.begin_run()
    desktop.xdotool("windowsize", game.window, 16500, 180)  # Mesa's limit is 16384
    [message] = game.wait_for("a message", game.messages)
    assert "cannot be made at full size: Texture dimensions are limited to" in message
    desktop.xdotool("windowsize", game.window, 640, 360)
    expect_picture(desktop, game, 640, 360)
    game.score_points()
    game.terminate()
