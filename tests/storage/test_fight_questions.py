"""A save on a push or on the night's questions reopens on it. A spoiled one is refused, or can be played."""

import json
from functools import cache
from random import Random

import pytest

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.content.text import Catalogue
from game.engine.commands import Refusal
from game.engine.journal import Journal
from game.engine.run import Run
from game.storage.errors import UnreadableFile
from game.storage.loading import load_run, restore_game
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from tests.storage.test_edited_content import check_opens, renamed
from tests.sunset.scenario import Scenario
from tools.headless.driver import library
from tools.headless.files import written
from tools.reliability.corruption import change_value

QUESTIONS = ("push", "posts", "defence")


@cache
def save_on(question):
    scenario = Scenario("[shelter] . [.]", stock={"ammo": 6}, turn=2)
    fighter = scenario.person(int(question == "push"), gear=["machete", "pistol"], perks=["take_the_hit"])
    scenario.person(technician=2)
    if question == "push":
        pack = scenario.pack(1, "runner", "runner")
        scenario.do(Fight((fighter.id,), (pack,)), 1, 3, 3)
    else:
        scenario.game.held[0].barricade = 60
        scenario.waves(0, ["runner"], ["runner", "walker"], ["brute"])
        scenario.end_turn()
    if question == "defence":
        scenario.do(Post(tuple((who, 0) for who in scenario.game.survivors)))
    assert scenario.view.question.kind == question
    game, _ = restore_game(
        CAMPAIGNS["sunset"], library(), scenario.game.setup, scenario.run.state, other_content=False
    )
    return Recorder(Run(game, Journal(snapshots=[(game.turn, scenario.run.state)])), library()).as_json()


def opened(path):
    return load_run(path, read_replay(path), library(), CAMPAIGNS).recorder.run


@pytest.mark.parametrize("question", QUESTIONS)
def test_it_reopens_on_the_question(tmp_path, question):
    run = opened(written(tmp_path / "save", save_on(question)))
    assert (run.view().question.kind, run.hash) == (question, json.loads(save_on(question))["hash"])


def test_an_attack_that_would_end_twice_is_refused(tmp_path):
    save = json.loads(save_on("posts"))
    save["state"]["agenda"].insert(0, save["state"]["agenda"][-2])
    with pytest.raises(UnreadableFile, match="after its end"):
        opened(written(tmp_path / "save", save))


def spoil_and_play(path, question, rng):
    """Spoils the question or the enemies, and returns whether the save was refused."""
    save = json.loads(save_on(question))
    state = save["state"]
    parts = {name: state["components"][name] for name in ("Pack", "Attack", "Attacking")}
    change_value(rng.choice([state["agenda"], parts]), rng)
    state["components"] |= {name: parts.get(name, []) for name in ("Pack", "Attack", "Attacking")}
    try:
        run = opened(written(path, save))
    except UnreadableFile:
        return True
    while run.game.decision and not run.outcome:
        command, _ = rng.choice(run.options())
        words = FRONTENDS["sunset"].narrator(Catalogue(), run)
        assert words.label(command)
        assert not isinstance(run.do(command), Refusal)
    run.view()
    return False


def test_a_spoiled_one_is_refused_or_can_be_played(tmp_path):
    refused = {spoil_and_play(tmp_path / "save", QUESTIONS[case % 3], Random(case)) for case in range(18)}
    assert refused == {True, False}


@pytest.mark.parametrize(
    ("question", "old"),
    [
        ("push", "machete"),
        ("push", "runner"),
        ("push", "take_the_hit"),
        ("posts", "runner"),
        ("defence", "pistol"),
    ],
)
def test_with_a_weapon_an_enemy_or_a_perk_renamed_it_goes_on_in_a_copy(tmp_path, question, old):
    path = written(tmp_path / "save.json.gz", save_on(question))
    assert check_opens(tmp_path / "home", renamed("sunset", old), path, old)
