"""These tests fight, lure and trap packs from the city screen."""

import pytest

from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.actions.set_trap import SetTrap
from game.sunset.ai.clearing import BestFight
from game.sunset.preview import Preview
from game.ui.narration.number_format import percent
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.panels.facts import fact_lines
from game.ui.screens.sunset.city.panels.order import order_facts
from game.ui.spans import wrap
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip
from tests.ui.sunset.popups import SHELTER
from tests.ui.sunset.test_city_drawing import troubled
from tools.headless.launch import given

STOCK = {"food": 30, "ammo": 4, "materials": 9, "tools": 2}


def facing(*sizes, drawing="[shelter] . . . .", lot=1):
    """Three people, the last of them with a gun, stand on a lot with packs of walkers."""
    scenario = Scenario(drawing, stock=STOCK, day=3)
    people = [scenario.person(lot, fighter=2, explorer=3, technician=3) for _ in range(2)]
    people.append(scenario.person(lot, fighter=3, gear=["pistol"]))
    return scenario, people, [scenario.pack(1, *["walker"] * size) for size in sizes]


def test_a_fight_opens_on_the_planners_choice_and_lists_both_chances_for_each_pack(tmp_path):
    scenario, people, packs = facing(2, 5)
    player = in_scenario(tmp_path, scenario)
    player.press("f")
    best = scenario.run.ask(BestFight(ids(*people)))
    assert player.city.controller.draft.command == best
    for met, name in ((packs[:1], "A pack of 2"), (packs[1:], "A pack of 5"), (packs, "Together: 7")):
        odds = scenario.plan(Fight(best.who, tuple(met), best.shooters)).fight
        assert f"{name} {percent(odds.win)} {percent(odds.win_pushed)}" in side_panel_text(player)


def test_packs_that_come_to_the_same_fight_are_one_choice(tmp_path):
    player = in_scenario(tmp_path, facing(2, 2, 4)[0])
    player.press("f")
    plans = map(player.session.plan, player.city.controller.draft.commands)
    assert [len(plan.fight.enemies) for plan in plans] == [2, 4, 8]


def by_keys(player):
    player.press("f", "1", "p", "1", "esc", "f9", "4", "enter")


def by_mouse(player):
    for text in ("F Fight", "A pack of 1", "Mara", "the sums", "Ines strikes", "do it"):
        player.click_text(text)


@pytest.mark.parametrize("choose", [by_keys, by_mouse])
def test_the_pack_the_fighters_and_who_fires_are_all_chosen(tmp_path, choose):
    scenario, (_, owen, ines), packs = facing(1, 2)
    player = in_scenario(tmp_path, scenario)
    choose(player)
    assert given(player)[0] == Fight(ids(owen, ines), (packs[0],), ids(ines))


def test_a_gun_shows_its_ammo_and_the_danger_if_it_is_heard(tmp_path):
    player = in_scenario(tmp_path, facing(1)[0])
    player.press("f")
    assert "if heard" not in side_panel_text(player)
    player.press("right")
    plan, panel = player.city.controller.draft.plan, side_panel_text(player)
    assert f"Leaves danger {plan.danger_after}%, {plan.danger_if_heard}% if heard" in panel
    assert "Firing: Ines" in panel and "1 Ammo" in panel


def test_the_sums_are_a_key_or_a_hover_away(tmp_path):
    player = in_scenario(tmp_path, facing(6)[0])
    player.press("f")
    assert "3d10" not in side_panel_text(player) and "3d10" in tooltip(player, " clean")
    player.act("city.sums")
    assert "3d10" in side_panel_text(player)


def test_a_blind_fight_shows_a_range_and_says_to_scout(tmp_path):
    scenario, _, _ = facing(lot=4)
    scenario.pack(4, *["walker"] * 6, scouted=False)
    player = in_scenario(tmp_path, scenario)
    player.press("f")
    blind = player.city.controller.draft.plan.blind
    assert f"{blind.most.win * 100:.0f}-{blind.fewest.win:.0%} clean" in side_panel_text(player)
    assert "Scout first" in side_panel_text(player)


@pytest.mark.parametrize(
    ("lot", "choose", "to"),
    [
        (1, lambda it: it.press("l", "l"), None),
        (0, lambda it: it.press("l", "right", "enter"), 2),
        (0, lambda it: [it.click_text(text) for text in ("A orders", " Lure ", "lead east", "do it")], 2),
    ],
)
def test_a_pack_is_split_or_led_off_from_its_lot_or_from_next_door(tmp_path, lot, choose, to):
    scenario, people, [pack] = facing(8, lot=lot)
    player = in_scenario(tmp_path, scenario)
    choose(player)
    assert given(player) == [Lure(people[0].id, pack, to)]


def test_a_trap_is_offered_on_a_hordes_route(tmp_path):
    scenario, _, _ = facing(lot=1)
    scenario.add_enemies(1)
    scenario.horde(0, ["walker"] * 4, source=4)
    player = in_scenario(tmp_path, scenario)
    assert "A horde will pass here" in side_panel_text(player)
    player.click_text("Set a trap")
    player.press("y")
    assert [type(it) for it in given(player)] == [SetTrap]


def test_every_order_can_be_weighed_with_no_building_held(tmp_path):
    scenario, _, _ = facing(2, drawing=". . . .")
    player, legal = in_scenario(tmp_path, scenario, hints=True), set()
    for kind in KINDS:
        player.act(f"city.{kind}")
        if draft := player.city.controller.draft:
            legal |= {kind} if isinstance(draft.plan, Preview) else set()
            assert player.faults == []
            player.press("esc")
    assert legal >= {"take", "fight", "lure", "search", "scout"}


@pytest.mark.parametrize("lot", [SHELTER, 5])
def test_a_preview_is_at_most_eight_rows_in_the_narrowest_panel(tmp_path, lot):
    controller = in_scenario(tmp_path, troubled()).city.controller
    for kind in KINDS:
        controller.select(lot)
        controller.open(kind)
        for index in range(len(controller.draft.commands) if controller.draft else 0):
            controller.draft.index = index
            lines = fact_lines(order_facts(controller, controller.draft))
            assert sum(len(wrap(line, 36, 2)) for line in lines) <= 8, controller.draft.command


def test_against_hopeless_odds_a_fight_opens_on_the_weakest_pack(tmp_path):
    scenario, _, packs = facing(14, 20)
    player = in_scenario(tmp_path, scenario)
    player.press("f")
    assert player.city.controller.draft.command.packs == (packs[0],)


def test_a_long_preview_folds_its_triggers_and_leaves_room_for_a_landmarks_prize(tmp_path):
    scenario = Scenario("[shelter] power_station .", stock=STOCK)
    for number in range(1, 9):
        cheer = {"fight_won": [{"do": "will", "who": "user", "by": number}]}
        scenario.define("perks", f"cheer_{number}", skill="fighter", after=cheer)
        scenario.person(1, fighter=4, perks=[f"cheer_{number}"])
    landmark = scenario.content.landmarks["power_station"]
    scenario.pack(1, landmark.guardian, "walker", "runner", "brute", "crawler")
    player = in_scenario(tmp_path, scenario)
    player.press("f")
    assert landmark.about in side_panel_text(player) and "Guardian: " in side_panel_text(player)
    assert player.find("more effects")[1] - player.find("Against 5")[1] < 8
    assert "+8 Will" in tooltip(player, "more effects") and "+8 Will" not in side_panel_text(player)
    player.act("city.sums")
    assert "more effects" not in player.text
