"""This tests run codes, routes and splits files, on the command line and in the window."""

import bz2
import json
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from textwrap import fill
from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace

from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Setup
from game.speedrun.sharing import code_of, replay_of
from game.storage.errors import UserError
from game.storage.recorder import Recorder
from game.storage.replay import MOST_COMMANDS, ModStamp, Summary, parse_replay
from game.storage.run_code import find_code, spelled
from game.storage.verification import VerificationError, start_again
from game.ui.screens.common.speedrun.viewer import Viewer
from tests.speedrun.helpers import at_title_as_new_player, bot_run
from tools.headless.driver import library
from tools.headless.files import written


@cache
def replay_and_code(campaign="frost"):
    run = CAMPAIGNS[campaign].start(library(), Setup(campaign, "reel", "easy"))
    for number, move in enumerate(bot_run(campaign, "reel", 12).journal.moves, 1):
        run.do(move.command, number * 1234)
    replay = parse_replay(Path(), Recorder(run, library()).as_json())
    return replay, code_of(replay, library(), CAMPAIGNS[campaign])


def edited(**fields):
    whole = json.loads(msgspec.json.encode(find_code(replay_and_code()[1])))
    return spelled(bz2.compress(msgspec.json.encode(whole | fields)))


def test_a_code_gives_back_the_very_same_replay(campaign):
    replay, code = replay_and_code(campaign)
    assert replay_of(find_code(code), library(), CAMPAIGNS[campaign]) == replay


def test_a_stored_run_has_every_field_of_its_setup():
    assert set(Setup.__struct_fields__) <= set(Summary.__struct_fields__)


@pytest.mark.parametrize(
    "posted",
    [
        lambda code: (
            "Ann wrote:\r\n" + fill(code, 9, initial_indent="> > ", subsequent_indent="> > ") + "\nGG"
        ),
        lambda code: "&#" + "9" * 5000 + "".join(f"\nJD>> {line}" for line in code.split()),
        lambda code: f"[quote=Ann][code]{code}[/code][/quote] beat that",
        lambda code: "<p>&gt; " + code.replace("\n", "<br />&gt;&nbsp;") + "</p>",
        lambda code: "```\n" + "\u200b-\n".join(code.split()) + "\n```",
        lambda code: f"> {code[:200]}…\nIt was cut. Again:\n{code}",
    ],
    ids=["quoted", "initials", "bbcode", "html", "markdown", "twice"],
)
def test_a_code_is_found_however_it_was_posted(posted):
    code = replay_and_code()[1]
    assert find_code(posted(code)) == find_code(code) is not None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda code: code[:-50], "cut short"),
        (lambda code: code[:200] + code[200:220].swapcase() + code[220:], "damaged"),
        (lambda code: edited(version=99), "newer release"),
        (lambda code: edited(seed="a" * 9_000_000), "too large"),
        (lambda code: edited(commands=[0] * (MOST_COMMANDS + 1)), "length <= 50000"),
        (lambda code: edited(pauses=[]), "must have a time"),
        (lambda code: edited(rules_version=1), "rules version 1"),
        (lambda code: edited(fingerprint="f", mods=[ModStamp("far", "1", "f")]), "the mod far"),
        (lambda code: edited(commands=[{"do": "fly"}], pauses=[1]), "Command 1 differs"),
        (lambda code: edited(outcome="relit"), "`outcome`"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        replay_of(find_code(text(replay_and_code()[1])), library(), CAMPAIGNS["frost"])


def test_a_code_may_not_lead_to_a_longer_run_than_a_file_may_hold(monkeypatch):
    monkeypatch.setattr("game.speedrun.sharing.MOST_TURNS", 1)
    with pytest.raises(UserError, match="longer than a replay"):
        replay_of(find_code(replay_and_code()[1]), library(), CAMPAIGNS["frost"])


@pytest.mark.parametrize(
    ("category", "seed", "continued", "refusal"),
    [
        ("random", "K7QD-2MXF", False, None),
        ("random", "oak", False, "draws no seed like"),
        ("daily", "K7QD-2MXF", False, "no day's seed"),
        ("daily", "daily-2027-02-30", False, "no day's seed"),
        ("daily", "DAILY-2027-03-10", False, None),
        ("daily", "daily-2027-03-09", False, None),
        ("daily", "daily-2027-03-11", True, "another day"),
        ("daily", "daily-2027-03-01", False, "another day"),
        ("daily", "daily-2027-03-01", True, None),
    ],
)
def test_a_category_must_fit_its_seed(category, seed, continued, refusal):
    date = datetime(2027, 3, 10, 0, 5, tzinfo=UTC)
    head = replace(replay_and_code()[0], category=category, seed=seed, continued=continued, date=date)
    if refusal is None:
        assert start_again(head, {}, library(), CAMPAIGNS["frost"]).game.setup.seed == seed
        return
    with pytest.raises(VerificationError, match=refusal):
        start_again(head, {}, library(), CAMPAIGNS["frost"])


def test_the_commands_take_a_code_that_powershell_wrote(tmp_path, cli, monkeypatch):
    monkeypatch.setattr("game.cli.options.load", lambda mods: library())  # Each load would take a while.
    replay, code = replay_and_code()
    post = written(tmp_path / "post.txt", code.encode("utf-16"))
    assert cli("share", post).out == code + "\n"
    route = cli("share", "--route", post).out
    assert "Seed: reel" in route
    assert "\n\nDay 1 · Morning\n- " in route
    assert cli("splits", post, "-o", tmp_path / "run.lss") == (0, "", "")
    assert ElementTree.parse(tmp_path / "run.lss").findtext("GameName") == "The Long Frost"
    assert "over the replay" in cli("splits", post, "-o", post).err
    assert "cannot be written" in cli("splits", post, "-o", tmp_path).err
    assert "holds no run code" in cli("verify", written(tmp_path / "other.txt", b"Nice run!")).err
    assert cli("verify", written(tmp_path / "false.txt", edited(turns=99).encode())).status == 1
    assert json.loads(cli("verify", "--json", post).out)["hash"] == replay.hash


def test_a_code_is_pasted_copied_and_raced_by_mouse(tmp_path, close_afterwards):
    player, (replay, code) = close_afterwards(at_title_as_new_player(tmp_path, "frost")), replay_and_code()
    player.click_text("Speedrun")
    player.click_text("Paste a run code")
    assert "holds no run code" in player.text
    player.app.clipboard.copy(f"Look: {code}")
    player.click_text("Paste a run code")
    assert isinstance(player.app.top, Viewer)
    player.click_text("share")
    player.click_text("Copy the run code")
    assert player.app.clipboard.paste() == code
    player.click_text("Copy the route")
    assert player.app.clipboard.paste().startswith("The Long Frost · Easy\n")
    player.click_text("Write the splits")
    [splits] = tmp_path.glob("shared/*.lss")
    assert "<Segments>" in splits.read_text("utf-8")
    player.press("esc", "r")
    assert player.launcher.race.ghost.turns == replay.turns
