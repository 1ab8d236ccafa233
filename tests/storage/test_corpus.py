"""Every file that a release stored in tests/corpus/ opens whole, and plays on."""

import gzip
import json

import pytest
from msgspec.structs import replace

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.storage.loading import load_run
from game.storage.replay import read_replay
from game.storage.verification import verify
from tests.storage.runs import play
from tools.corpus import CORPUS, EXPECTED, facts
from tools.headless.driver import library

STORED = {
    f"{folder.name}/{name}": expected
    for folder in sorted(CORPUS.iterdir())
    for name, expected in json.loads(gzip.decompress((folder / EXPECTED).read_bytes())).items()
}


def opened(name):
    path = CORPUS / name
    replay = read_replay(path)
    mod = name.partition("-mod-")[2].removesuffix(".json.gz")
    content = load([path.parent.parent / "mods" / mod]) if mod else library()
    return (
        path,
        replace(replay, fingerprint=CAMPAIGNS[replay.campaign].fingerprint(content, replay.setup)),
        content,
    )


@pytest.mark.parametrize("name", STORED)
def test_a_released_save_has_the_same_people_goods_buildings_and_log_and_plays_on(name):
    run = load_run(*opened(name), CAMPAIGNS).recorder.run
    assert facts(run) == STORED[name]
    before = len(run.journal.moves)
    assert play(run, 30).outcome or len(run.journal.moves) == before + 30


@pytest.mark.parametrize("name", STORED)
def test_a_released_save_is_migrated_to_the_states_that_its_commands_give_today(name):
    _, replay, content = opened(name)
    verify(replay, content, CAMPAIGNS[replay.campaign])
