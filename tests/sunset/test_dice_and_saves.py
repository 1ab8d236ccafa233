"""A fight's dice depend on nothing unrelated, and a game that is saved on a question reopens on it."""

import pytest

from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.events import Fought
from tests.sunset.scenario import Scenario, ids

BEFORE_THE_FIGHT = {
    "nothing": lambda mara, owen, pack: [],
    "a pep talk": lambda mara, owen, pack: [PepTalk(mara.id)],
    "another roll on the lot": lambda mara, owen, pack: [Lure(mara.id, pack)],
    "a fight on another lot": lambda mara, owen, pack: [Fight(ids(owen))],
    "a fight on the lot": lambda mara, owen, pack: [Fight(ids(mara))],
}


def dice_after(deed, **how):
    scenario = Scenario(fair=True, **how)
    mara, owen = scenario.person(1, fighter=99), scenario.person(2, fighter=99)
    pack, _ = scenario.pack(1, "walker", "walker"), scenario.pack(2, "walker")
    fight = Fight(ids(mara), scenario.add_enemies(1, *["walker"] * 6))
    for command in (*BEFORE_THE_FIGHT[deed](mara, owen, pack), fight):
        scenario.do(command)
    return scenario.only_event(Fought).faces, scenario.only_event(Fought).enemy_faces


@pytest.mark.parametrize("deed", ["a pep talk", "another roll on the lot", "a fight on another lot"])
def test_an_unrelated_roll_changes_no_fights_dice(deed):
    assert dice_after(deed) == dice_after("nothing")


def test_the_seed_the_turn_and_an_earlier_fight_there_do():
    others = [
        dice_after("a fight on the lot"),
        dice_after("nothing", turn=1),
        dice_after("nothing", seed="b"),
    ]
    assert len({dice_after("nothing"), *others}) == 4


def test_a_save_on_each_question_of_a_night_reopens_on_it_and_plays_on_the_same():
    asked = set()
    for seed in "abcd":
        scenario = Scenario(fair=True, seed=seed, turn=2, barricade=19, stock={"ammo": 4, "food": 9})
        for _ in range(3):
            scenario.person(gear=["axe", "pistol"])
        scenario.waves(0, *[["walker"] * 5] * 3)
        scenario.end_turn()
        while question := scenario.view.question:
            asked.add(question.kind)
            reopened, answer = scenario.reopened(), scenario.game.offers()[0]
            assert (reopened.view(), reopened.offers()[0]) == (scenario.view, answer)
            assert (reopened.do(answer), reopened.state) == (scenario.do(answer), scenario.run.state)
    assert asked >= {"posts", "defence", "push"}
