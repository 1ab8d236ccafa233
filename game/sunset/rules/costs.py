"""Checks who can carry a command out, and makes them pay for it."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.commands import Refusal, Step
from game.sunset.content.stats import Resource
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import Hindrance, RefusalReason
from game.sunset.rules.supplies import require_resources, spend
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor


def require_member(game: State, who: int) -> Survivor:
    """Returns this member of the group, and refuses if there is none."""
    if who not in game.survivors:
        raise Refusal(RefusalReason.NONSENSE)
    return game.survivors[who]


def require_party(game: State, who: Sequence[int]) -> Party:
    """Returns these people, and refuses unless they are all on one lot."""
    people = tuple([require_member(game, each) for each in who])
    if not people or len(set(who)) != len(who):
        raise Refusal(RefusalReason.NONSENSE)
    if len({each.lot for each in people}) > 1:
        raise Refusal(RefusalReason.NOT_TOGETHER)
    return people


def require_able_party(game: State, who: Sequence[int]) -> Party:
    """Returns these people, and refuses unless they are on one lot and can all act."""
    crew = require_party(game, who)
    for each in crew:
        if not each.able:
            raise Refusal(RefusalReason.DYING, who=each.id)
    return crew


def require_survivor(game: State, who: int) -> Survivor:
    """Returns this member of the group, and refuses if they are dying or absent."""
    if not (survivor := require_member(game, who)).able:
        raise Refusal(RefusalReason.DYING, who=who)
    return survivor


def require_lot(game: State, lot: int) -> int:
    if lot not in game.buildings:
        raise Refusal(RefusalReason.NONSENSE)
    return lot


def require_in_range(game: State, survivor: Survivor, lot: int, reach: int) -> None:
    """Refuses if the lot is more than `reach` lots from the survivor on foot."""
    if game.footways.distances(survivor.lot)[require_lot(game, lot)] > reach:
        raise Refusal(RefusalReason.TOO_FAR, reach=reach)


def require_ability(
    game: State, crew: Sequence[Survivor], stat: str, *, ap: int = 1, patient: Survivor | None = None
) -> None:
    """Refuses unless one of the crew has the stat. It says what keeps away the likeliest one who has."""
    if any(each.stat(stat) > 0 for each in crew):
        return

    def hindrance(expert: Survivor) -> Hindrance:
        if expert == patient:
            return Hindrance.PATIENT
        if not expert.able:
            return Hindrance.DYING
        if expert.lot != crew[0].lot:
            return Hindrance.ELSEWHERE
        return Hindrance.NO_AP if expert.member.ap < ap else Hindrance.LEFT_OUT

    experts = [each for each in game.survivors.values() if each.stat(stat) > 0]
    if not experts:
        raise Refusal(RefusalReason.NEEDS_ABILITY, stat=stat)
    expert = min(experts, key=lambda each: list(Hindrance).index(hindrance(each)))
    raise Refusal(
        RefusalReason.NEEDS_ABILITY, stat=stat, who=expert.id, why=hindrance(expert).value, lot=expert.lot
    )


def require_ap(crew: Sequence[Survivor], ap: int) -> None:
    for each in crew:
        if each.member.ap < ap:
            raise Refusal(RefusalReason.NO_AP, who=each.id, need=ap)


class PayStep(Step, frozen=True):
    """Takes a command's resources and action points. Spending action points ends a standing order."""

    who: tuple[int, ...]
    ap: int
    cost: dict[Resource, int]

    def run(self, game: State) -> None:
        for resource, amount in self.cost.items():
            spend(game, game.survivors[self.who[0]].lot, resource, amount)
        for who in self.who if self.ap else ():
            game.survivors[who].member.ap -= self.ap
            game.survivors[who].task = None


def plan_action(
    game: State,
    crew: Sequence[Survivor],
    step: Step,
    *,
    ap: int = 1,
    cost: Mapping[Resource, int] | None = None,
    step_cost: Mapping[Resource, int] | None = None,
    **preview_fields: Any,
) -> Preview:
    """Returns the plan to pay and then run one step. `step_cost` is the most that the step spends itself."""
    paid = {resource: amount for resource, amount in (cost or {}).items() if amount}
    whole = paid | {resource: amount for resource, amount in (step_cost or {}).items() if amount}
    require_resources(game, crew[0].lot, whole)
    require_ap(crew, ap)
    preview_fields.setdefault("lot", crew[0].lot)
    who = ids(crew)
    return Preview(steps=(PayStep(who, ap, paid), step), who=who, ap=ap, cost=whole, **preview_fields)


def require_patient(game: State, medic: Survivor, patient: int) -> Survivor:
    return medic if patient == medic.id else require_party(game, (medic.id, patient))[1]
