"""What `cmake --install` gives, after it has been moved."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests/fixtures/replays/1-normal-expert.replay"
BUILD = os.environ["BUILD_FOLDER"]
VERSION = os.environ["VERSION"]
PROGRAMS = ["velvet-paws", "velvet-sim"]
# Such programs are not for shipping: they are large, and name their source files.
FOR_DEBUGGING = os.environ["BUILD_TYPE"] == "Debug" or os.environ["SANITIZED"] == "1"


def run(*command, **variables):
    return subprocess.run(command, cwd="/", env={"PATH": os.environ["PATH"], **variables},
                          capture_output=True, text=True, timeout=120)


def output(*command, **variables):
    result = run(*command, **variables)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def headless(home):
    return {"HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("install")
    # Naming the only component spares the install_manifest.txt of a real installation.
    output(os.environ["CMAKE"], "--install", BUILD, "--prefix", "/opt/paws",
           "--component", "Unspecified", *["--strip"] * FOR_DEBUGGING, DESTDIR=str(scratch))
    return (scratch / "opt/paws").rename(scratch / "moved γάτα")


def test_a_golden_replay_verifies(tree):
    assert output(tree / "bin/velvet-paws", "--verify", GOLDEN).startswith("Verified: ")


def test_both_programs_find_their_assets_through_a_link(tree, tmp_path):
    for program in PROGRAMS:
        (tmp_path / program).symlink_to(tree / "bin" / program)
    replay = tmp_path / "run.replay"
    output(tmp_path / "velvet-sim", "play", "--bot", "masher", "--record", replay)
    assert output(tmp_path / "velvet-paws", "--verify", replay).startswith("Verified: ")


@pytest.mark.parametrize("command, lost", [
    ("velvet-paws", "fonts"),
    ("velvet-paws", "."),
    ("velvet-sim play --bot masher", "rules"),
    ("velvet-sim play --bot masher", "."),
])
def test_without_all_its_assets_a_program_lists_the_places_searched(tree, tmp_path, command, lost):
    copy = shutil.copytree(tree, tmp_path / "copy", copy_function=os.link)
    shutil.rmtree(copy / "share/velvet-paws" / lost)
    program, *options = command.split()
    result = run(copy / "bin" / program, *options, **headless(tmp_path))
    assert result.returncode == 1
    assert f"searched: {copy}/bin/assets, {copy}/bin/../share/velvet-paws" in result.stderr


@pytest.mark.parametrize("entry, screen", [
    ("velvet-paws", "title"), ("velvet-paws-replay", "replay"),
])
def test_a_desktop_entry_is_valid_and_opens_the_game(tree, tmp_path, entry, screen):
    path = tree / f"share/applications/{entry}.desktop"
    assert output("desktop-file-validate", path) == ""
    [line] = re.findall(r"^Exec=(.*)", path.read_text(), re.MULTILINE)
    command = [GOLDEN if word == "%f" else word for word in line.split()]
    environment = {"PATH": str(tree / "bin"), "VELVET_PAWS_TRACE": "1", **headless(tmp_path)}
    with subprocess.Popen([shutil.which("timeout"), "60", *command], cwd="/", env=environment,
                          stderr=subprocess.PIPE, text=True) as game:
        shown = any(f"screen: {screen}" in message for message in game.stderr)
        game.terminate()
        complaints = game.stderr.read()
    assert (shown, game.returncode) == (True, 0), complaints


def test_the_file_type_matches_a_replay_and_has_an_entry_to_open_it(tree):
    [kind] = ElementTree.parse(tree / "share/mime/packages/velvet-paws.xml").getroot()
    magic = kind.find(".//{*}match").get("value").encode().decode("unicode_escape")
    assert GOLDEN.read_bytes().startswith(magic.encode("latin-1"))
    assert GOLDEN.match(kind.find("{*}glob").get("pattern"))
    entry = (tree / "share/applications/velvet-paws-replay.desktop").read_text()
    assert f"MimeType={kind.get('type')};" in entry


def test_the_appstream_metadata_is_valid(tree):
    [path] = tree.glob("share/metainfo/*.metainfo.xml")
    output("appstreamcli", "validate", "--no-net", path)
    assert ElementTree.parse(path).find(".//release").get("version") == VERSION


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_man_page_has_the_version_and_just_the_options_of_help(tree, program):
    page = (tree / f"share/man/man6/{program}.6").read_text().replace("\\-", "-")
    options = re.compile(r"--[a-z][a-z-]*")
    in_help = set(options.findall(output(tree / "bin" / program, "--help")))
    assert "--help" in in_help
    assert set(options.findall(page)) == in_help
    assert f'"Velvet Paws {VERSION}"' in page


def test_it_has_every_asset_the_licence_and_the_icons(tree):
    assert files_in(tree / "share/velvet-paws") == files_in(ROOT / "assets")
    assert (tree / "share/doc/velvet-paws/LICENSE").read_text() == (ROOT / "LICENSE").read_text()
    icons = tree / "share/icons/hicolor"
    assert (icons / "scalable/apps/velvet-paws.svg").is_file()
    for size in (48, 128):
        png = (icons / f"{size}x{size}/apps/velvet-paws.png").read_bytes()
        assert png[12:24] == b"IHDR" + size.to_bytes(4, "big") * 2


def test_it_is_at_most_15_mb(tree):
    shipped = [name for name in files_in(tree) if not (FOR_DEBUGGING and name.name in PROGRAMS)]
    assert sum((tree / name).stat().st_size for name in shipped) <= 15_000_000


def test_nothing_leads_back_to_the_source_or_the_build(tree):
    assert [path for path in tree.rglob("*") if path.is_symlink()] == []
    folders = b"|".join(re.escape(os.fsencode(folder)) for folder in (ROOT, BUILD))
    for name in files_in(tree):
        paths = re.findall(rb"(?<![\w.])(?:%s)[^\0\n]*" % folders, (tree / name).read_bytes())
        if FOR_DEBUGGING:
            paths = [path for path in paths if not path.endswith((b".c", b".h"))]
        assert paths == [], name
