"""A run keeps itself, and comes back as it was."""

import subprocess
import sys

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Setup
from game.paths import ASSETS
from game.storage import history
from game.storage.errors import UserError
from game.storage.replay import read_replay
from game.storage.seeds import LONGEST_SEED, random_seed
from game.storage.verification import verify
from tests.storage.runs import play, recorder, resign
from tools.headless.driver import library
from tools.headless.files import document, store_in


def test_every_command_is_saved_as_one_json_document(store, campaign):
    game = store.start(Setup(campaign, "Maple"))
    for count in range(30):
        game.flush()
        saved = document(game.path.read_bytes())
        assert (saved["version"], saved["seed"], saved["hash"]) == (2, "Maple", game.run.hash)
        assert len(saved["commands"]) == count
        assert len(saved["log"]) == len(game.run.journal.log)
        play(game, 1)
    waited_in = {move["turn"] for move in saved["commands"]} | {saved["turns"]}
    assert [each["turn"] for each in saved["snapshots"]] == sorted(waited_in)


def test_reloading_after_every_command_equals_unbroken_play(store, campaign):
    unbroken, game = recorder(campaign).run, store.start(Setup(campaign, "1"))
    for _ in range(25):
        play(unbroken, 1)
        game = store.resume(play(game, 1).path)
        assert game.run.state == unbroken.state
    assert game.run.journal.log == unbroken.journal.log
    assert store.told == []


def test_a_game_closed_in_a_decision_reopens_on_the_same_question(store, campaign):
    game = play(store.start(Setup(campaign, "1")), until=lambda run: run.game.decision and run.game.turn)
    question, options = game.run.game.decision, game.run.options()
    reopened = store.resume(game.path).run
    assert question is not None
    assert (reopened.game.decision, reopened.options()) == (question, options)


def test_a_game_closed_before_its_character_is_made_reopens(store, campaign):
    game = store.start(Setup(campaign, "1", rolled=False))
    assert store.resume(game.path).run.state == game.run.state


def test_a_run_with_undos_and_a_reload_verifies_and_is_marked_continued(store, campaign):
    game, undos = store.start(Setup(campaign, "2")), 0
    while undos < 3:  # No longer, or random play may end the game.
        assert not game.run.outcome
        before = game.run.hash
        if play(game, 1).run.can_undo:
            game.undo()
            game.flush()
            assert read_replay(game.path).hash == before
            play(game, 1)
            undos += 1
    game.flush()
    assert not read_replay(game.path).continued
    ms = game.run.journal.moves[-1].ms
    game = store.resume(game.path)
    assert game.ms >= ms
    resign(game)
    [past] = store.history()
    assert past.summary.continued
    verify(read_replay(past.path), library(), CAMPAIGNS[campaign])


def test_the_end_of_a_game_leaves_a_replay_and_a_history_entry_and_no_save(store, campaign, tmp_path):
    setup = Setup(campaign, "3")
    game = play(store.start(setup), 5)
    resign(game)
    [past] = store.history()
    run = past.summary
    assert (run.setup, run.outcome, run.command_count) == (setup, "lost", len(game.run.journal.moves))
    assert (run.ms, run.tally, past.path) == (game.ms, game.run.game.summary(), game.path)
    assert store.load_finished(past).journal.log == game.run.journal.log
    assert store.saves() == []
    assert list((tmp_path / "games").iterdir()) == []


def test_an_entry_of_the_history_is_read_once_and_goes_when_it_is_deleted(store, campaign, monkeypatch):
    resign(store.start(Setup(campaign, "1")))
    listed = store.history()
    monkeypatch.delattr(history, "read_summary")
    assert store.history() == listed != []
    next(store.folder.glob("history/*.json")).unlink()
    assert store.history() == []


def test_a_new_game_never_overwrites_a_save_and_the_newest_is_listed_first(store, campaign):
    first = store.start(Setup(campaign, "same"))
    second = store.start(Setup(campaign, "same"))
    assert [save.path for save in store.saves()] == [second.path, first.path]
    play(store.resume(first.path), 1)
    assert [save.path for save in store.saves()] == [first.path, second.path]


@pytest.mark.parametrize(
    "seed", ["", "Закат 🌇", "{day}%s", "../../x", "C:\\CON", "a\x00\n\x1b[2J", "x" * LONGEST_SEED], ids=len
)
def test_any_seed_is_kept_and_is_never_a_path(tmp_path, campaign, seed):
    store = store_in(tmp_path / "дом с пробелом")
    game = store.start(Setup(campaign, seed))
    assert store.resume(store.saves()[0].path).run.game.setup.seed == seed
    store.close()
    assert game.path.parent == store.folder / "games"
    assert set(game.path.name) <= set("0123456789abcdef-.jsongz")


@pytest.mark.parametrize(
    ("seed", "cause"), [("x" * (LONGEST_SEED + 1), "at most"), ("\udcff", "UTF-8")], ids=len
)
def test_a_seed_that_cannot_be_kept_is_refused(store, campaign, seed, cause):
    with pytest.raises(UserError, match=cause):
        store.start(Setup(campaign, seed))
    assert store.saves() == []


def test_random_seeds_differ():
    assert len({random_seed() for _ in range(100)}) == 100


def test_a_fresh_process_reads_every_kind_of_record_that_the_screens_can_make(campaign):
    script = f"""
from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.engine.codec import kinds_of
from game.engine.commands import Command, Event, Step
game = CAMPAIGNS["{campaign}"].game
kinds = lambda: {{it for base in (Command, Event, Step) for it in kinds_of(base, game)}}
known = kinds()
FRONTENDS["{campaign}"]
print(len(known) > 50, *(kinds() - known))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent).split() == [b"True"]
