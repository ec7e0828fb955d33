"""Which runs are kept, however the game comes to stop."""

import re
import signal
import sqlite3
from contextlib import closing


def test_a_kill_right_after_the_end_loses_nothing(installed, launch):
    installed.shorten_runs()
    game = launch("--mode", "classic")
    game.begin_run()
    score = game.score_points()
    game.lose()
    game.process.kill()
    assert game.exit_status() == -signal.SIGKILL
    assert [row["score"] for row in installed.scores()] == [score]


def test_closing_the_terminal_in_mid_run_saves_it(installed, launch):
    game = launch("--mode", "classic")
    game.begin_run()
    score = game.score_points()
    game.process.send_signal(signal.SIGHUP)
    assert game.exit_status() == 0
    assert [row["score"] for row in installed.scores()] == [score]


def test_sigterm_in_mid_run_saves_it_and_scores_prints_it(installed, launch):
    game = launch("--difficulty", "hard")
    game.begin_run()
    score = game.score_points()
    game.terminate()
    end = game.events()[-1]
    assert (end["event"], end["reason"], end["score"]) == ("end", "left", score)

    del installed.environment["DISPLAY"]
    [row] = installed.scores()
    assert (row["table"], row["rank"], row["score"]) == ("classic-hard", 1, score)
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", row["date"])
    table, _headings, line = installed.run("--scores").stdout.splitlines()
    assert table == "classic-hard"
    assert line.split()[:3] == ["1", row["name"], f"{score:,}"]


def test_a_seeded_run_is_not_saved(installed, launch):
    game = launch("--seed", "7")
    game.begin_run()
    game.score_points()
    game.terminate()
    assert game.wait_for_event("start")["seed"] == 7
    assert installed.scores() == []


def test_a_bots_run_is_not_saved(installed, launch):
    game = launch("--bot", "perfect")
    game.begin_run()
    game.wait_for("a score", lambda: any(call["score"] for call in game.events("call")))
    game.terminate()
    assert game.wait_for_event("end")["score"] > 0
    assert installed.scores() == []


def play_and_quit(game):
    game.begin_run()
    score = game.score_points()
    game.terminate()
    assert game.wait_for_event("end")["score"] == score
    return score


def test_damaged_records_are_restored_by_the_game_and_by_scores(installed, launch):
    noise = bytes(range(256)) * 32
    scores = [play_and_quit(launch("--mode", "classic"))]
    installed.records.write_bytes(noise)

    game = launch("--mode", "classic")
    scores.append(play_and_quit(game))
    [message] = game.messages()
    assert "restored" in message and "records.db.damaged-1" in message
    assert installed.records.with_name("records.db.damaged-1").read_bytes() == noise

    installed.records.write_bytes(b"")
    assert "records.db.damaged-2" in installed.run("--scores").stderr
    assert [row["score"] for row in installed.scores()] == sorted(scores, reverse=True)


def test_scores_with_no_records_creates_nothing(installed):
    assert installed.scores() == []
    assert not installed.records.parent.exists()


def test_newer_records_are_left_untouched(installed, launch):
    folder = installed.records.parent
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(installed.records)) as database:
        database.executescript("PRAGMA application_id = 0x50415753; PRAGMA user_version = 9999;")
    before = installed.records.read_bytes()

    game = launch("--mode", "classic")
    play_and_quit(game)
    [message] = game.messages()
    assert "not being saved" in message and "made by a newer release" in message

    listing = installed.run("--scores")
    assert listing.returncode == 1 and "made by a newer release" in listing.stderr
    files = [path for path in folder.iterdir() if path.is_file()]
    assert {path: path.read_bytes() for path in files} == {installed.records: before}
