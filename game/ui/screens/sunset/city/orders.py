"""Each kind of order has one key, and a list of variants with the likeliest first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from game.content.text import N_
from game.effects.vocabulary import Effect
from game.engine.commands import Command
from game.sunset.actions.act import Act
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
from game.sunset.actions.repair import Repair
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.actions.walk import Walk
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.suggestions import care
from game.sunset.ai.take import Take
from game.sunset.content.stats import USER, as_skill
from game.sunset.preview import Preview
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.city.targets import ranked_targets, suggested_take


class OrderKind(Struct, frozen=True):
    title: str
    variants: Callable[[Selection], Iterable[Command]]
    none: str = ""
    """This is the reason that is shown when there are no variants."""


def _walks(selection: Selection) -> list[Command]:
    return [Walk.by(selection.travellers, selection.cursor)] if selection.cursor != selection.lot else []


def _take_team(selection: Selection) -> tuple[int, ...]:
    """Returns who would take a building. Unless picked, busy people go only if nobody is free."""
    able = [each for each in selection.party if each.able]
    free = [] if selection.picked else [each for each in able if not each.task]
    return tuple(each.id for each in free or able or selection.party[:1])


def _takes(selection: Selection) -> list[Command]:
    """Targets the lot under the cursor or, if that is held, the suggested one or the one being taken."""
    session = selection.session
    if selection.cursor not in session.view.held:
        return [Take(_take_team(selection), selection.cursor, session.least_odds)]
    if take := suggested_take(selection):
        return [take]
    if theirs := [each.task.target for each in selection.party if each.task and each.task.kind == "take"]:
        return [Take(_take_team(selection), theirs[0], session.least_odds)]
    return [
        Take(_take_team(selection), lot, session.least_odds)
        for lot in ranked_targets(session, selection.cursor)[:1]
    ]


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
    """Ranks the repairs: unusable gear first, then by power, then full repairs before quick ones."""
    weapons, pieces = selection.session.content.weapons, {gear.id: gear for gear in selection.squad.gear()}

    def urgency(repair: Repair) -> tuple[bool, int, bool]:
        piece = pieces[repair.gear]
        power = weapons[piece.kind].power if piece.kind in weapons else 0
        return piece.jammed or not piece.durability, power, repair.fully and not piece.jammed

    return sorted(selection.squad.suggest(Repair), key=urgency, reverse=True)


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
        acts = [Act(who, owner, name, selection.cursor if action.reach else None) for who in people]
        able = (it for it in acts if isinstance(session.plan(it), Preview))
        yield from acts if any(it.who == USER for it in action.effects) else [next(able, acts[0])]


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
    return [Halt(tuple(each.id for each in selection.party))]


KINDS = {
    "walk": OrderKind(N_("Walk"), _walks, N_("Move the cursor to where they should go.")),
    "take": OrderKind(N_("Take a building"), _takes, N_("Nothing is left to take here.")),
    "shore": OrderKind(N_("Shore up"), lambda it: [ShoreUp(it.session.least_odds)]),
    "drive": OrderKind(N_("Drive"), _drives, N_("There is no running car here.")),
    "scout": OrderKind(N_("Scouting"), _scoutings),
    "fight": OrderKind(N_("Fight"), lambda it: it.squad.suggest(Fight)),
    "search": OrderKind(N_("Search"), _searches),
    "capture": OrderKind(N_("Capture"), lambda it: it.squad.suggest(Capture)),
    "barricade": OrderKind(N_("Barricade"), _barricades),
    "fortify": OrderKind(
        N_("Fortify"),
        lambda it: it.squad.suggest(SetTrap, Mount, Floodlight),
        N_("Traps and guns go in a held building."),
    ),
    "lure": OrderKind(
        N_("Lure"), lambda it: it.squad.suggest(Lure), N_("No attack is coming near here tonight.")
    ),
    "heal": OrderKind(N_("Care"), lambda it: care(it.squad), N_("Nobody here needs care.")),
    "open": OrderKind(
        N_("Open"),
        lambda it: it.squad.suggest(Unlock, OpenStreet),
        N_("No door is locked here, and no street blocked."),
    ),
    "machines": OrderKind(
        N_("Machines"),
        lambda it: it.squad.suggest(Siphon, Hotwire, Broadcast, RepairRadio),
        N_("There is no car or radio to work on."),
    ),
    "repair": OrderKind(N_("Repair"), _repairs, N_("Nothing within reach is damaged.")),
    "use": OrderKind(N_("Use an item"), _uses, N_("Nothing within reach can be used.")),
    "act": OrderKind(N_("Special action"), _actions, N_("Nothing here offers one.")),
    "halt": OrderKind(N_("Halt"), _halts),
}


def variants(selection: Selection, kind: str) -> list[Command]:
    """Lists a kind's commands, legal ones first.

    A refused operation stays near the top, to say what it lacks.
    """
    commands = dict.fromkeys(KINDS[kind].variants(selection))
    ranked = sorted(commands, key=lambda command: not isinstance(selection.session.plan(command), Preview))
    return [*ranked[:1], *sorted(ranked[1:], key=lambda command: not isinstance(command, Operate))]


def first_variant(selection: Selection, kind: str, preferred: Command | None) -> Command | None:
    """Returns `preferred` if it is a variant, or else the first variant, without planning the rest."""
    commands, first = KINDS[kind].variants(selection), None
    if preferred and preferred in (commands := list(commands)):
        return preferred
    for command in commands:
        if isinstance(selection.session.plan(command), Preview):
            return command
        first = first or command
    return first
