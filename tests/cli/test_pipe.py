import json

from game.cli.pipe_protocol import LONGEST_LINE, PipeProtocol
from game.content.text import Catalogue
from game.engine.codec import encode
from game.engine.run import Run
from tests.storage.runs import choice, mod, play, recorder, renaming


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
    for _ in range(120):
        if reply["outcome"]:
            break
        command = json.loads(encode(choice(made.run)))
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


def test_a_save_finds_its_mod_in_the_players_folder_or_names_it(cli, campaign, tmp_path, home):
    save, tweak = {"do": "save", "path": str(tmp_path / "s")}, mod(tmp_path, "Tweak", renaming(campaign))
    cli("pipe", "--campaign", campaign, "--mod", tweak, lines=[save])
    without = cli("pipe", "--load", save["path"])
    assert (without.status, len(without.replies)) == (0, 1)
    assert "Tweak" in without.err
    assert cli("pipe", "--load", save["path"], "--mod", tweak).err == ""
    mod(home / "mods", "Tweak", renaming(campaign))
    assert cli("pipe", "--load", save["path"]).err == ""
