import gc
from dataclasses import dataclass
from enum import StrEnum
from types import SimpleNamespace

import esper

from game.engine.world import Processor, World

Moment = StrEnum("Moment", "DAY NIGHT")


@dataclass
class Name:
    text: str


def test_espers_private_counter_still_chooses_the_id():
    world = World()
    world.restore({7: [Name("seven")], 3: [Name("three")]}, next_id=20)
    assert world.each(Name) == [(3, Name("three")), (7, Name("seven"))]
    assert world.create(Name("next")) == 20


def test_an_id_is_never_used_twice():
    world = World()
    first = world.create(Name("first"))
    world.delete(first)
    assert (first, world.new_id(), world.create(Name("later"))) == (1, 2, 3)
    assert world.find(first, Name) is None


def test_two_worlds_at_once_do_not_mix():
    one, other = World(), World()
    mara, owen = one.create(Name("Mara")), other.create(Name("Owen"))
    assert one.each(Name) == [(mara, Name("Mara"))]
    assert other.each(Name) == [(owen, Name("Owen"))]
    one.remove(mara, Name)
    assert (other.only(Name), one.each(Name)) == (Name("Owen"), [])


def test_a_forgotten_world_is_freed():
    name = World()._name
    gc.collect(0)
    World()
    assert name not in esper.list_worlds()


def test_processors_run_at_their_moment_in_order_until_the_game_ends():
    def processor(word, moment, outcome=None):
        def run(_, game):
            game.said.append(word)
            game.outcome = outcome

        return type(word, (Processor,), {"moment": moment, "run": run})()

    game = SimpleNamespace(said=[], outcome=None)
    day = [processor("b", Moment.DAY), processor("a", Moment.DAY, "won"), processor("late", Moment.DAY)]
    World([processor("night", Moment.NIGHT), *day]).process(game, Moment.DAY)
    assert game.said == ["b", "a"]


def test_a_list_of_components_follows_every_change_but_is_never_changed_itself():
    world = World()
    mara = world.create(Name("Mara"))
    first = world.each(Name)
    nameless, owen = world.create(7), world.create(Name("Owen"))
    assert world.each(Name) == [(mara, Name("Mara")), (owen, Name("Owen"))]
    world.add(nameless, Name("Ines"))
    assert [entity for entity, _ in world.each(Name)] == [mara, nameless, owen]
    world.delete(mara)
    assert [entity for entity, _ in world.each(Name)] == [nameless, owen]
    world.remove(owen, Name)
    assert (world.each(Name), first) == ([(nameless, Name("Ines"))], [(mara, Name("Mara"))])
