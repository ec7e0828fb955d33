"""After Hours and house rules, through the real program."""

import json

RULES = """\
[rules]
name = Ψάρι "du jour" 100%
based_on = after-hours

[Meter]
drain = 0

[tips]
every = 1
flight = 5
"""


def test_a_file_from_notepad_plays_has_its_own_table_and_verifies(installed, launch):
    path = installed.home / "mine.ini"
    path.write_bytes(RULES.replace("\n", "\r\n").encode("utf-16"))
    game = launch("--rules", path)
    game.begin_run()
    game.score_points()
    game.press("Up")
    game.wait_for("the catch", lambda: game.events("tip")[1:])
    game.terminate()
    assert [tip["result"] for tip in game.events("tip")] == ["thrown", "caught"]

    [entry] = installed.scores()
    assert entry["table"].startswith("house-")
    assert (entry["rules"], entry["score"]) == ('Ψάρι "du jour" 100%', game.events()[-1]["score"])
    last = installed.records.parent / "replays/last.replay"
    verified = installed.run("--verify", last, "--log", "-")
    assert [json.loads(line) for line in verified.stdout.splitlines()] == game.events()


def test_a_bad_file_names_its_line_and_cause(headless):
    (headless.home / "mine.ini").write_text("[chain]\nshpae = count\n")
    result = headless.run("--rules", "mine.ini")
    assert result.returncode == 1
    assert "mine.ini:2:" in result.stderr and "'shape'" in result.stderr
