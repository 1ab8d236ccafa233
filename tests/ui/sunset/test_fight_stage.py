import re

import pytest

from game.sunset.actions.choose import Choose
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.events import Fought
from game.ui.narration.number_format import percent
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.city.defeat_report import DefeatReport
from game.ui.screens.sunset.dice_history import DiceHistory
from game.ui.screens.sunset.fight.animation import is_staged
from game.ui.screens.sunset.fight.arena import formation
from game.ui.screens.sunset.fight.defeat import DefeatScreen
from game.ui.screens.sunset.fight.push import PushScreen
from game.ui.screens.sunset.scene import SceneOutcome
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tests.ui.sunset.fights import beaten_at_the_wall, before_a_fight, fought, load_dice
from tests.ui.sunset.popups import faults_at_any_size


def asked(folder, behind=5, *harm, **options):
    player = fought(folder, behind, *harm, **options)
    player.wait(1)
    assert isinstance(player.app.top, PushScreen)
    return player


def the_fight(player):
    [fight] = [event for event in player.events if isinstance(event, Fought)]
    return fight


def test_one_key_plays_the_cheapest_pushes_and_luck_counts_the_dice_as_lost(tmp_path):
    player = asked(tmp_path)
    cheapest = player.session.preview(player.session.run.offers()[0]).pushes
    assert "5 behind" in player.text and "wins it" in player.text
    player.press("enter")
    assert the_fight(player).won and set(the_fight(player).pushes) == set(cheapest)
    history = DiceHistory(player.session.words, player.session.run.journal.log)
    assert [(luck.tries, luck.won) for _, luck in history.luck()] == [(1, 0)] and not history.defeats()


def test_a_run_of_keys_that_were_meant_for_the_map_answers_nothing(tmp_path):
    player = fought(tmp_path, 5, reduced_motion=False)
    assert "Any key skips" in player.text
    for key in ("enter", "enter", "space", "enter", "f", "enter", "enter"):
        player.press(key)
        player.wait(0.25)
    player.wait(1)
    player.press("enter", repeat=True)
    assert player.session.view.question and isinstance(player.app.top, PushScreen)
    player.press("enter")
    assert the_fight(player).won


def test_cards_are_played_by_mouse_and_too_few_are_refused(tmp_path):
    player = asked(tmp_path)
    for push in list(player.app.top.chosen.values()):
        player.app.top.focus = push.who
        while push.who in player.app.top.chosen:
            player.press("down")
    player.press("enter")
    assert player.session.view.question and "must add 5 more" in player.text
    player.click_text("Throw it")
    player.click_text("Enter push")
    assert [push.kind for push in the_fight(player).pushes] == ["throw"]


def test_every_other_way_wins_and_no_card_takes_ammo_that_is_spent(tmp_path):
    player = asked(tmp_path, 7, people=7, enemies=12)
    screen, seen = player.app.top, set()
    for _ in screen.sets:
        player.press("tab")
        seen.add(frozenset(screen.chosen.values()))
        assert "wins it" in player.text
    assert len(seen) > 1
    screen.chosen = {}
    for gun in (push for push in screen.reserve.options if push.ammo):
        screen.focus = gun.who
        player.press("down")
    assert len(screen.chosen) == 3
    assert sum(push.ammo for push in screen.chosen.values()) == screen.reserve.ammo == 2


def test_refusing_says_what_is_risked_and_then_each_d6_is_rolled_in_turn(tmp_path):
    player = asked(tmp_path, 5, 1, 5, 1, 1)
    death = player.session.preview(Push()).death
    player.app.change(reduced_motion=False)
    player.press("r", "enter")
    assert isinstance(player.app.top, Confirm) and percent(death) in player.text and "5-6" in player.text
    player.press("y", "enter")
    assert isinstance(player.app.top, DefeatScreen) and "death" not in player.sounds
    player.wait(player.session.tuning.seconds.harm * 2)
    assert player.sounds[-1] == "death" and player.text.count("No harm") == 2  # One is in the table.
    player.press("enter")
    assert player.text.count("No harm") == 4 and player.faults == []
    player.wait(1)
    player.press("enter")
    player.wait(0)
    assert isinstance(player.app.top, DefeatReport)


