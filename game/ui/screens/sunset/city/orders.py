"""Each kind of order has one key, and a list of variants with the likeliest first."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from msgspec import Struct

from game.content.text import N_
from game.effects.vocabulary import Effect
from game.engine.commands import Command
from game.sunset.actions.act import Act, targets_of
from game.sunset.actions.answer import Answer
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.halt import Halt
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.actions.walk import Walk
from game.sunset.ai.clearing import BestFight
from game.sunset.ai.planner.calls import best_answer, crews_for
from game.sunset.ai.planner.content_actions import action_worth
from game.sunset.ai.planner.expansion import best_take, ranked_targets
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.suggestions import care
from game.sunset.ai.take import Take
from game.sunset.content.definitions import Action
from game.sunset.content.stats import USER, as_skill
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.session import SunsetSession

_MOST_TARGETS = 3


class OrderKind(Struct, frozen=True):
    title: str
    commands: tuple[type[Command], ...]
    variants: Callable[[Selection], Iterable[Command]]
    none: str = ""
    """This is the reason that is shown when there are no variants."""


def _walks(selection: Selection) -> list[Command]:
    return [Walk.by(selection.travellers, selection.cursor)] if selection.cursor != selection.lot else []


def take_team(selection: Selection) -> list[SurvivorView]:
    """Returns who would take a building. Unless picked, busy people go only if nobody is free."""
    able = [each for each in selection.party if each.able]
    free = [] if selection.picked else [each for each in able if not each.task]
    return free or able or selection.party[:1]


def _takes(selection: Selection) -> list[Command]:
    """Targets the lot under the cursor. If that is held, it is the team's own target, or the planner's."""
    session, team = selection.session, take_team(selection)
    if selection.cursor not in session.view.held:
        lots = [selection.cursor]
    elif theirs := [each.task.target for each in team if each.task and each.task.kind == "take"]:
        lots = theirs
    elif take := best_take(session.situation, team):
        return [take]
    else:
        lots = ranked_targets(session.situation)
    return [Take(ids(team), lot, session.least_odds) for lot in lots[:1]]


def _answers(selection: Selection) -> Iterator[Command]:
    """Yields the planner's crew or the fewest, and then everyone. The cursor's call comes first."""
    session, squad = selection.session, selection.squad
    for call in sorted(session.view.calls, key=lambda it: (it.lot != selection.cursor, it.turns)):
        kind = session.content.calls[call.kind]
        people = squad.ready(kind.ap if call.lot == squad.lot else 1)
        if len(people) < kind.people:  # The refusal then names whoever has no time.
            people = squad.ready(0)
        if not selection.picked:
            fewest = crews_for(kind, people)[0]
            yield best_answer(session.situation, people, call) or Answer(ids(fewest), call.lot)
        yield Answer(ids(people), call.lot)


def _fights(selection: Selection) -> Iterator[Command]:
    best = selection.session.run.ask(BestFight(ids(selection.squad.ready())))
    # Without the guns that it counted on, they take on one pack at a time.
    yield Fight(best.who, best.packs[:1]) if best.shooters and selection.session.holds_fire else best
    yield from selection.squad.suggest(Fight)


def _lures(selection: Selection) -> list[Lure]:
    """Ranks the lures: those on the cursor's lot first, and then those at packs that are going to attack."""
    lots = [selection.session.view.lots[lot] for lot in (selection.squad.lot, *selection.squad.next_door)]
    rank = {pack.id: (it.lot != selection.cursor, pack.target is None) for it in lots for pack in it.packs}
    return sorted(selection.squad.suggest(Lure), key=lambda lure: rank[lure.pack])


def _drives(selection: Selection) -> list[Command]:
    car = selection.squad.here.car
    return [Drive.by(selection.travellers, selection.cursor)] if car and car.running else []


