"""Turns what people have been through into bonds, scars and knacks."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, takewhile

from game.engine.world import Processor
from game.sunset.content.lives import Legacy
from game.sunset.rules.bonds import LegacyKind, bind, give_legacy, legacies
from game.sunset.rules.memories import passive
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor


def _grown_bond(game: State, one: Survivor, two: Survivor) -> str | None:
    """Returns the bond that their deeds have earned since their bonds last changed."""
    shared = (it.kind for it in reversed(one.person.memories) if it.other == two.id)
    deeds = Counter(takewhile(lambda kind: kind not in ("bond", "bond_ended"), shared))
    for name, bond in game.content.bonds.items():
        if (
            any(deeds[deed] + deeds[passive(deed)] >= times for deed, times in bond.grows_from.items())
            and all(it.bond in bond.replaces for it in one.bonds if it.other == two.id)
            and all(sum(it.bond == name for it in each.bonds) < bond.most for each in (one, two))
        ):
            return name
    return None


class BondSystem(Processor):
    """Grows bonds. It waits for dawn, so that no bond changes the odds of an order that is under way."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for one, two in combinations(game.survivors.values(), 2):
            if bond := _grown_bond(game, one, two):
                bind(game, one.id, two.id, bond)


class LegacySystem(Processor):
    """Gives a scar or a knack for yesterday's close things, but none that someone else has."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, content = game.rules.people, game.content
        for survivor in game.survivors.values():
            self._roll(game, survivor, "scar", content.scars, rules.most_scars)
            self._roll(game, survivor, "knack", content.knacks, rules.most_knacks)

    def _roll(
        self, game: State, survivor: Survivor, kind: LegacyKind, table: Mapping[str, Legacy], most: int
    ) -> None:
        owned = legacies(survivor.person, kind)
        taken = {name for each in game.survivors.values() for name in legacies(each.person, kind)}
        happened = {it.kind: it for it in survivor.person.memories if it.day == game.clock.day - 1}
        chances = [
            (name, chance)
            for name, legacy in table.items()
            for cause, chance in legacy.comes_from.items()
            if cause in happened and name not in taken
        ]
        if chances and len(owned) < most:
            dice = game.dice(f"{kind} {survivor.id}")
            if name := next((it for it, chance in dice.shuffled(chances) if dice.percent(chance)), None):
                why = next(happened[it] for it in table[name].comes_from if it in happened)
                give_legacy(game, survivor, kind, name, why)
