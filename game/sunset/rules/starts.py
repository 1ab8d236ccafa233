"""Sets the first morning up as the run's start says: the stock, the home and the cast."""

from game.engine.commands import Step
from game.engine.streams import Streams
from game.engine.world import Position
from game.sunset.components import Body, Car, Held, Person, Skills, Store
from game.sunset.content.stats import SKILLS
from game.sunset.content.variants import CastMember, Start
from game.sunset.events import LeaderNamed
from game.sunset.rules.bonds import bind
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.recruits import (
    FACES,
    capped_resources,
    chooses_a_cap,
    join_group,
    make_person,
    roll_traits,
)
from game.sunset.rules.supplies import new_gear
from game.sunset.state import State


def start_of(game: State) -> Start | None:
    return game.content.starts.get(game.variant("starts") or "")


def first_stock(game: State) -> Store:
    start, amounts, plain = start_of(game), dict(game.rules.start.stock), game.content.rules.start.stock
    for resource, amount in start.stock.items() if start else ():
        amounts[resource] = amount + amounts.get(resource, 0) - plain.get(resource, 0)
    stock = Store({resource: amount for resource, amount in amounts.items() if amount > 0})
    gear = game.rules.start.gear if start is None or start.gear is None else start.gear
    stock.gear = [new_gear(game, kind, found=False) for kind in gear]
    return stock


def prepare_home(game: State) -> None:
    """Changes the home that the city gave into the start's own."""
    start, lot = start_of(game), game.town.layout.home
    if start is None:
        return
    home = game.buildings[lot]
    if start.home:
        home.kind, home.name = start.home, str(game.content.buildings[start.home].name)
    home.name = str(start.home_name or home.name)
    if start.homeless:
        game.world.remove(game.building_entity(lot), Held)
        home.ever_held = False
    if start.car:
        game.world.create(Position(lot), Car(fuel=0, siphoned=True, running=True))


class AddCastStep(Step, frozen=True):
    """Brings in the start's cast with its bonds, and makes the first of them the Leader."""

    def run(self, game: State) -> None:
        start = start_of(game)
        cast = [_add(game, each) for each in start.survivors] if start else []
        for bond in start.bonds if start else ():
            one, other = (cast[place - 1] for place in bond.between)
            bind(game, one, other, bond.id)
        for leader in cast[:1]:
            game.group.leader = leader
            game.emit(LeaderNamed(leader))


def _add(game: State, member: CastMember) -> int:
    stream = game.streams["people"]
    traits = roll_traits(game, stream, member.skills) if member.traits is None else list(member.traits)
    skills = Skills({it: member.skills.get(it, 0) for it in SKILLS}, traits, perks=list(member.perks))
    if chooses_a_cap(game, skills):
        skills.chosen_cap = stream.pick(capped_resources(game))
    entity = make_person(game, stream, str(member.name), member.gender, skills)
    person = game.world.get(entity, Person)
    person.trade = member.trade or person.trade
    person.face = Streams(member.name)["face"].below(FACES)  # They look the same in every run.
    if member.will is not None:
        game.world.get(entity, Body).will = member.will
    join_group(game, entity, game.town.layout.home, "start")
    pack = game.survivors[entity].pack
    pack.resources.update(member.carries)
    pack.gear += [new_gear(game, kind, found=False) for kind in member.gear]
    return entity


class StartEffectsStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if start := start_of(game):
            REGISTRY.apply(context_for(game), start.effects)