def _scoutings(selection: Selection) -> list[Command]:
    """Ranks the lots to scout: the cursor's if it is unknown, then whichever would show the most."""
    squad, view = selection.squad, selection.session.view

    def unknown(lot: int) -> bool:
        return not (view.lots[lot].scouted or view.lots[lot].held)

    def worth(lot: int) -> tuple[bool, bool, bool, int]:
        aimed = lot == selection.cursor and unknown(lot)
        around = sum(map(unknown, view.footways.around(lot, 1)))
        # From home, a look around shows every building that can be taken next.
        at_home = lot == squad.lot and sum(map(unknown, view.footways.neighbours[lot])) > 1
        return aimed, at_home, unknown(lot), around

    lots = sorted((squad.lot, *view.footways.neighbours[squad.lot]), key=worth, reverse=True)
    return [Scout.by(squad, lot) for lot in lots]


def _searches(selection: Selection) -> list[Command]:
    squad = selection.squad
    hunt = [Rummage(squad.best("valuables"))] if squad.here.hiding_place else []
    return [*hunt, Search.by(squad), Search.by(squad, keep_on=True)]


def _barricades(selection: Selection) -> list[Command]:
    squad, view = selection.squad, selection.session.view
    reaches = any(each.stats.get("foreman") for each in squad.people)
    next_door = [lot for lot in view.footways.neighbours[squad.lot] if reaches and view.lots[lot].held]
    lots = sorted((squad.lot, *next_door), key=lambda lot: lot != selection.cursor)
    return [Barricade.by(squad, lot) for lot in lots]


def _repairs(selection: Selection) -> list[Repair]:
    """Ranks the repairs: unjamming first, then half-worn gear, and then by uses added times power."""
    content, pieces = selection.session.content, {gear.id: gear for gear in selection.squad.gear()}

    def worth(repair: Repair) -> tuple[bool, bool, int]:
        piece = pieces[repair.gear]
        power = content.weapons[piece.kind].power if piece.kind in content.weapons else 1
        worn = content.gear[piece.kind].durability - piece.durability
        return (
            piece.jammed and not repair.fully,
            worn >= piece.durability,
            power * (worn if repair.fully else 1),
        )

    return sorted(selection.squad.suggest(Repair), key=worth, reverse=True)


def _uses(selection: Selection) -> Iterator[Command]:
    """Yields each item's uses, aimed at the cursor.

    An item that does nothing to its user is left to whoever has the most AP.
    """
    session = selection.session
    kinds = {gear.id: gear.kind for gear in selection.squad.gear()}
    for gear, uses in groupby(UseItem.by(selection.squad, selection.cursor), lambda it: it.gear):
        use = session.content.items[kinds[gear]].use
        assert use
        personal = next((effect for effect in use.effects if effect.who == USER), None)
        ranked = sorted(
            uses, key=lambda it: _need_for_effect(session.view.survivors[it.who], personal), reverse=True
        )
        able = (it for it in ranked if isinstance(session.plan(it), Preview))
        yield from ranked if personal else [next(able, ranked[0])]


def _actions(selection: Selection) -> Iterator[Command]:
    """Yields each action that the content offers, aimed at the cursor.

    An action that does nothing to its user is left to whoever has the most AP.
    """
    session, takers = selection.session, dict[tuple[str, str], list[int]]()
    for person in sorted(selection.squad.people, key=lambda each: -each.ap):
        for key in person.actions:
            takers.setdefault(key, []).append(person.id)
    for (owner, name), people in takers.items():
        action = session.content.owners[owner].actions[name]
        targets = targets_of(session.view, action, selection.squad.lot)
        if action.reach and (action.aim == "any" or selection.cursor != selection.lot or not targets):
            targets = [selection.cursor]
        if len(targets) > 1:  # The cursor names no lot, so each is a variant, the most useful first.
            user = session.view.survivors[people[0]]
            targets.sort(key=partial(_target_rank, session, action, user), reverse=True)
            yield from (Act(user.id, owner, name, target) for target in targets[:_MOST_TARGETS])
            continue
        acts = [Act(who, owner, name, targets[0]) for who in people]
        able = (it for it in acts if isinstance(session.plan(it), Preview))
        yield from acts if any(it.who == USER for it in action.effects) else [next(able, acts[0])]


