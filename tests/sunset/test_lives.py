"""Bonds, scars, knacks, first meetings and epilogues."""

import pytest

from game.content.text import Catalogue
from game.engine.game import InvalidState
from game.sunset.actions.carry import Carry
from game.sunset.actions.choose import Choose
from game.sunset.actions.fight import Fight
from game.sunset.actions.search import Search
from game.sunset.actions.treat import Treat
from game.sunset.ai.hold_on import HeldOn, HoldOn
from game.sunset.ai.take import Take
from game.sunset.components import Cause, Tie
from game.sunset.rules.bonds import Bereaved, bind
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.memories import remember
from game.ui.narration.sunset.epilogues import epilogues
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.lives import story_lines
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids

WELCOME = {"people": {"welcome": 100}}


def bound(bond, lot=0):
    scenario = Scenario(stock={"food": 20})
    mara, owen = scenario.person(lot), scenario.person(lot)
    bind(scenario.game, mara.id, owen.id, bond)
    return scenario, mara, owen


def words_of(scenario):
    return Lexicon(Catalogue(), scenario.content, scenario.game.rules, scenario.view)


def test_whoever_is_carried_gains_a_friend_and_whoever_is_left_a_rival():
    scenario = Scenario(stock={"food": 20})
    mara, owen, ines = scenario.person(1), scenario.person(1), scenario.person(1, fighter=3)
    scenario.do(
        Fight(ids(mara, owen, ines), scenario.add_enemies(1, *["brute"] * 3)),
        1,
        1,
        1,
        10,
        10,
        10,
        2,
        1,
        2,
        1,
        1,
    )
    scenario.do(Carry(ids(mara)), 1)
    assert not ines.bonds
    scenario.until_dawn()
    assert ines.bonds == [Tie("friends", mara.id), Tie("rivals", owen.id)]
    assert scenario.reopened().view() == scenario.view


def test_a_second_treatment_makes_friends_of_rivals():
    scenario, mara, owen = bound("rivals")
    scenario.stock.add("medicine", 2)
    for expected in ("rivals", "friends"):
        owen.health = 60
        scenario.do(Treat(mara.id, owen.id))
        scenario.until_dawn()
        assert owen.bonds == [Tie(expected, mara.id)]


@pytest.mark.parametrize(
    ("bond", "adds", "pushes"), [("rivals", 1, 0), ("kin", 1, 0), ("friends", 0, 2), ("lovers", 0, 2)]
)
def test_a_bond_counts_only_in_a_fight_that_both_are_in(bond, adds, pushes):
    scenario, mara, owen = bound(bond, 1)
    packs = scenario.add_enemies(1, "walker")
    alone, together = (scenario.plan(Fight(who, packs)).fight for who in (ids(mara), ids(mara, owen)))
    assert together.line[0].bonus == alone.line[0].bonus + adds
    offered = [sum(it.kind.startswith("bonds.") for it in odds.reserve.options) for odds in (alone, together)]
    assert offered == [0, pushes]


@pytest.mark.parametrize(("lot", "will"), [(0, 82), (1, 80)])
def test_lovers_gain_will_at_dusk_only_on_one_lot(lot, will):
    scenario = Scenario("[shelter] [.] . .", stock={"food": 9})
    mara, owen = scenario.person(), scenario.person(lot)
    bind(scenario.game, mara.id, owen.id, "lovers")
    scenario.until_dawn()
    assert mara.body.will == will


def test_a_death_costs_more_to_those_who_were_bound_and_ends_what_the_bond_gave():
    scenario, mara, owen = bound("kin")
    ines = scenario.person()
    assert mara.stat("shock_resistance") == 25
    remove_from_group(scenario.game, owen, "died", Cause.FIGHT)
    scenario.run.run_agenda()
    assert (mara.body.will, ines.body.will, mara.stat("shock_resistance")) == (35, 60, 0)
    story = story_lines(words_of(scenario), scenario.view.people[mara.id])
    assert [plain(line) for _, line in story[:2]] == ["She lost Owen (Kin).", "Mara and Owen are family."]


