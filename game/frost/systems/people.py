"""Runs the clocks of households, crises and wishes at dawn, and lets allies make up their minds."""

from game.engine.world import Position, Processor
from game.frost.components import Ally, Hungry, InParty, Person
from game.frost.people_components import Errand, Residents
from game.frost.rules.city_changes import lapse_errand
from game.frost.rules.conditions import context_for
from game.frost.rules.effects import REGISTRY
from game.frost.rules.errands import begin_errand, wisher
from game.frost.rules.households import darken
from game.frost.rules.remarks import regard_of, remark
from game.frost.rules.reserves import lose_ally
from game.frost.state import Moment, State


class AllyPatienceSystem(Processor):
    """Comes first, so that an ally whose regard runs out at one dawn can be won back before the next."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for who in game.allies:
            if not regard_of(game, who):
                lose_ally(game, who, "parted")
            elif game.world.has(who, Hungry):
                remark(game, who, "hungry")


class DeadlineSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for _, at, errand in game.world.query(Position, Errand):
            if not errand.outcome and errand.last_day < game.clock.day:
                lapse_errand(game, at.lot, REGISTRY.apply)
        for _, at, residents in game.world.query(Position, Residents):
            if residents.standing != "helped" and residents.last_day < game.clock.day:
                darken(game, at.lot)


class CrisisSystem(Processor):
    """Draws a crisis for which the city has a place. None comes twice."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, stream, day = game.rules.crises, game.streams["crises"], game.clock.day
        if not rules.days[0] <= day <= rules.days[1] or not stream.percent(rules.chance):
            return
        drawn, context = {it.key for _, it in game.world.query(Errand)}, context_for(game)
        for name in stream.shuffled(game.content.crises):
            key, allowed = f"crises.{name}", context.allows(game.content.crises[name].drawn_when)
            if key not in drawn and allowed and begin_errand(game, key, stream):
                return


class WishSystem(Processor):
    """Has each ally ask for what they want, once they know the survivor well enough."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        asked = {it.key for _, it in game.world.query(Errand)}
        for who, ally, _ in game.world.query(Ally, InParty):
            key, days = f"allies.{ally.kind}", game.clock.day - game.world.get(who, Person).joined
            if key in game.content.errands and key not in asked and days >= game.rules.allies.wish_after:
                begin_errand(game, key, game.streams["wishes"])


class OrphanedWishSystem(Processor):
    """Takes a wish off the map when its ally is gone."""

    moment = Moment.IDLE

    def run(self, game: State) -> None:
        for entity, errand in game.world.query(Errand):
            if not errand.outcome and errand.key.startswith("allies.") and wisher(game, errand.key) is None:
                game.world.delete(entity)
