"""The map's labels keep apart, hide no arrow, and name its pictures."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.engine.world import Position
from game.sunset.components import Call
from game.ui.art.crowd import crowd
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_picture import city_picture
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario


def map_text(player):
    lines, area = player.lines, player.city.map.viewport.canvas.rect
    return "\n".join(line[area.cells[1]] for line in lines[area.cells[0]])


def besieged(folder):
    """Opens three neighbouring walls, attacked from above, below and the side."""
    scenario = Scenario(". . . .\n[shelter] [.] [.] .\n. . . .", turn=2)
    for lot in (4, 5):
        scenario.person(lot)
    scenario.horde(4, ["walker"] * 9, ["walker"] * 9, source=0)
    for target, source in ((4, 8), (5, 1), (6, 7)):
        scenario.attack(target, *["walker"] * (target + 10), "bloater", source=source)
    return in_scenario(folder, scenario)


@pytest.mark.parametrize("close", [True, False])
def test_labels_touch_no_other_and_hide_no_arrow(tmp_path, monkeypatch, close):
    player, printed, print_line = besieged(tmp_path), [], Canvas.print

    def record(canvas, x, y, *words, **how):
        printed.append((canvas, x, y, end := print_line(canvas, x, y, *words, **how)))
        return end

    monkeypatch.setattr(Canvas, "print", record)
    player.act(*["city.zoom"] * (2 if close else 1))
    assert player.faults == [] and all(f"{count} " in player.text for count in (15, 16, 17))
    viewport, picture = player.city.map.viewport, city_picture(player.session, player.session.view)
    labels = [place for canvas, *place in printed if canvas is viewport.canvas]
    assert len(labels) >= 10
    for at, (x, y, end) in enumerate(labels):
        assert not any(
            abs(y - row) <= close and x <= last and first <= end for first, row, last in labels[:at]
        )
    paint, (columns, rows) = player.session.painter.paint_city, viewport.lot_size
    arrows = np.argwhere((paint(picture) != paint(replace(picture, arrows=()))).any(axis=2))
    corner = viewport.cells_of(0).rect
    down, across = corner.y + arrows[:, 0] * rows // 40, corner.x + arrows[:, 1] * columns // 50
    assert len(arrows) and not player.app.frame().has_text[down, across].any()


@pytest.mark.parametrize("hints", [True, False])
def test_each_kind_of_picture_in_view_is_named_once_while_hints_are_on(tmp_path, hints):
    scenario = Scenario(". [shelter] [.] .\n. . . .")
    scenario.person(1)
    scenario.car(1)
    scenario.car(2)
    scenario.game.buildings[5].pile.resources["ammo"] = 2
    player = in_scenario(tmp_path, scenario, hints=hints)
    text = map_text(player)
    names = ("Yours", "Car", "Loot", "barricade")
    assert ([text.count(name) for name in names], player.faults) == ([int(hints)] * 4, [])
    assert "Squad 1" in text


def test_attackers_beyond_the_edge_are_counted_at_that_edge(tmp_path):
    scenario = Scenario("[shelter] . . . . . .", turn=2)
    scenario.person(0)
    scenario.attack(0, *["walker"] * 9, source=6)
    assert "►9 attackers" in map_text(in_scenario(tmp_path, scenario))


def test_a_squad_beyond_the_edge_is_marked_there_while_it_can_act(tmp_path):
    scenario = Scenario("[shelter] . . . . . . .")
    scenario.person(0)
    scenario.person(7)
    player = in_scenario(tmp_path, scenario)
    assert "►Squad 2 can act" in map_text(player) and "Squad 1 can act" not in player.text
    player.click_text("Squad 2 can act")
    assert "◄Squad 1 can act" in map_text(player) and "Squad 2 can act" not in player.text


def test_packs_are_counted_as_one_total(tmp_path):
    scenario = Scenario("[shelter] . .")
    scenario.person(0)
    for size in (5, 3):
        scenario.pack(1, *["walker"] * size)
    assert "8 dead in 2 packs" in map_text(in_scenario(tmp_path, scenario))


def test_a_tall_enemy_stands_behind_its_pack_and_not_right_behind_one_figure():
    (kind, (_, brute)), *others = crowd(("brute", "walker", "walker", "walker"), (3,), {"brute"})
    assert kind == "brute" and len(others) == 3 and all(feet - brute > 5 for _, (_, feet) in others)


def test_a_call_beyond_the_edge_names_its_building_and_a_rare_kind_is_called_rare(tmp_path):
    scenario = Scenario("[shelter] . . . . . . .")
    scenario.person(0)
    scenario.pack(1, "bloater")
    scenario.game.world.create(Position(7), Call("nurse", 9))
    player = in_scenario(tmp_path, scenario)
    assert f"►Call from {player.session.words.place(7).text}:" in map_text(player)
    assert "Rare: Bloater" in map_text(player)