def test_only_those_who_outlive_a_fight_mourn_its_dead():
    scenario, mara, owen = bound("friends", lot=1)
    ines = scenario.person()
    bind(scenario.game, mara.id, ines.id, "kin")
    fight = Fight(ids(mara, owen), scenario.add_enemies(1, *["brute"] * 3))
    scenario.do(fight, 1, 1, 10, 10, 10, 6, 6)
    assert list(scenario.view.survivors) == [ines.id]
    assert scenario.events_of(Bereaved) == [Bereaved(ines.id, mara.id, "kin")]


def test_a_close_thing_leaves_a_scar_at_dawn_but_never_one_that_another_has():
    scenario = Scenario(rules={"people": {"most_scars": 2}}, stock={"food": 9})
    mara, owen = scenario.person(), scenario.person()
    scenario.define("scars", "eight_fingers", comes_from={"was_cured": 100})
    for each, other in ((mara, owen), (owen, mara)):
        remember(scenario.game, each.id, "was_cured", other.id)
    scenario.until_dawn(), scenario.until_dawn()
    assert (mara.person.scars, owen.person.scars, mara.stat("virus_resistance")) == (
        ["eight_fingers"],
        [],
        50,
    )


def test_a_bond_that_a_mod_removed_is_dropped_and_a_one_sided_bond_is_refused():
    scenario, mara, owen = bound("friends")
    owen.person.bonds.clear()
    with pytest.raises(InvalidState, match="one side"):
        scenario.game.validate()
    del scenario.content.bonds["friends"]
    assert (scenario.game.drop_missing_content(), mara.person.bonds) == (["friends"], [])


def meeting(scenario):
    """Leaves one first meeting, whose choice `yes` binds the two."""
    scenario.game.story.played = list(scenario.content.scenes)
    effects = [{"do": "bond", "id": "friends", "who": "newcomer", "to": "host"}]
    choices = {name: {"text": name, "passed": {"text": name, "effects": effects}} for name in ("yes", "no")}
    scene = {"title": "Hello", "text": "Hello", "cast": {"newcomer": {}, "host": {}}, "choices": choices}
    scenario.define("scenes", "hello", welcomes=["found", "settled"], **scene)


def test_a_first_meeting_is_cast_from_those_who_are_there_and_is_played_once():
    scenario = Scenario(rules=WELCOME)
    meeting(scenario)
    _, owen = scenario.person(), scenario.person(3)
    first, second = scenario.waiting(3), scenario.waiting(3)
    scenario.do(Search(ids(owen)), 5)
    cast = scenario.view.question.cast
    assert cast["newcomer"] == first and cast["host"] in (owen.id, second)
    assert scenario.reopened().view() == scenario.view
    scenario.do(Choose("yes"))
    assert not scenario.view.question and second in scenario.game.survivors


def test_a_take_goes_on_after_a_first_meeting():
    scenario = Scenario(rules=WELCOME, stock={"materials": 9, "tools": 2, "food": 20})
    meeting(scenario)
    mara = scenario.person(technician=3)
    scenario.add_enemies(1), scenario.waiting(1)
    scenario.do(Take(ids(mara), 1, 80))
    for _ in range(6):
        if 1 not in scenario.game.held or scenario.view.question:
            assert scenario.view.question or mara.task.kind == "take"
            scenario.do(Choose("yes")) if scenario.view.question else scenario.end_turn()
    assert 1 in scenario.game.held and mara.bonds


def test_hold_on_goes_on_after_a_settlers_scene():
    settlers = {"first_day": 2, "room": 100, "every": 9}
    scenario = Scenario(
        "[shelter] [.] [.] .", rules=WELCOME | {"settlers": settlers}, stock={"food": 40}, turn=2
    )
    meeting(scenario)
    mara = scenario.person(technician=3)
    scenario.do(HoldOn())
    assert scenario.view.question.scene == "hello" and mara.member.ap
    scenario.do(Choose("yes"))
    assert scenario.events_of(HeldOn)


def test_an_epilogue_follows_from_the_story_and_no_two_are_alike():
    scenario, mara, owen = bound("lovers")
    for each in [owen, *(scenario.person() for _ in range(14))][:8]:
        remove_from_group(scenario.game, each, "died", Cause.FIGHT)
    scenario.run.run_agenda()
    people = scenario.view.people
    told = {who: plain(it) for who, it in epilogues(words_of(scenario), [*people.values()], won=True).items()}
    assert told[mara.id].endswith("Mara goes on putting Owen as next of kin.")
    assert len({text.replace(people[who].name, "") for who, text in told.items() if text}) == 16
