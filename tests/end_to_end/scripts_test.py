"""tools/play and tools/test, on make-believe systems whose programs only say how they were run."""

import shutil
import subprocess

import pytest

from game import ROOT
from waiting import PATIENCE_SECONDS

BUILD_TOOLS = ["cc", "cmake", "ninja", "pkg-config"]


class System:
    """A checkout with a game already in its build folder, and a PATH with next to nothing on it."""

    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "a checkout"
        self.bin = folder / "bin"
        self.bin.mkdir()
        shutil.copytree(ROOT / "tools", self.checkout / "tools")
        for name in ["bash", "dirname", "env", "getconf"]:
            (self.bin / name).symlink_to(shutil.which(name))
        (self.checkout / "build/test").mkdir(parents=True)
        self.add(self.checkout / "build/play/velvet-paws", r'printf "%s\n" "$PWD" "$@"')
        self.add("id", "echo 0")

    def add(self, program, script='echo "ran ${0##*/} $*"'):
        path = self.bin / program
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def add_build_tools(self):
        for program in BUILD_TOOLS:
            self.add(program, 'case $1 in --exists) ;; *) echo chatter ;; esac')

    def run(self, script, *options, **variables):
        return subprocess.run([self.checkout / "tools" / script, *options], cwd=self.folder,
                              env={"PATH": str(self.bin), **variables}, capture_output=True,
                              text=True, timeout=PATIENCE_SECONDS)


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


def commands_run(result):
    return [line.split()[1:] for line in result.stderr.splitlines() if line.startswith("ran ")]


def test_play_leaves_the_folder_the_options_and_standard_output_to_the_game(system):
    system.add_build_tools()
    system.add("apt-get")
    result = system.run("play", "--log", "my log")
    assert result.returncode == 0
    assert result.stdout.splitlines() == [str(system.folder), "--log", "my log"]
    assert commands_run(result) == []


def test_play_does_not_start_an_old_game_when_the_build_fails(system):
    system.add_build_tools()
    system.add("cmake", 'test "$1" != --build')
    result = system.run("play")
    assert (result.returncode, result.stdout) == (1, "")


def test_play_on_a_bare_debian_installs_no_test_tools(system):
    system.add("apt-get")
    result = system.run("play")
    update, install = commands_run(result)
    assert "update" in update
    assert {"install", "gcc", "libc6-dev", "cmake", "libsdl2-dev", "zlib1g-dev"} <= set(install)
    assert not {"libcmocka-dev", "xvfb", "clang-tidy"} & set(install)
    assert "installing gcc" in result.stderr
    assert result.stdout == ""


def test_test_installs_what_is_missing_through_sudo_and_fails_with_ctest(system):
    system.add_build_tools()
    system.add("id", "echo 1000")
    system.add("apt-get")
    system.add("sudo")
    system.add("ctest", "exit 8")
    result = system.run("test")
    _update, install = commands_run(result)
    assert install[0] == "sudo"
    assert {"xvfb", "xdotool", "openbox"} <= set(install)
    assert "cmake" not in install
    assert result.returncode == 8


def test_without_sudo_the_command_is_given(system):
    system.add("id", "echo 1000")
    system.add("apt-get")
    result = system.run("play")
    assert (result.returncode, commands_run(result)) == (1, [])
    assert "apt-get install gcc" in result.stderr


@pytest.mark.parametrize("manager, variables, package", [
    ("dnf", {}, "SDL2_ttf-devel"),
    ("pacman", {}, "sdl2_ttf"),
    ("brew", {}, "sdl2_ttf"),
    ("pacman", {"MINGW_PACKAGE_PREFIX": "mingw-w64-x86_64"}, "mingw-w64-x86_64-SDL2_ttf"),
    ("zypper", {}, "SDL2_ttf"),
])
def test_other_systems_are_told_their_packages(system, manager, variables, package):
    system.add(manager)
    result = system.run("play", **variables)
    assert (result.returncode, commands_run(result)) == (1, [])
    assert package in result.stderr.split()
