"""Makes survivors whose Will is nearly gone quarrel, brood or panic."""

from typing import Literal

from game.engine.streams import Stream
from game.engine.world import Processor
from game.sunset.events import Lost, NervesFailed
from game.sunset.rules.movement import lot_to_flee_to, move_survivors
from game.sunset.rules.noise import make_noise
from game.sunset.rules.supplies import available, spend
from game.sunset.rules.will import lose_will
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor, able_among

_PANICS: tuple[Literal["freeze", "flee", "scream", "waste"], ...] = ("freeze", "flee", "scream", "waste")


class LowWillSystem(Processor):
    """Makes those whose Will is critically low quarrel, brood or panic."""

    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules = game.rules.will
        for survivor in able_among(game.survivors.values()):
            if (mood := survivor.mood) in ("steady", "shaken"):
                continue
            stream = game.dice("nerves", survivor.lot)
            others = [each for each in game.able_on(survivor.lot) if each != survivor]
            if mood == "panic":
                self._panic(game, survivor, stream)
            elif mood == "depressed" and stream.percent(rules.outburst):
                game.emit(NervesFailed(survivor.id, "brood"))
                survivor.member.ap = max(0, survivor.member.ap - 1)
            elif mood == "irritated" and others and stream.percent(rules.outburst):
                game.emit(NervesFailed(survivor.id, "quarrel"))
                lose_will(game, {stream.pick(others): rules.quarrel}, "quarrel")

    def _panic(self, game: State, survivor: Survivor, stream: Stream) -> None:
        lot = survivor.lot
        to_hand = [resource for resource in game.content.resources if available(game, lot, resource)]
        act = stream.pick([act for act in _PANICS if to_hand or act != "waste"])
        game.emit(NervesFailed(survivor.id, act))
        if act == "freeze":
            survivor.member.ap = 0
        elif act == "flee":
            move_survivors(game, [survivor], lot_to_flee_to(game, lot), "flee")
        elif act == "scream":
            make_noise(game, lot, game.rules.will.scream)
        else:
            resource = stream.pick(to_hand)
            game.emit(Lost("wasted", {resource: spend(game, lot, resource, 1)}))
