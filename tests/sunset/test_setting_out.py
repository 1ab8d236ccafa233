"""A run's start, omen and level change the game as the content says."""

import pytest

from game.city.variants import RuleChanges, change_problems, with_changes
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.effects.director import cast_scene
from game.engine.codec import restore
from game.engine.commands import Setup
from game.engine.streams import Stream
from game.storage.errors import UserError
from game.sunset.campaign import Sunset
from game.sunset.components import Held, Waiting
from game.sunset.content.variants import Start
from game.sunset.rules.conditions import context_for
from game.sunset.rules.recruits import join_group
from tests.sunset.scenario import Scenario, shipped

LIBRARY = load()


def begin(seed="1", **choices):
    return CAMPAIGNS["sunset"].start(LIBRARY, Setup("sunset", seed, **choices))


def test_naming_the_plain_choices_gives_the_same_game_as_naming_none():
    named = begin(start="plain", city="river_town")
    assert (named.game.setup, named.hash) == (Setup("sunset", "1"), begin().hash)


def test_a_random_choice_is_drawn_from_the_seed():
    omens = [begin(seed, omen="random").game.setup.omen for seed in ("a", "A", "b", "c")]
    assert omens[0] == omens[1]
    assert len(set(omens)) > 1 and set(omens) <= set(shipped().omens)


@pytest.mark.parametrize(
    "choice", [{"start": "x"}, {"city": "x"}, {"omen": "x"}, {"level": 11}, {"level": -1}]
)
def test_a_choice_that_the_content_lacks_is_refused(choice):
    with pytest.raises(UserError):
        begin(**choice)


def test_a_start_brings_its_cast_and_home_even_if_the_player_would_build_a_leader():
    game = begin(start="night_shift", rolled=False).game
    assert [it.person.name for it in game.survivors.values()] == ["Adaeze", "Bruno", "Dot", "Yusuf"]
    assert game.buildings[game.town.layout.home].kind == "hospital"
    assert not any(it.stat("captures") for it in game.survivors.values())


@pytest.mark.parametrize(("start", "bond"), [("cell_block", "rivals"), ("choir", "kin")])
def test_a_cast_begins_with_its_bonds(start, bond):
    people = begin(start=start).game.survivors
    ties = {(who, tie.other, tie.bond) for who, each in people.items() for tie in each.bonds}
    assert {kind for _, _, kind in ties} == {bond}
    assert ties == {(other, who, kind) for who, other, kind in ties}


@pytest.mark.parametrize("between", [[1, 1], [1, 2]])
def test_a_bond_with_no_other_of_the_cast_is_a_fault(between):
    rita, bond = {"name": "Rita", "gender": "female"}, {"id": "kin", "between": between}
    start = Start(name="Start", about="About", survivors=[rita], bonds=[bond])
    assert [it.key for it in start.problems()] == [("bonds", 0, "between")]


@pytest.mark.parametrize("start", [name for name, it in shipped().starts.items() if it.survivors])
def test_a_starts_scenes_can_be_played_by_its_own_cast(start):
    game = begin(start=start).game
    home, scenes = game.town.layout.home, shipped().scenes
    game.clock.turn = game.clock.first_turn_of(10)
    if not game.held:
        game.world.add(game.building_entity(home), Held(10))
    if len(game.survivors) == 1:
        join_group(game, game.world.query(Waiting)[0][0], home, "came")
    own = [
        name for name, it in scenes.items() if any((need.of, need.id) == ("start", start) for need in it.when)
    ]
    cast = [name for name in own if cast_scene(scenes[name], {}, context_for(game), Stream(name)) is not None]
    assert own and cast == own


def test_the_road_crew_has_a_bus_and_no_home():
    view = begin(start="road_crew").view()
    assert not view.held
    assert view.lots[view.layout.home].car.running


def test_a_level_and_a_difficulty_move_a_starts_stock():
    def ammo(**choices):
        return begin(start="precinct", **choices).game.group.stock.count("ammo")

    assert ammo(level=1) < ammo() < ammo(difficulty="easy")


def test_adjustments_add_up_and_stop_at_a_limit():
    rules, more = shipped().rules, RuleChanges(adjust={"night": {"drift": 60, "sizes": 1}})
    changed = with_changes(rules, [more, more])
    assert changed.night.drift == 100
    assert changed.night.sizes == [size + 2 for size in rules.night.sizes]


def test_a_range_whose_ends_pass_a_limit_and_each_other_is_still_a_range():
    crossing = RuleChanges(adjust={"start": {"near_danger": [200, -200]}})
    assert with_changes(shipped().rules, [crossing]).start.near_danger == [0, 100]


@pytest.mark.parametrize(
    ("first", "second", "waves"),
    [
        ({"add": [1]}, {"add": [2]}, [70, 100, 130, 1, 2]),
        ({"add": [1]}, [5], [5]),
        ([5], {"add": [1]}, [5, 1]),
        ({"remove": [70]}, {"remove": [70, 100]}, [130]),
        ([5], {"remove": [70], "add": [1]}, [5, 1]),
        ({"remove": [70, 100]}, {"remove": [130]}, [130]),  # There must be one wave at least,
        ({"add": [1, 2]}, {"add": [3]}, [70, 100, 130, 1, 2]),  # and five at most.
    ],
)
def test_two_edits_of_one_list_are_made_in_order_and_as_far_as_they_can_be(first, second, waves):
    edits = [{"waves": [70, 100, 130]}, {"waves": first}, {"waves": second, "drift": 1}]
    night = with_changes(shipped().rules, [RuleChanges(rules={"night": it}) for it in edits]).night
    assert (night.waves, night.drift) == (waves, 1)


def test_a_field_that_is_removed_is_adjusted_from_its_default():
    removed = RuleChanges(rules={"health": {"wound": {"times": {"remove": True}}}})
    more = RuleChanges(adjust={"health": {"wound": {"times": 2}}})
    assert with_changes(shipped().rules, [more, removed]).health.wound.times == 3


def test_every_omen_goes_with_every_start_at_the_last_level():
    content = shipped()
    for start, omen in ((it, other) for it in content.starts.values() for other in content.omens.values()):
        rules = with_changes(content.rules_at("hard"), [start, omen, *content.levels.values()])
        assert rules.night.siege_from < rules.goal.army_day


def test_a_wrong_change_is_a_fault():
    wrong = RuleChanges(rules={"night": {"drift": 101}}, adjust={"night": {"drfit": 1, "sizes": "x"}})
    keys = {it.key[2:] for it in change_problems(shipped(), shipped().rules, {"omens.x": wrong})}
    assert keys == {("rules", "night", "drift"), ("adjust", "night", "drfit"), ("adjust", "night", "sizes")}


def test_what_is_acquired_changes_the_rules_at_once_and_after_loading():
    scenario = Scenario()
    scenario.person(0)
    before = scenario.game.rules.pushes.grit
    scenario.game.acquire("omens.bad_dreams")
    loaded = restore(Sunset, scenario.game.setup, scenario.content, scenario.run.state)
    assert scenario.game.rules.pushes.grit == loaded.rules.pushes.grit == before + 2
    scenario.game.release("omens.bad_dreams")
    assert scenario.game.rules.pushes.grit == before


def test_a_groups_dawn_trigger_fires_once():
    scenario = Scenario("[shelter] [.] .", stock={"food": 9})
    people = [scenario.person(0), scenario.person(1)]
    scenario.game.acquire("omens.bad_dreams")
    scenario.until_dawn()
    assert [it.body.will for it in people] == [75, 75]
