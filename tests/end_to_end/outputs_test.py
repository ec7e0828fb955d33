"""Neither program writes over what it reads, what else it writes, or what the game keeps."""

import json
import os
import shutil
import subprocess

import pytest

from game import ROOT
from waiting import PATIENCE_SECONDS

PLAY = "velvet-sim play --bot masher"
DATA = "data/velvet-paws"
SETTINGS = "config/velvet-paws/settings.ini"
KEPT = [SETTINGS] + [f"{DATA}/{name}" for name in [
    "records.db", "records.db-journal", "records.db-wal", "records.db.damaged-1",
    "records-backup.db", "records-backup.db-journal",
    "replays/last.replay", "replays/run-00000000000000ff.replay",
    "unfinished/00000000000000ff.replay",
]]


class Shell:
    """Runs commands in a home that holds x.replay and r.ini."""

    def __init__(self, installation):
        self.home = installation.home
        self.environment = installation.environment
        self.environment["PATH"] = f"{installation.programs}:{os.environ['PATH']}"
        shutil.copy(ROOT / "tests/fixtures/replays/1-easy-novice.replay", self.home / "x.replay")
        self.write("r.ini", "[meter]\ndrain = 9\n")

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def run(self, command):
        return subprocess.run(command, shell=True, cwd=self.home, env=self.environment,
                              capture_output=True, text=True, timeout=PATIENCE_SECONDS)

    def output(self, command):
        result = self.run(command)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.home.rglob("*")}

    def refuses(self, command, *names):
        before = self.contents()
        result = self.run(command)
        assert (result.returncode, result.stdout) == (1, "")
        for words in ["would write over", *names]:
            assert words in result.stderr
        assert self.contents() == before


@pytest.fixture
def shell(headless):
    return Shell(headless)


@pytest.mark.parametrize("command, output, other", [
    ("velvet-paws --verify x.replay --log x.replay", "--log x.replay", "--verify x.replay"),
    ("velvet-paws --replay x.replay --log x.replay", "--log x.replay", "--replay x.replay"),
    ("velvet-paws --verify x.replay --log - >>x.replay", "standard output", "--verify x.replay"),
    ("velvet-paws --rules r.ini --log r.ini", "--log r.ini", "--rules r.ini"),
    ("velvet-paws --rules r.ini --log - >>r.ini", "standard output", "--rules r.ini"),
    ("velvet-paws --rules r.ini --settings r.ini", "--settings r.ini", "--rules r.ini"),
    ("velvet-paws --settings new.ini --log new.ini", "--log new.ini", "--settings new.ini"),
    ("velvet-paws --print-settings --settings r.ini >>r.ini", "standard output", "--settings"),
    ("VELVET_PAWS_FRAMES=r.ini velvet-paws --rules r.ini", "VELVET_PAWS_FRAMES r.ini", "--rules"),
    ("VELVET_PAWS_FRAMES=new velvet-paws --log new", "VELVET_PAWS_FRAMES new", "--log new"),
    (f"velvet-paws --settings {DATA}/records.db", "--settings", "own records"),
    (f"{PLAY} --rules r.ini --log r.ini", "--log r.ini", "--rules r.ini"),
    (f"{PLAY} --rules r.ini --record r.ini", "--record r.ini", "--rules r.ini"),
    (f"{PLAY} --record new --log ./new", "--record new", "--log ./new"),
    (f"{PLAY} --record r.ini --log - >>r.ini", "--record r.ini", "standard output"),
    ("velvet-sim balance --rules r.ini --svg r.ini", "--svg r.ini", "--rules r.ini"),
    ("velvet-sim rules r.ini >>r.ini", "standard output", "r.ini"),
])
def test_an_output_may_not_be_another_of_the_commands_files(shell, command, output, other):
    shell.refuses(command, output, other)


