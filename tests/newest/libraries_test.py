"""This build really runs on the newest libraries, and the one that it is compared with does not."""

import os
import re
import subprocess
from pathlib import Path

NEWEST = Path(os.environ["NEWEST_LIBRARIES"]).resolve()
BUILD = Path(os.environ["NEWEST_BUILD"])
SYSTEM_BUILD = Path(os.environ["SYSTEM_BUILD"])


def folders_of_libraries(text):
    found = re.findall(r"(/.*)/lib(SDL\w+|pixman-1|sqlite3|json-c|utf8proc|iconv|z)[-.]", text)
    return {(name, Path(folder).resolve()) for folder, name in found}


def linked_to(program):
    listing = subprocess.run(["ldd", program], check=True, capture_output=True, text=True).stdout
    return {folder for _, folder in folders_of_libraries(listing)}


def test_the_running_game_has_them_all_loaded_and_sdl_3_with_them(tmp_path):
    environment = {"HOME": str(tmp_path), "VELVET_PAWS_TRACE": "1", "SDL_VIDEODRIVER": "dummy",
                   "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([BUILD / "velvet-paws"], env=environment, stderr=subprocess.PIPE,
                          text=True) as game:
        shown = any("screen: title" in line for line in game.stderr)
        mapped = Path(f"/proc/{game.pid}/maps").read_text()
        game.kill()
    assert shown
    names = ["SDL2", "SDL3", "SDL2_image", "SDL2_ttf", "pixman-1", "sqlite3", "json-c",
             "utf8proc", "iconv", "z"]
    assert folders_of_libraries(mapped) == {(name, NEWEST / "lib") for name in names}


def test_the_tests_and_tools_are_linked_to_them():
    programs = [BUILD / "velvet-sheets", *BUILD.glob("tests/*/*_test")]
    assert len(programs) > 1
    assert set().union(*map(linked_to, programs)) == {NEWEST / "lib"}


def test_the_pictures_to_compare_with_come_from_other_libraries():
    folders = linked_to(SYSTEM_BUILD / "velvet-sheets")
    assert folders and NEWEST / "lib" not in folders
