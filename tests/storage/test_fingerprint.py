"""Only what can change how a seed plays counts towards records and verification."""

import copy

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library, load
from game.content.model import translatable_texts, walk
from game.engine.commands import Setup
from game.storage.recorder import Recorder
from game.storage.records import record_class_of
from game.storage.replay import read_replay
from game.storage.verification import VerificationError, verify
from tests.storage.runs import mod, other_rules, play, sample
from tools.headless.driver import library
from tools.headless.files import written


def with_other_words_and_art(campaign):
    """Returns the content with every phrase, picture, face, gender and tempo changed."""
    tables = copy.deepcopy(library().tables)
    phrases = dict(translatable_texts(library().section(campaign, CAMPAIGNS[campaign].model)))
    looks = {"picture": "street", "face": 7, "gender": "male"}
    for key, holder in walk(tables[campaign]):
        if isinstance(holder, dict | list):
            for name in holder if isinstance(holder, dict) else range(len(holder)):
                if ".".join(map(str, (*key, name))) in phrases and isinstance(holder[name], str):
                    holder[name] += ","
                elif name in looks and (name == "picture" or not isinstance(holder[name], dict)):
                    holder[name] = looks[name]
    for piece in tables["music"]["pieces"].values():
        piece["tempo"] += 1
    assert tables[campaign]["name"].endswith(",")
    return Library(tables)


def record_class(content, campaign, difficulty="normal"):
    run = CAMPAIGNS[campaign].start(content, Setup(campaign, "1", difficulty, category="set"))
    return record_class_of(Recorder(run, content).summary())


def test_other_words_and_art_keep_the_records_and_the_replay_verifies(tmp_path, campaign):
    reworded = with_other_words_and_art(campaign)
    assert record_class(reworded, campaign) == record_class(library(), campaign)
    replay = read_replay(written(tmp_path / "run", sample(campaign, 9)))
    assert verify(replay, reworded, CAMPAIGNS[campaign]).hash == replay.hash


def test_a_run_that_goes_on_under_other_words_still_verifies(store, campaign):
    path = written(store.folder / "games" / "run.json.gz", sample(campaign))
    store.library = with_other_words_and_art(campaign)
    play(store.resume(path), 5).close()
    assert (
        verify(read_replay(path), store.library, CAMPAIGNS[campaign]).command_count
        == read_replay(path).command_count
    )


@pytest.mark.parametrize(
    "tables",
    [
        '[sunset.enemies.walker]\nabout = "No comma"',
        "[sunset.difficulties.hard.rules.start.stock]\nfood = 1",
        '[frost]\nname = "Thaw"',
        '[ui.keys.menus.actions.log]\nkeys = ["f9"]',
    ],
)
def test_a_mod_that_cannot_change_this_game_shares_its_records(tmp_path, tables):
    assert record_class(load([mod(tmp_path, "m", tables)]), "sunset") == record_class(library(), "sunset")


def test_other_rules_make_a_class_of_their_own_and_do_not_verify(tmp_path, campaign):
    changed = load([mod(tmp_path, "m", other_rules(campaign))])
    assert record_class(changed, campaign) != record_class(library(), campaign)
    with pytest.raises(VerificationError, match="other content"):
        verify(read_replay(written(tmp_path / "run", sample(campaign))), changed, CAMPAIGNS[campaign])
