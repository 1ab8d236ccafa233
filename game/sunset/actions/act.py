"""Act: takes an action that the content offers, on a trait, a perk, gear, a building or an enemy."""

from collections.abc import Iterator
from typing import Self

from game.city.clock import TURNS_A_DAY
from game.engine.commands import Event, Refusal, Step
from game.sunset.content.definitions import Action
from game.sunset.content.factions import FactionKind
from game.sunset.content.stats import USER
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.effects_on_lots import noise_of
from game.sunset.rules.triggers import actions_offered
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.view import View


class ActionTaken(Event, frozen=True):
    who: int
    owner: str
    action: str


def _limit_key(game: State, user: Survivor, owner: str, action: str) -> str:
    """Returns the name under which `once_per` remembers it: by lot, by person, or for all who share it."""
    holder = user.lot if owner.startswith(("buildings.", "enemies.")) else user.id
    shared = owner in game.shared_items or owner in game.modifiers
    return f"{owner}/actions.{action}/{'stock' if shared else holder}"


def targets_of(view: View, action: Action, lot: int) -> list[int | None]:
    """Returns the lots at which an action can be aimed from a lot, the nearest first."""
    if not action.reach:
        return [None]
    near = view.footways.around(lot, action.reach)
    return [it for it in near if action.aim in ("any", "held" if view.lots[it].held else "unheld")]


def _require_ready(game: State, key: str, action: Action) -> None:
    if not context_for(game).is_used_up(key):
        return
    if action.every:
        raise Refusal(RefusalReason.NOT_READY, day=game.story.cooldowns[key] // TURNS_A_DAY + 1)
    raise Refusal(RefusalReason.DONE_TODAY if action.once_per == "day" else RefusalReason.ALREADY_DONE)


class Act(SquadCommand, frozen=True):
    who: int
    owner: str
    """This is the table and the id of what offers it, such as "buildings.radio_station"."""
    action: str
    target: int | None = None
    """This is a lot, for an action with a reach."""

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        for each in squad.people:
            for owner, action in each.actions:
                targets = targets_of(squad.view, squad.content.owners[owner].actions[action], squad.lot)
                yield from (cls(each.id, owner, action, target) for target in targets)

    def plan(self, game: State) -> Preview:
        user = require_survivor(game, self.who)
        if (self.owner, self.action) not in actions_offered(game, user):
            raise Refusal(RefusalReason.NONSENSE)
        owner = game.content.owners[self.owner]
        action, target = owner.actions[self.action], user.lot if self.target is None else self.target
        require_in_range(game, user, target, action.reach)
        context = context_for(game, user.lot, {USER: user.id}, target=target)
        context.require(action.when if isinstance(owner, FactionKind) else [*owner.when, *action.when])
        _require_ready(game, _limit_key(game, user, self.owner, self.action), action)
        if action.aim not in ("any", "held" if target in game.held else "unheld"):
            raise Refusal(RefusalReason.HELD if target in game.held else RefusalReason.NOT_HELD)
        if target == user.lot and any(it.do == "ride" for it in action.effects):
            raise Refusal(RefusalReason.ALREADY_HERE)
        return plan_action(
            game,
            [user],
            ActStep(self.who, self.owner, self.action, target),
            ap=action.ap,
            cost=action.cost,
            lot=target,
            sounds=noise_of(context, action.effects, target),
        )


class ActStep(Step, frozen=True):
    who: int
    owner: str
    action: str
    target: int

    def run(self, game: State) -> None:
        user, action = game.survivors[self.who], game.content.owners[self.owner].actions[self.action]
        context = context_for(game, user.lot, {USER: user.id}, target=self.target, owner=self.owner)
        key = _limit_key(game, user, self.owner, self.action)
        context.use_up(key, action.once_per)
        if action.every and action.once_per != "run":
            game.story.start_cooldown(key, game.clock.first_turn_of(game.clock.day + action.every))
        game.emit(ActionTaken(self.who, self.owner, self.action))
        REGISTRY.apply(context, action.effects)
