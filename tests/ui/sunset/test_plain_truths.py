"""What the screens say of defenders, gains and refusals is true of the game as it stands."""

import pytest

from game.engine.world import Position
from game.sunset.actions.use_item import UseItem
from game.sunset.actions.walk import Walk
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.components import Call, Task
from game.sunset.rules.barricades import max_barricade
from game.ui.app import Screen
from game.ui.screens.sunset.city.alerts import alerts
from game.ui.screens.sunset.city.hints import hint_situations
from game.ui.screens.sunset.city.orders import first_variant
from game.ui.screens.sunset.city.overlays import MapMarks, mark_take, marks_for
from game.ui.screens.sunset.city.panels.preview import preview_facts
from game.ui.spans import plain
from game.ui.widgets.stack import Block, Stack
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text
from tests.ui.sunset.fights import fought
from tools.headless.driver import drive

STOCK = {"food": 90, "materials": 20, "tools": 2}


def warned(player, command):
    return " ".join(map(plain, player.session.warnings(command, player.session.plan(command))))


def evening_attack(*people):
    scenario = Scenario("[shelter] . . .", turn=2, barricade=5, stock=STOCK)
    team = [scenario.person(lot, ap=ap) for lot, ap in people]
    scenario.attack(0, *["walker"] * 6)
    return scenario, team


@pytest.mark.parametrize(
    ("people", "told"),
    [
        ([(3, 1), (3, 1)], "nobody can be there"),
        ([(0, 1), (3, 1)], "with the 1 who can be there"),
        ([(0, 1), (3, 2)], "if all defend it"),
    ],
)
def test_the_forecast_counts_only_those_who_can_reach_a_wall(tmp_path, people, told):
    assert told in side_panel_text(in_scenario(tmp_path, evening_attack(*people)[0]))


def test_the_forecast_tells_the_risk_of_a_death(tmp_path):
    assert "if all defend it; in a fight, a death" in side_panel_text(
        in_scenario(tmp_path, evening_attack(*[(0, 1)] * 3)[0])
    )


def test_the_evening_warns_of_a_wall_that_a_standing_order_leaves_short(tmp_path):
    scenario, (_, away) = evening_attack((0, 1), (3, 2))
    scenario.add_enemies(3)
    away.task = Task("take", 3, least_odds=80)
    player = in_scenario(tmp_path, scenario)
    assert "with the 1 who can be there" in warned(player, EndTurn())
    assert "with the 1 who can be there" in side_panel_text(player)


def test_choosing_those_who_would_sleep_outside_opens_their_walk_home(tmp_path):
    scenario, team = evening_attack((3, 2))
    player = in_scenario(tmp_path, scenario)
    player.click_text("Sleeping outside")
    assert player.city.controller.draft.command == Walk(ids(*team), 0)


@pytest.mark.parametrize(("room", "gain"), [(0, 0), (4, 4), (30, 25)])
def test_an_item_previews_its_real_gain_and_asks_before_it_is_wasted(tmp_path, room, gain):
    scenario = Scenario("[shelter] .", stock=STOCK)
    user = scenario.person(0, gear=["barbed_wire"])
    scenario.game.held[0].barricade = max_barricade(scenario.game, 0) - room
    player = in_scenario(tmp_path, scenario)
    use = UseItem(user.id, next(iter(scenario.view.gear_at_hand(user.id))))
    [first, *_] = preview_facts(player.session, use, scenario.plan(use))
    assert plain(first.words) == f"+{gain} barricade"
    assert ("no good" in warned(player, use)) == (not gain)


def test_an_attack_tonight_is_listed_before_lesser_troubles(tmp_path):
    scenario = Scenario("[shelter] .", turn=1, stock=STOCK)
    scenario.person(0, health=45), scenario.attack(0, "walker")
    assert alerts(in_scenario(tmp_path, scenario).session)[0].tonight


def test_a_folded_line_ends_in_an_ellipsis(tmp_path):
    class Folded(Screen):
        def handle(self, event):
            pass

        def draw(self, canvas):
            Stack().draw(canvas.region(0, 0, 16, 1), [Block("it", "", ["People live here, and you do not."])])

    assert "People live…" in drive(tmp_path, Folded).text


def test_a_refusal_goes_with_the_next_order_and_no_hint_asks_for_what_is_refused(tmp_path):
    scenario = Scenario("[shelter] .", stock=STOCK)
    scenario.person(1, ap=1, technician=3), scenario.add_enemies(1)
    player = in_scenario(tmp_path, scenario)
    assert not hint_situations(player.city.controller)["capture"]
    player.press("c")
    assert player.app.toasts.shown
    player.press("space")
    assert not player.app.toasts.shown and hint_situations(player.city.controller)["capture"]


def test_a_take_with_no_ap_left_is_drawn_as_it_was_previewed(tmp_path):
    scenario = Scenario("[shelter] . .\n. . .", stock=STOCK)
    team = [scenario.person(0, ap=0, fighter=3, technician=3) for _ in range(4)]
    scenario.add_enemies(1, *["walker"] * 22), scenario.add_enemies(2, *["walker"] * 22)
    for lot in (3, 4, 5):
        scenario.add_enemies(lot)
    session, marks = in_scenario(tmp_path, scenario).session, MapMarks()
    mark_take(session, marks, ids(*team), 5)
    assert marks.path == marks_for(session, "", scenario.plan(Take(ids(*team), 5, 80))).path == [0, 3, 4, 5]


def test_a_defeat_says_that_no_push_was_enough(tmp_path):
    player = fought(tmp_path, 25, 1, 1, people=2, enemies=6)
    assert "no push is enough" in player.text


def test_a_call_names_whoever_lacks_the_ap_for_it(tmp_path):
    scenario = Scenario("[shelter] .", stock=STOCK)
    scenario.person(1, ap=2), scenario.add_enemies(1)
    tired = scenario.person(1, ap=0)
    scenario.game.world.create(Position(1), Call("airdrop", 9))
    player = in_scenario(tmp_path, scenario)
    answer = first_variant(player.city.controller.selection, "answer")
    assert plain(player.session.obstacle(answer)).startswith(f"{tired.person.name} needs")
