import gc
from dataclasses import dataclass
from enum import StrEnum
from types import SimpleNamespace

import esper
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.world import Position, Processor, World

Moment = StrEnum("Moment", "DAY NIGHT")


@dataclass
class Name:
    text: str


def test_restored_entities_keep_their_ids():
    world = World()
    world.restore({7: [Name("seven")], 3: [Name("three")]}, next_id=20)
    assert world.query(Name) == [(3, Name("three")), (7, Name("seven"))]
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
    assert one.query(Name) == [(mara, Name("Mara"))]
    assert other.query(Name) == [(owen, Name("Owen"))]
    one.remove(mara, Name)
    assert (other.only(Name), one.query(Name)) == (Name("Owen"), [])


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
    first = world.query(Name)
    nameless, owen = world.create(7), world.create(Name("Owen"))
    assert world.query(Name) == [(mara, Name("Mara")), (owen, Name("Owen"))]
    world.add(nameless, Name("Ines"))
    assert [entity for entity, _ in world.query(Name)] == [mara, nameless, owen]
    world.delete(mara)
    assert [entity for entity, _ in world.query(Name)] == [nameless, owen]
    world.remove(owen, Name)
    assert (world.query(Name), first) == ([(nameless, Name("Ines"))], [(mara, Name("Mara"))])


def test_an_index_is_built_again_only_when_its_rows_change():
    world, built = World(), []

    def by_text(rows):
        built.append(len(rows))
        return {name.text: entity for entity, name in rows}

    mara = world.create(Name("Mara"))
    assert world.index(by_text, Name) == {"Mara": mara}
    world.add(mara, Position(3))
    assert world.index(by_text, Name) == {"Mara": mara}
    world.add(mara, Name("Ines"))
    assert world.index(by_text, Name) == {"Ines": mara}
    world.delete(mara)
    assert world.index(by_text, Name) == world.index(by_text, Name) == {}
    assert built == [1, 1, 0]


CHANGES = st.tuples(
    st.sampled_from(["create", "delete", "add", "remove"]),
    st.integers(0, 5),
    st.one_of(st.builds(Position, st.integers(0, 2)), st.builds(Name, st.sampled_from("ab")), st.integers()),
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(CHANGES, min_size=10, max_size=40))
def test_queries_and_indexes_agree_with_plain_dictionaries_after_any_changes(changes):
    world, model = World(), {}
    for change, pick, component in changes:
        entity = list(model)[pick % len(model)] if model else None
        if change == "create" or entity is None:
            model[world.create(component, Name("new"))] = {type(component): component, Name: Name("new")}
        elif change == "delete":
            world.delete(entity)
            del model[entity]
        elif change == "add":
            world.add(entity, component)
            model[entity][type(component)] = component
        else:
            world.remove(entity, type(component))
            model[entity].pop(type(component), None)
        for kinds in [(Name,), (Position, Name), (int, Name, Position)]:
            rows = [(key, *map(has.get, kinds)) for key, has in model.items() if has.keys() >= set(kinds)]
            assert world.query(*kinds) == rows
        placed = world.query(Position, Name)
        assert world.by_lot(Name) == {position.lot: name for _, position, name in placed}
        assert world.at(1, Name) == [(key, name) for key, position, name in placed if position.lot == 1]
        assert [world.has(key, int) for key in model] == [int in has for has in model.values()]
