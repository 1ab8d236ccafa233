"""Ends one turn and begins the next, with the night between two days."""

from game.city.clock import Phase
from game.engine.world import Processor
from game.frost.events import DawnCame, NightFell, TurnBegan
from game.frost.rules.boons import stat
from game.frost.rules.effects import fire_event
from game.frost.rules.ending import end_game, record_day
from game.frost.rules.weather import weather_on, weather_today
from game.frost.state import Moment, State


class NightfallSystem(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        game.clock.dark = True
        game.emit(NightFell(game.clock.day))


class ClockSystem(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        game.clock.advance()
        game.story.end_cooldowns(game.clock.turn)


class DawnSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        weather = weather_today(game)
        game.budget.done_today.clear()
        colder = weather.level > weather_on(game, weather.day - 1).level
        game.emit(DawnCame(weather.day, weather.level, colder, weather.blizzard))
        fire_event(game, "dawn")


class TurnStartSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, budget = game.rules.turn, game.budget
        if weather_today(game).blizzard:
            moves = rules.free_moves * (stat(game, "snowshoes") > 0)
        else:
            moves = rules.free_moves + stat(game, "stride") * (game.clock.phase is Phase.MORNING)
        budget.free_moves, budget.owed_moves = max(0, moves - budget.owed_moves), 0
        budget.actions, budget.acted, budget.done_this_turn = rules.actions, False, []
        game.emit(TurnBegan(game.clock.day, game.clock.phase))


class DayEndSystem(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        if game.clock.dark:
            record_day(game)
            if game.clock.day + 1 >= game.rules.weather.great_frost:
                end_game(game, "frost")