def test_a_game_that_is_opened_on_the_question_shows_a_perks_push_too(tmp_path):
    scenario = Scenario()
    mara = scenario.person(1, will=40, perks=["take_the_hit"])
    order = Fight(ids(mara), scenario.add_enemies(1, "walker"))
    load_dice(scenario, scenario.plan(order).fight, 2)
    scenario.do(order)
    player = in_scenario(tmp_path, scenario)
    assert "Take the hit" in player.text and "Health (Mara)" in unwrapped_text(player)


@pytest.mark.parametrize(("people", "enemies"), [(1, 1), (14, 60)])
def test_the_stage_holds_both_sides_at_any_size(tmp_path, people, enemies):
    player = fought(tmp_path, 2, people=people, enemies=enemies, reduced_motion=False, hints=True)
    player.wait(1)
    assert "Any key skips" in player.text and player.faults == []
    player.wait(5)
    assert "Behind, not beaten" in player.text and faults_at_any_size(player) == []


def test_each_of_fourteen_narrow_cards_spells_out_its_sum(tmp_path):
    player = fought(tmp_path, 2, people=14, enemies=60, reduced_motion=False)
    player.wait(player.session.tuning.seconds.roll * 0.95)
    sums = re.findall(r"(\d+)\+(\d+)=(\d+)", player.text)
    assert len(sums) == 14 and all(int(face) + int(bonus) == int(total) for face, bonus, total in sums)


def test_everyone_has_a_place_of_their_own_within_the_room():
    for count in range(1, 61):
        places = formation(count, 114)
        assert len(set(places)) == count and max(place.depth for place in places) <= 114


def test_a_sure_fight_stays_on_the_map_for_under_a_second(tmp_path):
    player = fought(tmp_path, -20, enemies=1, reduced_motion=False)
    assert player.city._playing and "Any key skips" not in player.text
    player.wait(0.99)
    assert not player.city._playing


def test_a_doubtful_win_is_staged_unless_a_standing_order_fought_it(tmp_path):
    player = fought(tmp_path, -1, enemies=8, reduced_motion=False)
    assert "Any key skips" in player.text and "Won" not in player.text
    player.wait(player.session.tuning.seconds.roll + player.session.tuning.seconds.clash * 0.9)
    assert "Won" in player.text and player.sounds[-1] == "win"
    assert not is_staged(player.session, EndTurn(), the_fight(player))


def test_a_scenes_fight_shows_both_chances_and_asks_before_its_outcome(tmp_path):
    scenario, _ = before_a_fight(enemies=0)
    scenes = scenario.content.scenes
    name, choice = next(
        (name, key)
        for name, scene in scenes.items()
        for key, each in scene.choices.items()
        if each.test and each.test.enemy and not (each.cost or each.when)
    )
    scenario.scene(name, **dict(zip(scenes[name].cast, scenario.game.people_on(1), strict=False)))
    load_dice(scenario, scenario.plan(Choose(choice)).fight, 1)
    player = in_scenario(tmp_path, scenario)
    player.wait(0), player.wait(1)
    assert " clean" in player.text
    player.app.top.answer(Choose(choice))
    player.wait(0), player.wait(1)
    player.press("enter")
    player.wait(0)
    assert isinstance(player.app.top, SceneOutcome) and player.app.top.ended.passed


def test_the_nights_animation_puts_the_evenings_orders_away(tmp_path):
    scenario = Scenario(stock={"food": 9})
    scenario.person(0, ap=1)
    scenario.end_turn(), scenario.end_turn()
    player = in_scenario(tmp_path, scenario, reduced_motion=False)
    assert "Orders" in side_panel_text(player)
    player.session._do(EndTurn(), None)
    player.wait(0.1)
    assert player.city._playing and "Orders" not in side_panel_text(player)


def test_a_defeat_at_the_wall_is_seen_by_night_and_then_the_fight_that_follows_it(tmp_path):
    player = beaten_at_the_wall(tmp_path)
    player.press("enter")
    assert isinstance(player.app.top, DefeatScreen) and "At the wall" in player.text
    assert "Night" in player.lines[0]
    player.wait(5), player.wait(1)
    player.press("enter")
    assert "Overrun!" in player.text and "Any key skips" in player.text
    player.press("f")
    assert "Overrun!" not in player.lines[0]
