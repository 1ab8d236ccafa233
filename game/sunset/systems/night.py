"""Runs the night: posts the defenders, tests those who sleep outside, and brings the attacks."""

from game.engine.commands import Step
from game.engine.world import Processor
from game.sunset.components import Member, Posted
from game.sunset.events import NightFell
from game.sunset.rules.ambush import SleepOutsideStep
from game.sunset.rules.attacks import absorb_other_attack, attacks_tonight
from game.sunset.rules.defence import BatterStep, WaveArrivesStep, follow_the_people
from game.sunset.rules.movement import move_survivors
from game.sunset.rules.posts import AskPosts, PostStep, attacked_walls, default_posts, postable_survivors
from game.sunset.rules.will import lose_will
from game.sunset.state import Moment, State
from game.sunset.survivor import able_among


class NightfallSystem(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        game.clock.dark = True
        game.emit(NightFell(game.clock.day))


class PostReturnSystem(Processor):
    """Sends defenders back to where they were at dusk, so that a night's post does not undo a walk."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for entity, _, posted in game.world.query(Member, Posted):
            game.world.remove(entity, Posted)
            survivor, lot = game.survivors[entity], posted.from_lot
            fell_tonight = game.buildings[lot].fell_on == game.clock.day - 1
            if lot in game.supply and lot != survivor.lot and not fell_tonight:
                move_survivors(game, [survivor], lot, "post")


class SleepOutsideSystem(Processor):
    """Risks an ambush on those who are too far from a held building to get in."""

    moment = Moment.LIGHTS_OUT

    def run(self, game: State) -> None:
        outside = [each for each in game.survivors.values() if each not in postable_survivors(game)]
        lose_will(game, dict.fromkeys(outside, game.rules.will.night_outside), "outside")
        game.schedule(*(SleepOutsideStep(lot) for lot in sorted({each.lot for each in outside})))


class NightAttackSystem(Processor):
    """Brings the first wave of each attack up, has the defenders posted, and lets the attacks run on."""

    moment = Moment.MIDNIGHT

    def run(self, game: State) -> None:
        for entity, attack in attacks_tonight(game).items():
            if attack.hunts:
                follow_the_people(game, attack)
                absorb_other_attack(game, entity)
        attacks = attacks_tonight(game)
        game.schedule(*map(WaveArrivesStep, attacks), ManWallsStep(), *map(BatterStep, attacks))


class ManWallsStep(Step, frozen=True):
    """Asks for posts, if there is an attack to meet and anyone to meet it."""

    def run(self, game: State) -> None:
        can_defend = attacked_walls(game) and able_among(postable_survivors(game))
        game.schedule(AskPosts() if can_defend else PostStep(default_posts(game)))
