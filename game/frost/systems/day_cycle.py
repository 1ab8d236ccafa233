"""Ending one turn and beginning the next, and the night between two days."""

from game.city.clock import Phase
from game.engine.commands import Command, Step
from game.engine.world import Processor
from game.frost.events import DawnCame, NightFell, TurnBegan
from game.frost.preview import Preview
from game.frost.state import Moment, State
from game.frost.systems.abilities import Reflecting
from game.frost.systems.allies import notice_strangers
from game.frost.systems.boons import Grip, held, stat
from game.frost.systems.cold import Enduring
from game.frost.systems.combat import Confronting
from game.frost.systems.despair import despair
from game.frost.systems.effects import trigger
from game.frost.systems.exposure import exposure
from game.frost.systems.pack import mind_the_load
from game.frost.systems.scenes import madness
from game.frost.systems.sleep import going_hungry, sanity_after
from game.frost.systems.weather import today, weather_on


class Upkeep(Step, frozen=True):
    """Does the chores, and when nothing else is going on, starts whatever is due."""

    def run(self, game: State) -> None:
        if not game.survivor.backstory:
            return
        mind_the_load(game)
        if game.agenda:
            return
        notice_strangers(game)
        if game.foes_on(game.survivor.lot):
            game.schedule(Confronting())
        elif scene := madness(game):
            game.schedule(scene)
        elif game.survivor.insights:
            game.schedule(Reflecting())


class Passing(Step, frozen=True):
    moment: Moment

    def run(self, game: State) -> None:
        game.world.process(game, self.moment)


class EndTurn(Command, frozen=True):
    """Faces the cold, and lets the enemies move. In the evening this is going to sleep.

    A turn never ends by itself, since there may be Energy for another move. At nightfall a scene may come
    before the test, and change its odds.
    """

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        night, hands = game.night_is_next, None if self.hands is None else held(game, self.hands)
        facing, hungry = exposure(game, night=night, hands=hands), going_hungry(game) if night else ()
        left = game.body.now["health"] - game.rules.recovery.hunger * (game.you in hungry)
        dread = despair(game) if night else None
        prowl = (Passing(Moment.PROWL), Confronting(), Passing(Moment.TICK))
        steps: tuple[Step, ...] = (Enduring(hands), *prowl)
        if night:
            dusk = (Passing(Moment.DUSK), Confronting())
            steps = (*dusk, Enduring(hands), Passing(Moment.SLEEP), *prowl, Passing(Moment.DAWN))
        return Preview(
            steps=(*steps, Passing(Moment.TURN_START)),
            roll=facing.test.pool if facing.test else None,
            test=facing.test,
            exposure=facing,
            hungry=hungry,
            despair=dread,
            madness=dread.pool.chance_to_miss(sanity_after(game, facing, hungry)) if dread else 0.0,
            death=1.0 if left <= 0 else facing.test.pool.chance_to_miss(left) if facing.test else 0.0,
        )


class NightFalls(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        game.clock.dark = True
        game.emit(NightFell(game.clock.day))


class ClockTicks(Processor):
    moment = Moment.TICK

    def run(self, game: State) -> None:
        game.clock.advance()


class DayBreaks(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        weather = today(game)
        game.allowance.today.clear()
        for sector in game.sectors.values():
            sector.fire, sector.welcome = 0, False
        colder = weather.level > weather_on(game, weather.day - 1).level
        game.emit(DawnCame(weather.day, weather.level, colder, weather.blizzard))
        trigger(game, "dawn")


class TurnBegins(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, allowance = game.rules.turn, game.allowance
        if today(game).blizzard:
            moves = rules.free_moves * (stat(game, "snowshoes") > 0)
        else:
            moves = rules.free_moves + stat(game, "stride") * (game.clock.phase is Phase.MORNING)
        allowance.moves, allowance.bought, allowance.owed = max(0, moves - allowance.owed), 0, 0
        allowance.actions, allowance.acted, allowance.this_turn = rules.actions, False, []
        game.emit(TurnBegan(game.clock.day, game.clock.phase))
