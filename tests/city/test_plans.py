"""Cities that are drawn as text: how they load, what is refused, and what is built from them."""

import pytest

from game.city.generator import generate
from game.city.plan import Plan
from game.city.streets import Network
from game.cli.campaigns import CAMPAIGNS
from game.content.errors.faults import ContentError
from game.content.errors.problems import InvalidContent
from game.content.loader import load
from game.content.validation import validate
from game.engine.codec import restore
from game.engine.commands import Setup
from game.engine.run import Run
from game.engine.streams import Stream
from game.frost.campaign import Frost
from game.sunset.campaign import Sunset
from game.sunset.content.schema import Content
from game.sunset.rules.enemies import enemies_on
from game.ui.screens.common.city_map import move_cursor, terrain_of
from tools.headless.driver import library

HOME_TOWN = """[sunset.cities.home_town]
name = "Home town"
map = '''
?h~??
hS=p?
.h~??
'''
legend.h = "house"
legend.S = { building = "shelter", home = true }
legend.p = { building = "pharmacy", name = "Bell's" }
"""
LEGEND = {"S": {"home": True}, "E": {"entry": True}, "B": {"blocked": ["east"]}}


def plan(text):
    return validate(Plan, {"map": text, "legend": LEGEND})


def layout_of(text):
    return plan(text).lay_out()[0]


def content_with(folder, text):
    (folder / "mod.toml").write_text('name = "town"')
    (folder / "town.toml").write_bytes(text.encode())
    return load([folder]).section("sunset", Content)


def test_a_small_town_is_built_as_drawn_with_a_goal_that_fits(tmp_path):
    game = Run.start(Sunset, Setup("sunset", "one", city="home_town"), content_with(tmp_path, HOME_TOWN)).game
    assert game.town.layout.terrain == ("##~##", "##=##", ".#~##")
    assert (game.buildings[8].kind, game.buildings[8].name) == ("pharmacy", "Bell's")
    assert (list(game.held), game.roads.neighbours[6]) == ([6], [1, 5, 8, 11])
    assert game.rules.goal.buildings == 8


def test_a_fault_in_a_map_names_the_line_of_its_row(tmp_path):
    with pytest.raises(ContentError) as error:
        content_with(tmp_path, HOME_TOWN.replace(".h~??", ".h~?x").replace("\n", "\r\n"))
    [fault] = error.value.faults
    assert (fault.line, fault.problem.values) == (6, {"sign": "x"})


@pytest.mark.parametrize("text", ["\n    ?S?  \n     ?\n  ", "?S?\r\n.?\r\n", "\t?S?\n\t.?.\n\n", "?S?\n.?"])
def test_a_map_loads_however_it_is_typed(text):
    assert layout_of(text).terrain == ("###", ".#.")


@pytest.mark.parametrize(
    ("text", "key", "words"),
    [
        ("", ("map",), "no home"),
        ("??\n??", ("map",), "no home"),
        ("S", ("map",), "besides home"),
        ("S?\n?S", ("map", 1), "second home"),
        ("\nS?\n~~\n??", ("map", 3), "No open street"),
        ("SB?", ("map", 0), "No open street"),
        ("S?~\n?=~\n~~~", ("map", 1), "bridge"),
        ("S?\n?x", ("map", 1), "not in the `legend`"),
        ("S?\n" + "?" * 61, ("map", 1), "at most"),
        ("S\n" + "?\n" * 60, ("map", 60), "at most"),
    ],
)
def test_a_bad_map_is_refused_at_its_row(text, key, words):
    with pytest.raises(InvalidContent) as error:
        plan(text)
    [problem] = error.value.problems
    assert problem.key == key
    assert words in problem.message


def test_bridges_of_any_length_run_both_ways_and_only_narrow_water_can_be_crossed():
    layout = layout_of("S===?\n=~~~?\n?~?~?\n?????")
    assert Network(layout).neighbours[0] == [4, 10]
    assert layout.crossings() == [(0, 10), (10, 12), (12, 14)]
    assert [(it.across, it.down) for it in (terrain_of(layout)[cell] for cell in (2, 5))] == [(1, 0), (0, 1)]
    assert layout.remoteness()[12] == 5


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("S??\n???\n?.?", [0, 1, 2, 3, 4, 5, 6, 8]),
        ("~~~~\n~S?=\n~~~~", [6]),
        ("~~~~\n~S?~\n~~~~", [5, 6]),
        ("S??\n?E?\n???", [4]),
    ],
)
def test_the_dead_enter_by_the_entries_or_from_off_the_map_or_from_the_water(text, edge):
    layout = layout_of(text)
    assert list(filter(layout.on_edge, layout.lots())) == edge


def test_a_mirrored_map_keeps_its_blocked_street_between_the_same_buildings():
    layout, _, blocked = plan("SB?\n???").lay_out(flip_across=True, flip_down=True)
    assert (layout.home, blocked) == (5, [(3, 4)])


def test_the_cursor_jumps_gaps_and_turns_corners():
    layout = layout_of("S..?\n????\n.?..")
    assert [move_cursor(layout, *it) for it in ((0, 1, 0), (7, 0, 1), (9, 0, 1))] == [3, 9, 9]


@pytest.mark.parametrize(("name", "campaign"), [("sunset", Sunset), ("frost", Frost)])
def test_every_shipped_city_has_what_its_campaign_needs_and_its_save_is_sound(name, campaign):
    content = library().section(name, CAMPAIGNS[name].model)
    for city, drawn in content.cities.items():
        built = generate(content.city, content.buildings, Stream(city), drawn)
        kinds = [site.kind for site in built.sites.values()]
        assert 45 <= len(kinds) <= 65, city
        assert all(kinds.count(kind) >= it.at_least for kind, it in content.buildings.items()), city
        run = Run.start(campaign, setup := Setup(name, "one", city=city), content)
        assert restore(campaign, setup, content, run.state, suspect=True).town.layout == run.game.town.layout


def test_the_plant_stands_where_the_lakes_plan_puts_it():
    content = library().section("frost", CAMPAIGNS["frost"].model)
    town = Run.start(Frost, Setup("frost", "one", city="lake"), content).game.town
    assert town.layout.place(town.sites["plant"]) in {(4, 3), (5, 3), (4, 4), (5, 4)}


def test_a_shipped_plan_outlives_a_building_and_a_district_that_a_mod_removes(tmp_path):
    text = "[sunset.buildings.stadium]\nremove = true\n[sunset.landmarks.stadium]\nremove = true\n"
    text += "[sunset.city.districts.industrial]\nremove = true\n"
    cities = content_with(tmp_path, text).cities
    assert (cities["stadium"].plots["X"].kinds, cities["stadium"].plots["X"].entry) == ([], True)
    assert (cities["harbour"].plots["w"].kinds, cities["harbour"].plots["w"].district) == (
        ["warehouse"],
        None,
    )


def test_the_rings_stadium_is_the_only_one_and_has_its_guardian():
    content = library().section("sunset", Content)
    game = Run.start(Sunset, Setup("sunset", "one", city="stadium"), content).game
    [lot] = [lot for lot, building in game.buildings.items() if building.kind == "stadium"]
    assert game.town.layout.entries == (lot,)
    assert content.landmarks["stadium"].guardian in enemies_on(game, lot)
