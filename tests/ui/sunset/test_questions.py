from typing import get_args, get_type_hints

from game.sunset.actions.carry import Carry
from game.sunset.components import Cause
from game.sunset.events import Carried
from game.sunset.rules.health import remove_from_group
from game.sunset.view import Question
from game.ui.narration.number_format import percent
from game.ui.screens.sunset.questions import SCREENS, question_screen
from tests.ui.sunset.fights import before_a_fight, load_dice
from tests.ui.sunset.popups import closed, crowd, faults_at_any_size, opened


def after_defeat(folder):
    """Mara and Owen are wounded, and the other two can carry only one of them."""
    scenario, order = before_a_fight(enemies=9)
    mara, owen = (scenario.game.survivors[who] for who in order.who[:2])
    mara.body.health, owen.body.health = 90, 60
    load_dice(scenario, scenario.plan(order).fight, 40)
    scenario.do(order, 2, 1, 2, 2, 1, 1)
    player = opened(folder, scenario, question_screen)
    player.events = []
    player.session.on_command.append(lambda deed: player.events.extend(deed.events))
    for seconds in (0, 5, 1):
        player.wait(seconds)
    return scenario, player, mara, owen


def test_every_question_has_a_screen():
    assert set(SCREENS) == set(get_args(get_type_hints(Question)["kind"]))


def test_the_one_in_most_danger_is_carried_by_one_press(tmp_path):
    _, player, _, owen = after_defeat(tmp_path)
    assert faults_at_any_size(player) == []
    player.press("enter")
    assert Carried((owen.id,)) in player.events and closed(player)


def test_carrying_another_shows_the_risk_to_the_one_on_foot(tmp_path):
    scenario, player, mara, owen = after_defeat(tmp_path)
    player.click_text("Mara")
    death = scenario.plan(Carry((mara.id,))).death
    assert death and f"dies on the way: {percent(death)}" in player.text
    player.press("right", "c")
    assert player.app.top.carried == [owen.id]


def test_the_new_leader_may_be_any_of_nineteen(tmp_path):
    scenario = crowd()
    remove_from_group(scenario.game, scenario.game.survivors[scenario.game.group.leader], "died", Cause.FIGHT)
    scenario.game.run_agenda()
    last = scenario.game.offers()[-1].who
    player = opened(tmp_path, scenario, question_screen)
    player.press("up")
    assert faults_at_any_size(player) == []
    player.press("enter")
    assert scenario.view.leader == last and closed(player)
