"""The folder that tools/package/web makes, played in headless Chromium from a plain host."""

import base64
import functools
import gzip
import http.server
import os
import sqlite3
import subprocess
import threading
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

ROOT = Path(__file__).parents[2]
PACKAGES = ROOT / "build/packages"
EXPORT = ROOT / "tests/fixtures/export-version-5.paws"
DATA = "/home/web_user/.local/share/velvet-paws"

QUIET = """--headless=new --disable-gpu --disable-dev-shm-usage --disable-quic --no-first-run
--disable-background-networking --disable-component-update --disable-sync""".split()

VERIFY = """
const [bytes, done] = arguments, lines = [];
const copy = {arguments: ['--verify', '/tmp/r'], print: (line) => lines.push(line),
  preRun: [() => copy.FS.writeFile('/tmp/r', Uint8Array.from(bytes))], onExit: () => done(lines)};
startGame(copy);
"""

PLUG_IN_A_PAD = """
window.pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1,
  axes: [0, 0, 0, 0], buttons: Array(17).fill({pressed: false, value: 0})};
navigator.getGamepads = () => [pad];
dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
"""

# The page keeps the game to itself, so this notes it on the way in, and has it keep a log.
WATCH = """
document.addEventListener('readystatechange', () => {
  window.startGame = window.velvetPaws;
  window.velvetPaws = (game) => {
    window.game = game;
    game.arguments.push('--log', '/tmp/log', ...JSON.parse(sessionStorage.extra || '[]'));
    return startGame(game);
  };
}, {once: true});
"""


@pytest.fixture(scope="module")
def address():
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=PACKAGES)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/web/index.html"
        server.shutdown()


@pytest.fixture
def browser():
    options = webdriver.ChromeOptions()
    for argument in QUIET + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(argument)
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as driver:
        size = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        yield driver


def wait_for(found):
    deadline = time.monotonic() + 90
    while not found():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def shown(browser, name):
    return browser.find_element("id", name).text


def open_game(browser, address, *arguments):
    browser.get(address.replace("index.html", "icon.svg"))
    browser.execute_script("sessionStorage.extra = JSON.stringify(arguments[0])", arguments)
    browser.get(address)
    wait_for(lambda: not browser.find_element("id", "cover").is_displayed())


def read(browser, path):
    script = "return btoa(Array.from(game.FS.readFile(arguments[0]), b => String.fromCharCode(b))"
    return base64.b64decode(browser.execute_script(script + ".join(''))", path))


def press(browser, key):
    webdriver.ActionChains(browser).send_keys(key).perform()


def touch(browser, x, y):
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def let_everyone_in(browser, let_in):
    wait_for(lambda: let_in() or b'"end"' in read(browser, "/tmp/log"))
    time.sleep(3)


def saved_scores(browser, folder):
    (folder / "records.db").write_bytes(read(browser, f"{DATA}/records.db"))
    return sqlite3.connect(folder / "records.db").execute("SELECT score FROM runs").fetchall()


@pytest.mark.parametrize("hand", ["keys", "touch"])
def test_a_run_outlives_a_reload_and_verifies_on_the_desktop(browser, address, tmp_path, hand):
    open_game(browser, address, "--mode", "classic", "--difficulty", "hard")
    if hand == "keys":
        let_everyone_in(browser, lambda: press(browser, Keys.ARROW_RIGHT))
    else:
        let_everyone_in(browser, lambda: touch(browser, 850, 686))
    assert read(browser, "/tmp/log").count(b"admit") > 0
    scores = saved_scores(browser, tmp_path)
    open_game(browser, address)
    assert len(scores) == 1 and saved_scores(browser, tmp_path) == scores
    (tmp_path / "run.replay").write_bytes(read(browser, f"{DATA}/replays/last.replay"))
    subprocess.run([ROOT / "tools/play", "--verify", tmp_path / "run.replay"], check=True)


