import gzip
import json

import pytest

from game.cli.pipe_protocol import LONGEST_LINE, PipeProtocol
from game.content.text import Catalogue
from game.engine.codec import encode
from game.engine.run import Run
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from tests.storage.runs import choice, mod, other_rules, play, recorder
from tests.sunset.scenario import Scenario
from tools.headless.driver import library
from tools.headless.files import written


def commands(campaign, count):
    return [json.loads(encode(move.command)) for move in play(recorder(campaign).run, count).journal.moves]


def test_there_is_a_reply_at_the_start_and_one_for_each_line(cli, campaign, home):
    result = cli("pipe", "--campaign", campaign, "--seed", " 1 ", lines=commands(campaign, 10))
    assert (result.status, result.err, len(result.replies)) == (0, "", 11)
    for reply in result.replies:
        assert list(reply) == ["outcome", "hash", "error", "passed", "log", "view", "options"]
        assert (reply["outcome"], reply["error"]) == (None, None)
        assert all(option["label"] and option["command"]["do"] for option in reply["options"])
    assert result.replies[0]["view"]["day"] == 1
    assert result.replies[-1]["hash"] == play(recorder(campaign).run, 10).hash
    assert not home.exists()


def test_options_are_accepted_as_printed_and_rolls_are_reported(campaign):
    made = recorder(campaign)
    talk = PipeProtocol(made, Catalogue())
    reply, fell = json.loads(talk.opening()), set()
    for index in range(120):
        if reply["outcome"] or (index >= 30 and fell >= {True, False}):
            break
        rolls = [each["command"] for each in reply["options"] if "roll" in each]
        command = rolls[index % len(rolls)] if rolls and index % 2 else json.loads(encode(choice(made.run)))
        option = next(each for each in reply["options"] if each["command"] == command)
        reply = json.loads(talk.answer(json.dumps(command).encode()))
        assert reply["error"] is None
        if "roll" in option:
            assert option["roll"]["kind"] in ("fight", "check", "pool")
            assert 0 <= option["chance"] <= 1
            fell.add(reply["passed"])
        else:
            assert reply["passed"] is None
    assert fell >= {True, False}


def test_a_bad_line_sets_the_error_and_changes_nothing(cli, campaign, tmp_path):
    lines = [b"", b"{", b"\xff", b'{"do": "\xff"}', b'{"x":' + b"[" * 100_000, b" " * (3 * LONGEST_LINE)]
    lines += [[], 3, {}, {"do": 3}, {"do": "dance"}, {"do": "resign", "now": True}, {"do": "save"}]
    lines += [{"do": "save", "path": path} for path in (3, "", "a\x00b", str(tmp_path))]
    first, *replies = cli("pipe", "--campaign", campaign, lines=lines).replies
    assert len(replies) == len(lines)
    for reply in replies:
        assert reply["error"]
        assert reply == first | {"error": reply["error"], "log": []}


def test_an_unexpected_error_leaves_a_report_with_the_replay(cli, campaign, home, monkeypatch):
    lines, do = commands(campaign, 4), Run.do
    with monkeypatch.context() as patch:
        patch.setattr(Run, "do", lambda run, *how: do(run, *how) if len(run.journal.moves) < 3 else 1 / 0)
        result = cli("pipe", "--campaign", campaign, "--seed", 1, lines=lines)
    [report] = (home / "reports").iterdir()
    assert (result.status, len(result.replies), str(report) in result.err) == (70, 4, True)
    assert f'failed: {{"do":"{lines[3]["do"]}"' in (report / "report.txt").read_text("utf-8")
    assert cli("pipe", "--load", report / "replay.json.gz").replies[0]["hash"] == result.replies[3]["hash"]


def test_resigning_is_not_offered_but_ends_the_game(cli, campaign):
    answers = play(recorder(campaign).run, until=lambda run: not run.game.decision).journal.moves
    lines = [*(encode(move.command) for move in answers), {"do": "resign"}, {"do": "resign"}]
    *_, before, end, after = cli("pipe", "--campaign", campaign, "--seed", 1, lines=lines).replies
    assert {"do": "resign"} not in [option["command"] for option in before["options"]]
    assert (end["outcome"], end["options"], end["error"]) == ("lost", [], None)
    assert after["error"]


def test_a_saved_game_goes_on_as_the_unbroken_one_does(cli, campaign, tmp_path):
    lines, path = commands(campaign, 20), tmp_path / "новая папка" / "save"
    save = {"do": "save", "path": str(path)}
    unbroken = cli("pipe", "--campaign", campaign, "--seed", 1, lines=[*lines[:10], save, *lines[10:]])
    assert cli("pipe", "--load", path, lines=lines[10:]).replies[1:] == unbroken.replies[12:]
    assert cli("pipe", "--load", path, "--seed", 2).status == 2


def test_a_save_keeps_its_mod_until_it_is_told_to_update(cli, campaign, tmp_path):
    path, tweak = tmp_path / "save", mod(tmp_path, "Tweak", other_rules(campaign))
    cli("pipe", "--campaign", campaign, "--mod", tweak, lines=[{"do": "save", "path": str(path)}])
    assert cli("pipe", "--load", path).err == cli("pipe", "--load", path, "--mod", tweak).err == ""
    mod(tmp_path, "Tweak", other_rules(campaign, 2))
    save = [{"do": "save", "path": str(tmp_path / "later")}]
    assert "run's own copy" in cli("pipe", "--load", path, "--mod", tweak, lines=save).err
    assert cli("verify", tmp_path / "later", "--mod", tweak).status == 0
    assert "Tweak has changed" in cli("pipe", "--load", path, "--mod", tweak, "--update-mods", lines=save).err
    assert read_replay(tmp_path / "later").altered


@pytest.mark.parametrize("content", [b"My notes", b'{"version": 1}', gzip.compress(b"a backup", mtime=0)])
def test_save_replaces_a_save_or_an_empty_file_and_nothing_else(cli, tmp_path, content):
    notes, empty = written(tmp_path / "notes.txt", content), written(tmp_path / "empty", b"")
    lines = [{"do": "save", "path": str(path)} for path in (notes, empty, empty)]
    refusal, *others = [reply["error"] for reply in cli("pipe", "--seed", 1, lines=lines).replies[1:]]
    assert "not replaced" in refusal and others == [None, None]
    assert (notes.read_bytes(), read_replay(empty).seed) == (content, "1")


def test_a_fight_gives_both_chances_and_its_roll_is_reported_before_the_push():
    scenario = Scenario()
    mara = scenario.person(1)
    scenario.pack(1, "walker", "walker")
    talk = PipeProtocol(Recorder(scenario.run, library()), Catalogue())
    options = {it["command"]["do"]: it for it in json.loads(talk.opening())["options"]}
    assert {"fight", "hold_on", "restore_at_dawn"} <= options.keys()
    assert options["fight"]["chance"] < options["fight"]["chance_pushed"] < 1
    scenario.roll(5, 4, 4)
    reply = json.loads(talk.answer(json.dumps(options["fight"]["command"]).encode()))
    assert (reply["passed"], reply["view"]["question"]["kind"]) == (False, "push")
    grit = {"do": "push", "pushes": [[mara.id, "grit"]]}
    assert [it["command"] for it in reply["options"]] == [grit, {"do": "push"}]
    assert "by pushing" in json.loads(talk.answer(json.dumps(grit).encode()))["log"][0]


def test_take_is_among_the_options():
    reply = json.loads(PipeProtocol(recorder("sunset"), Catalogue()).opening())
    assert "take" in {option["command"]["do"] for option in reply["options"]}
