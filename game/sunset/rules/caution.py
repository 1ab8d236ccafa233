"""Says which risks are grave. An order by hand asks about them, and a standing order stops before them."""

from msgspec import Struct

from game.engine.commands import Query, Refusal
from game.sunset.preview import AmbushOdds, FightOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush_odds import worst_ambush
from game.sunset.state import State


class GraveRisks(Struct, frozen=True):
    fight: FightOdds | None = None
    """This is the fight, or the worst that it may be if the dead are not counted."""
    ambush: AmbushOdds | None = None
    death: float | None = None

    def __bool__(self) -> bool:
        return bool(self.fight or self.ambush or self.death)

    @property
    def worst(self) -> float:
        """Returns the highest chance of a death among them."""
        return max(self.death or 0, *(it.death if it else 0 for it in (self.fight, self.ambush)))


def _is_grave(game: State, ambush: AmbushOdds) -> bool:
    rules = game.rules.caution
    return ambush.death * 100 >= (rules.guessed_ambush if ambush.guessed else rules.ambush)


def _too_risky(death: float) -> Refusal:
    return Refusal(RefusalReason.TOO_RISKY, death=round(death * 100))


def grave_risks(game: State, plan: Preview) -> GraveRisks:
    rules, ambush = game.rules.caution, worst_ambush(game, plan)
    fight = plan.blind.most if plan.blind else plan.fight
    return GraveRisks(
        fight if fight and (fight.win_pushed * 100 < rules.win or fight.death * 100 >= rules.death) else None,
        ambush if ambush and _is_grave(game, ambush) else None,
        plan.death if plan.death and plan.death * 100 >= rules.death else None,
    )


def require_no_grave_risk(game: State, plan: Preview) -> None:
    if risks := grave_risks(game, plan):
        raise _too_risky(risks.worst)


def require_no_grave_ambush(game: State, ambush: AmbushOdds) -> None:
    if _is_grave(game, ambush):
        raise _too_risky(ambush.death)


class RisksOf(Query[GraveRisks], frozen=True):
    """Asks for `grave_risks` from a screen, which does not hold the state."""

    plan: Preview

    def answer(self, game: State) -> GraveRisks:
        return grave_risks(game, self.plan)
