"""Checks the laws of the night, of the endings, of choices and of standing orders in random play."""

from collections import Counter

import pytest

from game.engine.commands import Refusal
from game.engine.streams import Stream
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Pack, Task
from game.sunset.events import AttackBegan, GameEnded, OrderStopped, TurnBegan
from game.sunset.rules.attacks import quietest_approach, send_against
from game.sunset.rules.caution import grave_risks
from game.sunset.systems.attacks import AttackAnnouncementSystem
from tests.sunset.random_games import SETTINGS, play, random_game, town


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_game_reaches_its_end_and_is_lost_only_when_the_last_survivor_is(setting):
    played, last = random_game(setting)
    [ending] = [event for event in played[-1].events if isinstance(event, GameEnded)]
    assert (ending.outcome == "lost") == (not last.survivors)


def test_every_attacker_stood_marked_on_a_counted_lot_before_nightfall():
    came = 0
    for setting in SETTINGS:
        marked = Counter()
        for move in random_game(setting)[0]:
            if move.view.phase == "evening":
                packs = [pack for lot in move.view.lots.values() for pack in lot.packs]
                marked = Counter(kind for pack in packs if pack.target is not None for kind in pack.enemies)
            for event in move.events:
                if isinstance(event, TurnBegan):
                    marked = None  # An evening on which nobody can act ends by itself, with no view.
                elif isinstance(event, AttackBegan) and marked is not None:
                    marked.subtract(event.enemies)
                    came += len(event.enemies)
                    assert min(marked.values()) >= 0, setting
    assert came > 100


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_building_has_two_attacks_due_on_one_night(setting):
    for move in random_game(setting)[0]:
        due = [(attack.target, attack.night) for attack in move.view.attacks]
        assert len(set(due)) == len(due)


@pytest.mark.parametrize("seed", [0, 6, 12])
def test_raids_keep_their_place_and_share_one_attack_with_a_horde_that_turns(seed):
    """The seeds are ones in which a horde meets a raid."""
    scenario, stream = town("plain", seed), Stream("raids", seed)
    game = scenario.game
    for command in play(scenario, seed):
        raids = {}
        if isinstance(command, EndTurn) and game.clock.phase == "morning":
            for lot in game.border():
                raid = scenario.pack(start := quietest_approach(game, lot), "raider")
                send_against(game, raid, lot, game.clock.day)
                raids[raid] = start
            game.town.noise[:] = [stream.below(100) for _ in game.town.noise]
        scenario.run.do(command)
        due = [(attack.target, attack.night) for attack in scenario.view.attacks]
        assert len(set(due)) == len(due)
        assert all(game.world.lot_of(it) == lot for it, lot in raids.items() if game.world.has(it, Pack))


@pytest.mark.parametrize("setting", ["plain", "roused", "siege", "no building"])
@pytest.mark.parametrize("day", [1, 4])
def test_the_evening_marks_the_dead_and_makes_none(setting, day):
    game = town(setting, day).game
    game.clock.turn = 3 * day - 1

    def everyone():
        return Counter(kind for _, pack in game.world.query(Pack) for kind in pack.kinds)

    before = everyone()
    AttackAnnouncementSystem().run(game)
    assert game.view().attacks and everyone() == before


@pytest.mark.parametrize("setting", ["plain", "weak walls"])
def test_no_two_options_on_offer_do_the_same(setting):
    scenario = town(setting, 0)
    run = scenario.run
    for index, command in enumerate(play(scenario, 0)):
        if run.game.decision or index % 5 == 0:
            by_steps = {}
            for option, plan in run.options():
                assert by_steps.setdefault(repr(plan.steps), option) is option
        run.do(command)


def test_no_standing_order_takes_a_step_that_by_hand_would_ask_first(monkeypatch):
    stopped = set()
    for seed in range(10):
        scenario, stream, grave = town("plain", seed), Stream("orders", seed), []
        game = scenario.game
        for each in game.survivors.values():
            each.skills.points["fighter"] = stream.below(3)
            kind = stream.pick(["take", "take", "walk", "search"])
            each.task = Task(kind, stream.pick([4, 8]), danger=100, least_odds=1, ammo=9)
            game.world.move(each.id, each.task.target if kind == "search" else each.lot)

        def plan(command, memo=None, real=game.plan, game=game, grave=grave):
            result = real(command, memo)
            if not isinstance(result, Refusal) and grave_risks(game, result):
                grave.append(result.steps[-1])
            return result

        def schedule(*steps, real=game.schedule, grave=grave):
            assert not [step for step in steps if any(step is it for it in grave)]
            real(*steps)

        monkeypatch.setattr(game, "plan", plan), monkeypatch.setattr(game, "schedule", schedule)
        for _ in range(3):
            if not (game.decision or game.outcome):
                scenario.end_turn()
                stopped |= {it.task for it in scenario.events_of(OrderStopped) if it.reason == "too_risky"}
    assert stopped == {"take", "walk", "search"}
