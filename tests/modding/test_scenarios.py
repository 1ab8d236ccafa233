"""A mod's own town, cast, resource and endings, as docs/modding-scenarios.md has them."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from game.bots.registry import BOTS
from game.city.plan import Plan
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.content.text import Catalogue
from game.engine.codec import restore
from game.engine.commands import Refusal, Setup
from game.engine.game import InvalidState
from game.engine.run import PlayerApi
from game.frost.actions.use_item import UseItem
from game.frost.components import Inventory, Person, Sector
from game.sunset.actions.act import Act
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Find, Held
from game.sunset.rules.packing import trip_loads
from game.sunset.rules.searches import FULLY_SEARCHED
from game.ui.screens.sunset.help import help_articles
from game.ui.spans import plain
from tests.modding.helpers import write_mod
from tests.modding.test_tutorial import SCENARIOS
from tests.sunset.scenario import shipped

PROMISED = '''
[sunset.cities.home_town]
name = "Home town"
map = """
?h~??
hS=p?
.h~??
"""
legend.h = "house"
legend.S = { building = "shelter", home = true }
legend.p = { building = "pharmacy", name = "Bell's" }

[sunset.resources.batteries]
name = "Batteries"
counted = "{count} {count:Battery|Batteries}"
about = "For the torches."

[sunset.starts.neighbours]
name = "The neighbours"
about = "They had never spoken."
stock = { batteries = 4, food = 10 }
survivors = [
  { name = "Rita", gender = "female", skills = { technician = 3, fighter = 2 }, traits = ["handy", "scout"] }
]

[sunset.omens.long_nights]
name = "Long nights"
about = "The torches drain."
after.dawn = [{ do = "resource", id = "batteries", by = -1 }]

[sunset.buildings.radio_station.actions.call]
name = "Call the ship"
ap = 2
when = [{ of = "day", min = 10 }]
effects = [{ do = "end", id = "ship" }]

[sunset.endings.ship]
title = "The ship"
text = "It sends a boat."
win = true
'''
RECIPES = "\n".join(re.findall(r"^```toml\n(.*?)^```", SCENARIOS, re.M | re.S))


@cache
def library(text):
    with TemporaryDirectory() as home:
        return load([write_mod(Path(home), "Scenario", text)])


def started(text=RECIPES, campaign="sunset", **setup):
    return CAMPAIGNS[campaign].start(library(text), Setup(campaign, "1", **setup))


def advice(run):
    return BOTS[run.game.setup.campaign]["careful"](PlayerApi(run), "1").choose()


def until_dawn(run):
    day = run.game.clock.day
    while (run.game.clock.day == day or run.game.decision) and not run.outcome:
        run.do(run.options()[0][0] if run.game.decision else EndTurn())


def hold_a_radio_station(game):
    lot = game.footways.neighbours[game.base][0]
    game.buildings[lot].kind = "radio_station"
    game.world.add(game.building_entity(lot), Held(10))


def test_the_promised_tables_load_together_and_play_to_their_ending():
    run = started(PROMISED, start="neighbours", city="home_town", omen="long_nights")
    game, [rita] = run.game, run.game.survivors.values()
    assert (rita.person.name, len(game.buildings), run.view().owned("batteries")) == ("Rita", 11, 4)
    until_dawn(run)
    assert run.view().owned("batteries") == 3
    game.buildings[rita.lot].kind = "radio_station"
    call = Act(rita.id, "buildings.radio_station", "call")
    assert isinstance(run.do(call), Refusal)
    game.clock.turn = game.clock.first_turn_of(10)
    run.memo.clear()
    ended = run.do(call).events[-1]
    assert (run.outcome, game.summary()["score"]) == ("ship", 50 * len(game.survivors) + 25 + 500 + 20 * 20)
    assert plain(CAMPAIGN_MODULES["sunset"].narrator(Catalogue(), run).event(ended)[0]) == "The ship"


def test_the_planner_walks_to_an_action_that_wins_and_takes_it():
    run = started()
    hold_a_radio_station(run.game)
    run.game.clock.turn = run.game.clock.first_turn_of(10)
    run.game.group.stock.add("batteries", 4)
    for each in run.game.survivors.values():
        each.member.ap = 3
    moves = [type(command).__name__ for _ in range(2) if run.do(command := advice(run))]
    assert (moves, run.outcome, run.view().goals) == (["Walk", "Act"], "ship", {"ship": (1,)})
    assert run.view().owned("batteries") == 0


def test_a_resource_is_found_and_packed():
    game = started().game
    shops = [it for it in game.buildings.values() if it.kind == "hardware" and it.searched < FULLY_SEARCHED]
    assert shops and all("batteries" in [find.resource for find in shop.finds] for shop in shops)
    game.group.stock.add("batteries", 5)
    loads = trip_loads(game, list(game.survivors.values()), {})
    assert sum(load["batteries"] for load in loads.values()) == 1


def test_a_save_whose_resource_is_gone_is_refused_until_it_is_dropped():
    run = started(PROMISED)
    game, someone = run.game, next(iter(run.game.survivors.values()))
    game.group.stock.add("batteries", 2)
    game.buildings[game.base].finds.append(Find(1, resource="batteries"))
    someone.skills.chosen_cap = "batteries"
    run.do(EndTurn())
    with pytest.raises(InvalidState, match="resource batteries"):
        restore(type(game), game.setup, shipped(), run.state, suspect=True)
    game.content = shipped()
    assert game.drop_missing_content() == ["batteries"]
    game.validate()


def test_a_total_conversion_is_the_default_and_has_only_its_own_endings():
    run = started()
    game = run.game
    assert (game.variant("starts"), game.factions, run.view().landmarks) == ("castaways", {}, ())
    assert run.view().next_project is None
    game.group.army_day = 2
    for lot in list(game.buildings)[:25]:
        game.world.add(game.building_entity(lot), Held(100))
    until_dawn(run)
    assert run.outcome is None
    game.clock.turn = game.clock.first_turn_of(19)
    until_dawn(run)
    assert (run.outcome, game.clock.day, game.summary()["score"]) == ("lost", 20, 0)


def test_the_frost_has_a_fixed_cast_a_resource_and_an_ending():
    run = started(campaign="frost", rolled=False)
    game = run.game
    assert (game.world.get(game.you, Person).name, len(game.allies), game.count("flares")) == ("Ingrid", 1, 1)
    game.world.by_lot(Sector)[game.lot].kind = "apartments"
    game.world.get(game.you, Inventory).goods["flares"] = 5
    while game.decision:
        run.do(run.options()[0][0])
    game.clock.turn += 1
    assert advice(run) == UseItem("flare_gun")
    run.do(UseItem("flare_gun"))
    assert run.outcome == "airlift"
    assert "It comes in low" in CAMPAIGN_MODULES["frost"].frontend().chronicle(Catalogue(), run)


def test_each_mistake_is_one_fault():
    mistakes = {
        'factions.bakers.likes = ["dinner"]': "did you mean `diner`",
        'factions.bakers.story = ["nothing_at_all"]': "nothing_at_all",
        "rules.start.stock.fod = 1": "did you mean `food`",
        'endings.lost = { title = "A", text = "B", win = true }': "is not `lost`",
        "resources.fuel.remove = true": "required",
    }
    with pytest.raises(ContentError) as caught:
        started("\n".join(f"sunset.{line}" for line in mistakes))
    faults = caught.value.faults
    assert [sum(message in it.message for it in faults) for message in mistakes.values()] == [1] * 5


def test_rolled_traits_lower_no_skill_that_the_cast_is_given():
    member = '{ name = "Edna", gender = "female", skills = { technician = 3 } }, '
    crew = f'[sunset.starts.crew]\nname = "Crew"\nabout = "Many."\nsurvivors = [{member * 12}]'
    game = started(crew, start="crew").game
    traits = [game.content.traits[it] for each in game.survivors.values() for it in each.skills.traits]
    assert len(traits) == 24
    assert min(it.skills.get("technician", 0) for it in traits) == 0


def test_with_no_army_the_help_does_not_speak_of_one():
    run, app = started(), SimpleNamespace(tr=Catalogue(), library=library(RECIPES))

    def mentions(rules):
        articles = help_articles(app, run.game.content, rules)
        return {it.title for it in articles for line in it.lines if "army" in plain(line)}

    topics = {"The goal", "Hordes and the siege", "Fuel and cars"}
    assert topics <= mentions(run.game.content.rules)
    assert not topics & mentions(run.game.rules)


def test_a_map_from_a_web_page_may_have_no_break_spaces():
    assert list(Plan(map="\xa0\xa0??\n\xa0?\xa0?").rows.values()) == [".??", "?.?"]
