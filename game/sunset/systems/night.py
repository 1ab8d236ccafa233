"""Runs the night: posts the defenders, tests those who sleep outside, and brings the attacks."""

from game.engine.world import Processor
from game.sunset.components import Member, Posted
from game.sunset.events import NightFell
from game.sunset.rules.ambush import SleepOutsideStep
from game.sunset.rules.attacks import attacks_tonight
from game.sunset.rules.defence import BeginAttackStep
from game.sunset.rules.movement import move_survivors
from game.sunset.rules.posts import AskPosts, PostStep, default_posts, postable_survivors, suggested_posts
from game.sunset.rules.will import lose_will
from game.sunset.state import Moment, State


class NightfallSystem(Processor):
    """Starts the night, and asks for posts if there is a choice to make."""

    moment = Moment.DUSK

    def run(self, game: State) -> None:
        game.clock.dark = True
        game.emit(NightFell(game.clock.day))
        if attacks_tonight(game) and postable_survivors(game) and len(game.held) > 1:
            with game.read_only():
                posts = suggested_posts(game)
            game.schedule(AskPosts(posts))
        else:
            game.schedule(PostStep(default_posts(game)))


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
    """Risks an ambush outside. It runs before the attacks, so that nobody must fight twice in a night."""

    moment = Moment.LIGHTS_OUT

    def run(self, game: State) -> None:
        outside = [each for each in game.survivors.values() if each.lot not in game.held]
        lose_will(game, dict.fromkeys(outside, game.rules.will.night_outside), "outside")
        game.schedule(*(SleepOutsideStep(lot) for lot in sorted({each.lot for each in outside})))


class NightAttackSystem(Processor):
    """Puts each of tonight's attacks on the agenda."""

    moment = Moment.MIDNIGHT

    def run(self, game: State) -> None:
        game.schedule(*(BeginAttackStep(entity) for entity, _ in attacks_tonight(game)))