def _target_rank(
    session: SunsetSession, action: Action, user: SurvivorView, lot: int | None
) -> tuple[float, int]:
    """Of the lots that the planner values alike, the one with the most counted dead is the likeliest."""
    dead = () if lot is None else session.view.lots[lot].enemies or ()
    return action_worth(session.situation, action, user, lot), len(dead)


def _need_for_effect(person: SurvivorView, effect: Effect | None) -> int:
    match effect:
        case Effect(do="health" | "heal"):
            return -person.health
        case Effect(do="infection" | "slow_infection"):
            return person.infection
        case Effect(do="experience", id=str(skill)):
            return person.levels[as_skill(skill)]
    return person.ap


def _halts(selection: Selection) -> list[Command]:
    return [Halt(ids(selection.party))]


KINDS = {
    "walk": OrderKind(N_("Walk"), (Walk,), _walks, N_("Move the cursor to where they should go.")),
    "take": OrderKind(N_("Take a building"), (Take,), _takes, N_("Nothing is left to take here.")),
    "answer": OrderKind(N_("Answer a call"), (Answer,), _answers, N_("Nobody is calling.")),
    "shore": OrderKind(N_("Shore up"), (ShoreUp,), lambda it: [ShoreUp(it.session.least_odds)]),
    "drive": OrderKind(N_("Drive"), (Drive,), _drives, N_("There is no running car here.")),
    "scout": OrderKind(N_("Scouting"), (Scout,), _scoutings),
    "fight": OrderKind(N_("Fight"), (Fight,), _fights),
    "search": OrderKind(N_("Search"), (Search, Rummage), _searches),
    "capture": OrderKind(N_("Capture"), (Capture,), lambda it: it.squad.suggest(Capture)),
    "barricade": OrderKind(N_("Barricade"), (Barricade,), _barricades),
    "fortify": OrderKind(
        N_("Traps, guns, lights"),
        (SetTrap, Mount, Floodlight),
        lambda it: it.squad.suggest(SetTrap, Mount, Floodlight),
        N_("Traps go in a held building, or on a horde's route."),
    ),
    "lure": OrderKind(N_("Lure"), (Lure,), _lures, N_("No pack has been counted here or next door.")),
    "heal": OrderKind(
        N_("Care"),
        (Operate, Treat, Sedate, PepTalk),
        lambda it: care(it.squad),
        N_("Nobody here needs care."),
    ),
    "open": OrderKind(
        N_("Open"),
        (Unlock, OpenStreet),
        lambda it: it.squad.suggest(Unlock, OpenStreet),
        N_("No door is locked here, and no street blocked."),
    ),
    "machines": OrderKind(
        N_("Machines"),
        (Siphon, Hotwire, Broadcast, RepairRadio),
        lambda it: it.squad.suggest(Siphon, Hotwire, Broadcast, RepairRadio),
        N_("There is no car or radio to work on."),
    ),
    "repair": OrderKind(N_("Repair"), (Repair,), _repairs, N_("Nothing within reach is damaged.")),
    "use": OrderKind(N_("Use an item"), (UseItem,), _uses, N_("Nothing within reach can be used.")),
    "act": OrderKind(N_("Special action"), (Act,), _actions, N_("Nothing here offers one.")),
    "halt": OrderKind(N_("Halt"), (Halt,), _halts),
}


def variants(selection: Selection, kind: str) -> list[Command]:
    """Lists a kind's commands, legal ones first.

    A refused operation stays near the top, to say what it lacks.
    """
    commands = dict.fromkeys(KINDS[kind].variants(selection))
    ranked = sorted(commands, key=lambda command: not isinstance(selection.session.plan(command), Preview))
    return [*ranked[:1], *sorted(ranked[1:], key=lambda command: not isinstance(command, Operate))]


def first_variant(selection: Selection, kind: str) -> Command | None:
    """Returns the first of `variants`, without planning the rest."""
    first = None
    for command in KINDS[kind].variants(selection):
        if isinstance(selection.session.plan(command), Preview):
            return command
        first = first or command
    return first


def kind_of(command: Command) -> str | None:
    return next((name for name, kind in KINDS.items() if isinstance(command, kind.commands)), None)
