"""These tests check the frame of the city screen: the map's zoom, the cards and the notices."""

import numpy as np
import pytest

from game.ui.art import LOT_HEIGHT, LOT_WIDTH, Actor, Arrow, Flash, Ring, Tint, Window
from game.ui.widgets.viewport import LIFE_SIZE
from tests.art import sample
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario
from tests.ui.sunset.popups import SIZES, crowd, faults_at_any_size
from tools.headless.launch import given
from tools.headless.sunset import cell_of


def town(folder, width=9, height=7, people=4, **settings):
    """Opens a city whose shelter is its first lot, with the squad in the middle."""
    scenario = Scenario("\n".join(["[shelter]" + " ." * (width - 1), *[" ." * width] * (height - 1)]))
    middle = height // 2 * width + width // 2
    for _ in range(people):
        scenario.person(middle, ap=4, fighter=2)
    scenario.add_enemies(middle, "walker")
    return in_scenario(folder, scenario, **settings)


def whole_lots(player):
    player.app.frame()
    viewport = player.city.map.viewport
    return {lot for lot in viewport.lots if viewport.cells_of(lot).clip == viewport.cells_of(lot).rect}


def cards(player):
    clicks = ((spot.click, spot.rect) for spot in player.app.frame().hotspots)
    pick = player.city.controller.pick
    return {click.args[0]: rect for click, rect in clicks if getattr(click, "func", None) == pick}


def test_a_window_is_painted_as_that_part_of_the_whole_city():
    city = sample.city(
        cursor=21,
        path=(10, 11, 20),
        arrows=(Arrow(19, 20), Arrow(21, 21)),
        rings=(Ring(20, 2),),
        tints=(Tint(20, (255, 0, 0)), Tint(0, (255, 0, 0))),
        actors=(Actor(130, 100, "brute"),),
        flashes=(Flash(140, 90),),
        ghosts=(0, 20),
        blizzard=True,
    )
    part = sample.painter().paint_city(city)[LOT_HEIGHT : 4 * LOT_HEIGHT, 2 * LOT_WIDTH : 6 * LOT_WIDTH]
    assert np.array_equal(sample.painter().paint_city(city, Window(2, 1, 4, 3)), part)


@pytest.mark.parametrize(("width", "height", "people"), [(9, 7, 4), (9, 7, 14), (30, 21, 4)])
def test_the_map_shows_the_squad_s_neighbours_or_by_one_key_the_whole_city(tmp_path, width, height, people):
    player = town(tmp_path, width, height, people)
    here, viewport = player.city.controller.selection.lot, player.city.map.viewport
    assert {here - width, here - 1, here, here + 1, here + width} <= whole_lots(player)
    assert len(viewport.lots) <= 25
    player.act("city.zoom")
    assert len(whole_lots(player)) == width * height
    assert (viewport.zoom == LIFE_SIZE) == (width == 9)
    assert (len(cards(player)), player.faults) == (people, [])


def test_the_wheel_zooms_and_the_map_follows_the_cursor(tmp_path):
    player = town(tmp_path)
    player.wheel(5, 5, 1)
    assert len(whole_lots(player)) == 63
    player.wheel(5, 5, -1)
    assert 0 not in whole_lots(player)
    player.press(*["left"] * 4, *["up"] * 3)
    assert 0 in whole_lots(player)


def test_a_lot_at_the_edge_stays_under_the_pointer_for_a_second_click(tmp_path):
    player = town(tmp_path)
    edge = player.city.controller.selection.lot - 2
    assert edge not in whole_lots(player)
    cell = cell_of(player, edge)
    player.click(*cell)
    assert (player.city.controller.selection.cursor, cell_of(player, edge)) == (edge, cell)


@pytest.mark.parametrize("count", [1, 6, 14, 40])
def test_everyone_has_a_card_at_any_size(tmp_path, count):
    player = in_scenario(tmp_path, crowd(count))
    for size in SIZES:
        player.resize_cells(*size)
        assert cards(player).keys() == player.session.view.survivors.keys()
        assert player.faults == []


def test_a_click_on_a_card_changes_who_takes_part_in_the_open_order(tmp_path):
    player = town(tmp_path)
    first, *others = player.session.view.survivors
    player.press("f")
    player.click(cards(player)[first].x, cards(player)[first].y)
    assert set(player.city.controller.draft.command.who) == set(others)
    player.press("p", "1", "esc")
    assert set(player.city.controller.draft.command.who) == {first, *others}
    assert given(player) == []


def test_those_who_can_act_are_named_and_a_click_goes_to_their_squad(tmp_path):
    scenario = Scenario("[shelter] . .")
    scenario.person(0, ap=2)
    scenario.person(0, ap=0)
    far = scenario.person(2, ap=0).id
    player = in_scenario(tmp_path, scenario)
    name = player.session.words.person(next(iter(player.session.view.survivors))).text
    assert f"Can still act: {name}  " in player.text
    player.click(cards(player)[far].x, cards(player)[far].y)
    assert player.city.controller.selection.lot == 2


def test_a_hint_and_a_toast_cover_nothing(tmp_path):
    player = town(tmp_path, hints=True)
    player.app.notify("A toast that is long enough to need two rows. " * 3)
    city = player.lines and player.city.map.viewport.canvas.rect
    rows = [player.find(text)[1] for text in ("A toast", "got it")]
    assert city.y + city.height <= rows[0] < rows[1] < min(rect.y for rect in cards(player).values())
    assert player.faults == []


def test_the_lots_shrink_rather_than_hide_under_very_long_notices(tmp_path):
    player = town(tmp_path, people=14, hints=True)
    player.act("city.zoom")
    player.app.notify("A toast that is long enough to need three rows. " * 5)
    assert (len(whole_lots(player)), len(cards(player)), player.faults) == (63, 14, [])


def test_the_sign_of_an_attack_out_of_view_names_its_building(tmp_path):
    scenario = Scenario("[shelter]" + " ." * 8)
    scenario.person(8)
    scenario.attack(0, "walker", "walker")
    player = in_scenario(tmp_path, scenario)
    assert f"◄2 tonight: {player.session.words.place(0).text}" in player.text


def test_names_are_whole_and_every_action_point_shows_on_small_cards(tmp_path):
    player = town(tmp_path, people=14)
    names = [player.session.words.person(who).text for who in player.session.view.survivors]
    for _ in range(2):
        for name, card in zip(names, cards(player).values(), strict=True):
            text = " ".join(line[card.cells[1]] for line in player.lines[card.cells[0]])
            assert name in text and "●●●●" in text and "…" not in text
        player.act("city.zoom")


def test_a_name_on_a_lit_card_is_not_grey(tmp_path):
    scenario = Scenario("[shelter] .")
    scenario.person(0)
    spent = scenario.person(0, ap=0).id
    player = in_scenario(tmp_path, scenario)
    assert player.colour_of(player.session.words.person(spent).text) == player.app.tones["bright"]


def test_the_key_explains_the_signs(tmp_path):
    player = town(tmp_path)
    player.click_text("F10 signs")
    assert "The barricade's strength" in player.text
    assert faults_at_any_size(player) == []
    player.act("city.signs")
    assert player.app.top is player.city


@pytest.mark.parametrize("people", [6, 14])
def test_the_whole_city_stays_whole_under_a_hint(tmp_path, people):
    player = town(tmp_path, people=people, hints=True)
    player.act("city.zoom")
    assert "got it" in player.text
    assert (len(whole_lots(player)), len(cards(player)), player.faults) == (63, people, [])