@pytest.mark.parametrize("name", ["soft", "hard", "in/../r.ini", "here/r.ini", "~/r.ini"])
def test_an_input_is_known_under_any_name(shell, name):
    shell.output("mkdir in && ln -s r.ini soft && ln r.ini hard && ln -s . here")
    shell.refuses(f"{PLAY} --rules r.ini --log {name}", "--log", "--rules r.ini")


@pytest.mark.parametrize("name", KEPT)
def test_the_games_own_files_are_refused_whether_or_not_they_exist(shell, name):
    folder, file = name.rsplit("/", 1)
    shell.output(f"ln -s {name} soft && ln -s {folder} folder")
    for alias in [name, "soft", f"folder/{file}", f"data/../{folder}//./{file}"]:
        shell.refuses(f"{PLAY} --log {alias}", f"--log {alias}", name)
    shell.write(name, "precious")
    shell.output(f"ln {name} hard")
    for alias in [name, "soft", "hard"]:
        shell.refuses(f"{PLAY} --record {alias}", f"--record {alias}", name)
        shell.refuses(f"velvet-paws --log {alias}", f"--log {alias}", name)
    shell.refuses("velvet-paws --scores >>hard", "standard output", name)


def test_records_that_are_kept_elsewhere_through_a_link_are_refused_there(shell):
    shell.write("synced/mine.db", "precious")
    shell.output(f"mkdir -p {DATA} && ln -s ~/synced/mine.db {DATA}/records.db")
    for name in ["synced/mine.db", "synced/mine.db-journal"]:
        shell.refuses(f"{PLAY} --log {name}", name, "own records")


def test_assets_and_kept_house_rules_are_refused_but_may_be_added_to(headless, shell):
    folders = [path for path in headless.asset("").iterdir() if path.is_dir()]
    assert folders
    for folder in folders:
        deepest = max(folder.rglob("*.*"), key=lambda path: len(path.parts))
        name = str(deepest.relative_to(shell.home))
        shell.refuses(f"{PLAY} --log {name}", name, "assets")
        shell.refuses(f"velvet-paws --settings {name}", name, "assets")
    shell.output(f"mkdir -p {DATA}/rules && velvet-sim rules r.ini >{DATA}/rules/new.ini")
    shell.refuses(f"{PLAY} --log {DATA}/rules/new.ini", "house rules")
    shell.output(f"mv {DATA}/rules/new.ini {DATA}/rules/new.txt")
    shell.refuses(f"{PLAY} --log {DATA}/rules/new.txt", "house rules")


@pytest.mark.parametrize("name", ["old", f"{DATA}/log.jsonl", f"{DATA}/replays/mine.replay"])
def test_any_other_file_is_replaced(shell, name):
    shell.write(name, "stale")
    shell.output(f"{PLAY} --rules r.ini --log {name}")
    assert json.loads((shell.home / name).read_text().splitlines()[0])["event"] == "start"


def test_devices_pipes_and_standard_output_take_a_log(shell):
    log = shell.output(f"{PLAY} --log -")
    assert json.loads(log.splitlines()[-1])["event"] == "end"
    assert shell.output(f"{PLAY} --log - >out 2>&1 && cat out") == log
    assert shell.output(f"{PLAY} --log /dev/stdout | cat").startswith(log)
    assert shell.output(f"{PLAY} --log /dev/null >/dev/null") == ""
    assert shell.output(f"mkfifo pipe; {PLAY} --log pipe >/dev/null & cat pipe") == log


def test_a_loop_of_links_is_told_as_one(shell):
    result = shell.run(f"ln -s loop/in loop && {PLAY} --log loop")
    assert result.returncode == 1
    assert "Too many levels of symbolic links" in result.stderr


def test_the_game_may_be_given_its_own_settings_and_last_replay(installed, launch):
    last = installed.home / DATA / "replays/last.replay"
    last.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/replays/1-easy-novice.replay", last)
    game = launch("--settings", installed.home / SETTINGS, "--replay", last)
    game.terminate()
    assert game.messages() == []