def test_a_phone_held_sideways_is_drawn_in_its_own_pixels(browser, address):
    phone = {"width": 844, "height": 390, "deviceScaleFactor": 2, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    open_game(browser, address, "--mode", "classic")
    far_corner = "return canvas.getContext('2d').getImageData(1687, 779, 1, 1).data[3]"
    wait_for(lambda: browser.execute_script(far_corner) == 255)
    wait_for(lambda: touch(browser, 552, 371) or b"admit" in read(browser, "/tmp/log"))


def test_a_second_thumb_calls_while_the_first_is_down(browser, address):
    open_game(browser, address, "--mode", "classic")
    thumbs = [{"x": 100, "y": 200, "id": 0}, {"x": 850, "y": 686, "id": 1}]

    def tap():
        for kind, points in (("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points}
            browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    wait_for(lambda: tap() or b"admit" in read(browser, "/tmp/log"))


def test_a_pad_calls(browser, address):
    open_game(browser, address, "--mode", "classic")
    browser.execute_script(PLUG_IN_A_PAD)
    toggle = "pad.timestamp++; const on = !pad.buttons[15].pressed; "
    toggle += "pad.buttons[15] = {pressed: on, value: Number(on)}"
    wait_for(lambda: browser.execute_script(toggle) or b"admit" in read(browser, "/tmp/log"))


def test_the_golden_replays_verify(browser, address):
    replays = sorted((ROOT / "tests/fixtures/replays").glob("*.replay"))
    assert replays
    open_game(browser, address)
    for replay in replays:
        desktop = subprocess.run([ROOT / "tools/play", "--verify", replay], stdout=subprocess.PIPE)
        lines = browser.execute_async_script(VERIFY, list(replay.read_bytes()))
        assert lines == desktop.stdout.decode().splitlines()


def test_a_second_tab_waits_for_the_first(browser, address):
    open_game(browser, address)
    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    second = browser.current_window_handle
    browser.get(address)
    wait_for(lambda: "another tab" in shown(browser, "message"))
    browser.switch_to.window(first)
    browser.close()
    browser.switch_to.window(second)
    wait_for(lambda: not browser.find_element("id", "cover").is_displayed())


def test_it_plays_on_and_says_so_when_storage_is_refused(browser, address):
    refuse = "IDBFactory.prototype.open = () => { throw new Error('refused'); }"
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": refuse})
    open_game(browser, address)
    assert "nothing is saved" in shown(browser, "warning")


def test_it_plays_on_and_says_so_while_storage_is_full(browser, address):
    open_game(browser, address, "--mode", "classic")
    browser.execute_script("""window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }
    """)
    wait_for(lambda: press(browser, Keys.ARROW_LEFT) or "is full" in shown(browser, "warning"))
    browser.execute_script("IDBObjectStore.prototype.put = put")
    wait_for(lambda: shown(browser, "warning") == "")


def test_a_hidden_page_pauses_and_its_game_outlives_the_tab(browser, address):
    open_game(browser, address, "--mode", "classic", "--difficulty", "easy")
    wait_for(lambda: press(browser, Keys.ARROW_LEFT) or b'"call"' in read(browser, "/tmp/log"))
    game = browser.current_window_handle
    browser.switch_to.new_window("tab")
    time.sleep(1)
    browser.switch_to.window(game)
    calls = read(browser, "/tmp/log").count(b'"call"')
    press_each(browser, *[Keys.ARROW_LEFT] * 5)
    assert read(browser, "/tmp/log").count(b'"call"') == calls
    open_game(browser, address)
    games = browser.execute_script("return game.FS.readdir(arguments[0])", f"{DATA}/unfinished")
    assert len([name for name in games if name.endswith(".replay")]) == 1


def press_each(browser, *keys):
    for key in keys:
        time.sleep(0.7)
        press(browser, key)


def test_an_export_goes_from_the_desktop_to_the_page_and_back(browser, address, tmp_path):
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)
    open_game(browser, address)
    dropped = {"items": [], "files": [str(EXPORT)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": 600, "y": 300, "data": dropped}
        browser.execute_cdp_cmd("Input.dispatchDragEvent", event)
    time.sleep(3)
    press_each(browser, Keys.ARROW_RIGHT, Keys.ENTER)
    time.sleep(2)
    touch(browser, 930, 686)  # Options
    press_each(browser, *[Keys.TAB] * 4, Keys.ARROW_DOWN, Keys.ENTER)
    wait_for((tmp_path / "Velvet Paws.paws").exists)

    def scores_from(export, home):
        folders = os.environ | {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        subprocess.run([ROOT / "tools/play", "--import", export], env=folders, check=True)
        return subprocess.check_output([ROOT / "tools/play", "--scores"], env=folders)

    scores = scores_from(tmp_path / "Velvet Paws.paws", tmp_path / "back")
    assert b"1,970" in scores and scores == scores_from(EXPORT, tmp_path / "direct")


def test_a_link_starts_its_challenge(browser, address):
    open_game(browser, address + "#challenge=05DS-15PZ-0C6J-ZK")
    wait_for(lambda: b'"cat"' in read(browser, "/tmp/log"))
    assert "#" not in browser.current_url


def test_what_is_in_a_link_stays_text(browser, address):
    browser.get(address + "#challenge=<img src=x>")
    wait_for(lambda: "mistyped" in shown(browser, "message"))
    assert not browser.find_elements("css selector", "#message *")


def test_the_first_visit_fetches_at_most_three_megabytes():
    files = [path for path in (PACKAGES / "web").iterdir() if path.is_file()]
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in files) <= 3_000_000
