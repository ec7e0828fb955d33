"""The Tour, through the real program."""

import json
import re


def test_a_night_played_by_hand_verifies_and_opens_the_next(installed, launch):
    night = installed.asset("nights/01.ini")
    night.write_text(re.sub(r"(?m)^quota = \d+", "quota = 4", night.read_text()))
    game = launch("--mode", "tour:1", "--difficulty", "easy")
    game.begin_run()
    while cat := game.cat_at_door():
        game.call("admit" if game.is_welcome(cat) else "refuse")
    assert game.wait_for_event("end")["reason"] == "cleared"
    game.expect_screens("night report")
    game.close()

    last = installed.records.parent / "replays/last.replay"
    verified = installed.run("--verify", last, "--log", "-")
    assert [json.loads(line) for line in verified.stdout.splitlines()] == game.events()

    again = launch()
    again.press("Right", "confirm", "confirm", "confirm")
    again.expect_screens("title", "tour", "briefing")
    again.begin_run()
    assert again.events("start")[0]["mode"] == "tour:2"


def test_a_broken_night_is_named_and_spoils_only_itself(installed, launch):
    installed.asset("nights/02.ini").write_text("[night]\nquota = lots\n")
    result = installed.run("--mode", "tour:2")
    assert result.returncode == 1
    assert "02.ini:2:" in result.stderr and "lots" in result.stderr
    launch("--mode", "tour:3").begin_run()
