"""Who the enemy are never depends on who faces them, or when. The dead are dangerous by number."""

import pytest

from game.engine.streams import Stream
from tests.sunset.fights import PLACES, fought_at, random_fighter
from tests.sunset.scenario import DESIGN, Scenario, shipped

DEAD = [kind for kind, enemy in shipped().enemies.items() if not enemy.living]


@pytest.mark.parametrize("place", PLACES)
def test_one_more_able_fighter_meets_the_same_enemies_and_lowers_neither_chance(place):
    for seed in range(12):
        stream = Stream("helper", seed)
        fighters = [random_fighter(stream) for _ in range(stream.between(2, 5))]
        enemies, ammo = [stream.pick(DEAD) for _ in range(stream.between(1, 7))], stream.below(4)
        (met, before), (also_met, after) = (
            fought_at(place, people, enemies, ammo=ammo) for people in (fighters[:-1], fighters)
        )
        assert sorted(met.enemies) == sorted(also_met.enemies) == sorted(enemies)
        # With no time for orders, a squad that is now sure enough without its guns keeps the Ammo.
        keeps_ammo = after.ammo < before.ammo and after.win * 100 >= DESIGN["rules"]["ambush"]["shoots_below"]
        assert keeps_ammo or min(after.win - before.win, after.win_pushed - before.win_pushed) > -1e-9, seed


def test_as_many_ambush_and_as_many_come_at_night_whoever_is_there():
    def met_by(count):
        scenario = Scenario(rules={"night": {"first_attack": 1, "sizes": [4]}}, turn=1)
        for _ in range(count):
            scenario.person(fighter=count)
        scenario.pack(2, *["walker"] * 9)
        scenario.end_turn()
        ambush, _ = fought_at("in an ambush", [{}] * count, ["walker"] * 9, rules={"ambush": {"share": 25}})
        return len(scenario.view.attacks[0].enemies), len(ambush.enemies)

    assert {met_by(count) for count in (1, 4, 9)} == {(4, 3)}


@pytest.mark.parametrize("place", PLACES)
def test_a_kind_rolls_the_same_on_every_day_and_at_every_hour(place):
    for day, turn in ((1, 0), (15, 1), (28, 2)):
        fought, _ = fought_at(place, [{"grants": {"alert": 1}}], DEAD, day=day, turn=turn)
        kinds = Scenario().content.enemies
        assert fought.enemy_bonuses == tuple(kinds[kind].bonus for kind in fought.enemies)


def test_every_kind_of_the_dead_but_a_guardian_is_weaker_than_any_of_the_living():
    enemies = [it for it in shipped().enemies.values() if not it.guards]
    assert min(it.bonus for it in enemies if it.living) > max(it.bonus for it in enemies if not it.living)
