"""What the game prints without opening a window."""

import re


def test_help_lists_the_options(headless):
    result = headless.run("--help")
    assert (result.returncode, result.stderr) == (0, "")
    assert set(re.findall(r"^  --(\S+)", result.stdout, re.MULTILINE)) >= {
        "mode", "difficulty", "seed", "bot", "window", "fullscreen", "log", "scores", "json",
        "help", "version",
    }


def test_version(headless):
    result = headless.run("--version")
    assert (result.returncode, result.stderr) == (0, "")
    assert re.fullmatch(r"velvet-paws \d+\.\d+\.\d+\n", result.stdout)


def test_scores_with_no_records_lists_no_rivals_and_writes_nothing(headless):
    result = headless.run("--scores")
    assert (result.returncode, result.stdout) == (0, "No scores yet.\n")
    assert headless.scores() == []
    assert list(headless.home.iterdir()) == []


def test_scores_with_no_home(headless):
    del headless.environment["HOME"], headless.environment["XDG_DATA_HOME"]
    assert headless.scores() == []


def test_output_that_cannot_be_written_is_a_failure(headless):
    with open("/dev/full", "w") as full:
        result = headless.run("--help", stdout=full)
    assert result.returncode == 1
    assert "standard output" in result.stderr
