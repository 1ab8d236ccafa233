"""The map, the top bar and the alerts show the packs, and what is threatened."""

import re
from itertools import combinations

from msgspec.structs import astuple

from game.sunset.events import Barricaded, Triggered
from game.ui.art import Arrow
from game.ui.screens.sunset.city.map_picture import city_picture
from game.ui.screens.sunset.night.news import fold_triggers
from game.ui.spans import plain
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip


def test_packs_are_counted_and_attackers_point_at_their_target(tmp_path):
    scenario = Scenario(". [shelter] .", turn=2)
    scenario.person(1)
    scenario.pack(2, *["walker"] * 5)
    scenario.attack(1, *["walker"] * 3, source=2)
    player = in_scenario(tmp_path, scenario)
    picture = city_picture(player.session, scenario.view)
    assert (picture.arrows, picture.lots[2].pack_starts) == ((Arrow(2, 1),), (5,))
    assert "A pack that will attack Shelter: 3 walkers" in tooltip(player, "3 of 8 attack")
    assert "3 attack tonight" in player.text
    assert "Not scouted" in player.text
    player.act("city.overlay")
    assert "{}-{}%".format(*scenario.view.lots[0].danger) in player.text


def test_a_horde_shows_its_route_its_days_and_the_traps_on_its_way(tmp_path):
    scenario = Scenario("[shelter] . . .")
    scenario.person(0)
    scenario.horde(0, ["walker"] * 9, ["walker"] * 9, source=3)
    scenario.game.buildings[1].traps.append(4)
    player = in_scenario(tmp_path, scenario)
    picture, amber = city_picture(player.session, scenario.view), player.app.tones["warn"]
    assert picture.arrows == tuple(Arrow(lot + 1, lot, lot == 0, amber) for lot in (2, 1, 0))
    assert {tint.colour for tint in picture.tints} == {amber}
    x, y, width, height = astuple(picture.box_of(picture.arrows[0]))
    assert tuple(player.session.painter.paint_city(picture)[y + height // 2, x + width // 2]) == amber
    assert all(sign in player.text for sign in ("Horde of 18", "Attacks in 2 days", "Trap kills 4"))
    assert "Horde in 2 days: 18 coming for Shelter" in side_panel_text(player)


def test_a_group_with_no_building_is_told_of_the_hunt(tmp_path):
    scenario = Scenario(". . .", turn=1, stock={"food": 9})
    scenario.person(0)
    scenario.pack(2, "walker", "walker")
    scenario.end_turn()
    player = in_scenario(tmp_path, scenario)
    assert "Hunted tonight" in player.lines[0]
    assert "2 hunt you tonight" in player.text
    assert player.faults == []


def test_a_rare_enemy_is_named_on_the_map_and_explained_in_the_panel_and_at_dawn(tmp_path):
    scenario = Scenario("[shelter] . .")
    scenario.person(0)
    scenario.pack(1, "walker", "digger")
    player, digger = in_scenario(tmp_path, scenario), scenario.content.enemies["digger"]
    assert digger.about in tooltip(player, "Digger")
    player.press("right")
    assert f"Digger: {digger.about}" in side_panel_text(player)
    said = player.session.words.event(Triggered("enemies.digger", 1))
    assert [plain(line) for line in said] == [f"House: {digger.did}"]


def test_the_signs_of_attacks_beyond_the_edge_do_not_touch(tmp_path):
    scenario = Scenario("[shelter]" + " ." * 7 + ("\n" + ". " * 7 + "[.]") * 6, turn=2)
    scenario.person(0)
    for lot in (39, 47, 55):
        scenario.attack(lot, "walker", source=lot - 1)
    places, size = in_scenario(tmp_path, scenario).find_all("1 tonight: House"), len("▼1 tonight: House")
    assert len(places) == 3 and all(y > 20 for _, y in places)
    assert all(
        abs(x - column) > size or abs(y - row) > 1 for (x, y), (column, row) in combinations(places, 2)
    )


def test_an_attack_has_one_sign_however_much_of_its_lot_is_in_view(tmp_path):
    scenario = Scenario("[.] . [.] . [shelter] . [.] . [.]", turn=2)
    scenario.person(4)
    for lot in (0, 2, 6, 8):
        scenario.attack(lot, *["walker"] * (lot + 11), source=3)
    player = in_scenario(tmp_path, scenario)
    rows = "\n".join(line[: player.city.map.viewport.canvas.width] for line in player.lines[1:20])
    assert [len(re.findall(f"{lot + 11} (attack )?tonight", rows)) for lot in (0, 2, 6, 8)] == [1] * 4


def test_dawn_tells_an_omen_in_one_line_that_names_no_building(tmp_path):
    scenario = Scenario("[shelter] [.] .")
    scenario.person(0)
    rain = [Triggered("omens.rain", 0, None, "dawn", 2), Barricaded(0, -4, 9), Barricaded(1, -4, 5)]
    other = Barricaded(1, 3, 8)
    lines, rest = fold_triggers(in_scenario(tmp_path, scenario).session, [*rain, other])
    assert [plain(it) for it in lines] == ["The rains: the boards rot on the border. 2 barricades: up to -4."]
    assert rest == [other]


def test_take_aims_at_the_unheld_building_that_the_squad_stands_on(tmp_path):
    scenario = Scenario(". [shelter] .", stock={"materials": 20, "tools": 3, "food": 30})
    scenario.person(2, technician=3, fighter=3)
    scenario.pack(2, *["brute"] * 4)
    player = in_scenario(tmp_path, scenario)
    player.press("t")
    assert player.city.controller.draft.lot == 2
