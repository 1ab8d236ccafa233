"""Finds the triggers that an event fires, and puts them on the agenda."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.effects.triggers import Trigger
from game.engine.commands import Step
from game.engine.memo import cached_per_state
from game.sunset.content.schema import MODIFIER_TABLES
from game.sunset.people import by_lot, ids
from game.sunset.preview import Fighter
from game.sunset.rules.enemies import enemies_on
from game.sunset.rules.faction_trade import faction_actions
from game.sunset.rules.knowledge import known_enemies
from game.sunset.state import State
from game.sunset.survivor import Survivor

PERSON, BUILDING, ENEMY = "a trait, a perk, an ability, a stat or gear", "a building", "an enemy"
GROUP = "a start, an omen or anything else that belongs to the whole group"
OWNER_KINDS = {
    **dict.fromkeys(MODIFIER_TABLES, GROUP),
    **dict.fromkeys(("traits", "perks", "abilities", "stats", "weapons", "items"), PERSON),
    **dict.fromkeys(("bonds", "scars", "knacks"), PERSON),
    "buildings": BUILDING,
    "enemies": ENEMY,
}
DAILY = ("dusk", "dawn")
EVENTS = {
    "fight_won": {
        PERSON: "they win a fight of any kind",
        BUILDING: "a fight is won on its lot",
        ENEMY: "survivors beat it; once for its kind",
        GROUP: "a fight is won anywhere",
    },
    "fight_lost": {
        PERSON: "they lose a fight, once they have fled",
        BUILDING: "a fight is lost on its lot",
        ENEMY: "it beats survivors; once for its kind",
        GROUP: "a fight is lost anywhere",
    },
    "assault_won": {PERSON: "they win a fight that they started"},
    "kill": {
        PERSON: "for each enemy in a fight that they win",
        BUILDING: "for each enemy that falls in a fight on its lot",
        GROUP: "for each enemy that falls in a fight",
    },
    "death": {
        PERSON: "they die or turn; no effect can name `user`",
        BUILDING: "a survivor dies or turns on its lot",
        ENEMY: "for each one that is killed, by any means",
        GROUP: "a survivor dies or turns",
    },
    "ally_death": {PERSON: "another of the group dies or turns, anywhere"},
    "capture": {
        PERSON: "they finish a capture",
        BUILDING: "it is captured",
        GROUP: "a building is captured",
    },
    "fall": {
        PERSON: "the barricade that they are behind falls",
        BUILDING: "its barricade falls",
        GROUP: "a barricade falls",
    },
    "search": {
        PERSON: "they search",
        BUILDING: "it is searched",
        ENEMY: "its lot is searched; once for its kind",
        GROUP: "a building is searched",
    },
    "noise": {
        PERSON: "noise is made on their lot",
        BUILDING: "noise is made on its lot",
        ENEMY: "noise is made on its lot; once for its kind",
        GROUP: "noise is made anywhere",
    },
    "lure": {PERSON: "their lure works", GROUP: "a lure works; on the lot where those who followed stand"},
    "trap": {BUILDING: "its traps spring; once a wave", GROUP: "a building's traps spring; once a wave"},
    "repelled": {
        PERSON: "the building that they are in stands through an attack",
        BUILDING: "it stands through an attack",
        GROUP: "a building stands through an attack",
    },
    "dusk": {
        PERSON: "night falls",
        BUILDING: "night falls while it is held",
        ENEMY: "night falls; once a lot",
        GROUP: "night falls; once, at home",
    },
    "dawn": {
        PERSON: "a day begins",
        BUILDING: "a day begins while it is held",
        ENEMY: "a day begins; once a lot",
        GROUP: "a day begins; once, at home",
    },
}


@cached_per_state
def owned_by(game: State, survivor: Survivor) -> list[str]:
    """Returns the keys of all that they have, with the shared items in the stock if they draw on it."""
    stats = [f"stats.{name}" for name in game.content.stats if survivor.stat(name) > 0]
    owns = survivor.owns
    if survivor.person.bonds:  # A bond does nothing of this kind while the two are apart.
        near = survivor.bonds_among(ids(game.people_on(survivor.lot)))
        owns = [key for key in owns if not key.startswith("bonds.") or key.removeprefix("bonds.") in near]
    return list(dict.fromkeys([*owns, *stats, *(game.shared_items if survivor.supplied else ())]))


def actions_offered(game: State, survivor: Survivor) -> tuple[tuple[str, str], ...]:
    """Returns the owner and the id of each action of what they have, and of what is known on their lot."""
    if not game.content.has_actions:
        return ()
    enemies = [f"enemies.{kind}" for kind in dict.fromkeys(known_enemies(game, survivor.lot))]
    owners = [
        f"buildings.{game.buildings[survivor.lot].kind}",
        *enemies,
        *owned_by(game, survivor),
        *(key for key in game.modifiers if not key.startswith("factions.")),
    ]
    table, held = game.content.owners, survivor.lot in game.held
    offered = [
        (owner, name)
        for owner in owners
        for name, it in table[owner].actions.items()
        if held or not it.converts_into
    ]
    return (*offered, *faction_actions(game, survivor.lot))


def _active(game: State, triggers: Iterable[Trigger]) -> list[Trigger]:
    owners = game.content.owners
    return [
        it
        for it in triggers
        if it.event in owners[it.owner].after and game.meets(owners[it.owner].when, it.lot, it.user)
    ]


def personal_triggers(
    game: State, event: str, people: Sequence[Survivor], weapons: Mapping[int, str | None] | None = None
) -> list[Trigger]:
    """Returns the triggers of what these people have. In a fight, only the `weapons` in use count."""
    listeners = game.content.listeners.get(event)
    if not listeners:
        return []
    triggers: list[Trigger] = []
    squads = {lot: ids(squad) for lot, squad in by_lot(people).items()}
    with game.read_only():
        for survivor in people:
            for owner in filter(listeners.__contains__, owned_by(game, survivor)):
                idle = weapons and owner.startswith("weapons.") and owner != f"weapons.{weapons[survivor.id]}"
                # An item in the stock fires once, however many draw on it.
                again = owner in game.shared_items and any(it.owner == owner for it in triggers)
                if not (idle or again):
                    trigger = Trigger(owner, event, survivor.lot, survivor.id, squads[survivor.lot])
                    triggers += _active(game, [trigger])
    return triggers


def lot_triggers(
    game: State,
    event: str,
    lot: int,
    enemies: Iterable[str] = (),
    squad: Sequence[Survivor] | None = None,
    *,
    building: bool = True,
) -> list[Trigger]:
    """Returns the triggers of the lot's building, of each of these kinds of enemy, and of the group."""
    if event not in game.content.listeners:
        return []
    owners = [f"buildings.{game.buildings[lot].kind}"] * building + [f"enemies.{kind}" for kind in enemies]
    who = ids(game.people_on(lot) if squad is None else squad)
    triggers = _active(game, [Trigger(owner, event, lot, None, who) for owner in owners])
    return triggers + group_triggers(game, event, lot, who) if building and event not in DAILY else triggers


def group_triggers(game: State, event: str, lot: int, squad: tuple[int, ...]) -> list[Trigger]:
    """Returns the triggers of what belongs to the whole group."""
    return _active(game, [Trigger(key, event, lot, None, squad, everywhere=True) for key in game.modifiers])


def daily_group_triggers(game: State, event: str) -> list[Trigger]:
    """Returns the group's triggers for dusk or dawn, which happen at home and to everyone."""
    return group_triggers(game, event, game.base, tuple(game.survivors))


def event_triggers(
    game: State, event: str, lot: int, squad: Sequence[Survivor], enemies: Iterable[str] = ()
) -> list[Trigger]:
    """Returns the triggers of those who took part, of the building, and of each kind of enemy once."""
    return personal_triggers(game, event, squad) + lot_triggers(game, event, lot, sorted(set(enemies)), squad)


def fight_triggers(
    game: State, lot: int, line: Sequence[Fighter], enemies: Sequence[str], *, won: bool, started: bool
) -> list[Trigger]:
    """Returns the triggers of a fight. It must be asked before the fight has changed anything."""
    squad, weapons = [game.survivors[it.who] for it in line], {it.who: it.weapon for it in line}
    event = "fight_won" if won else "fight_lost"
    triggers = personal_triggers(game, event, squad, weapons)
    triggers += lot_triggers(game, event, lot, sorted(set(enemies)), squad)
    if won and started:
        triggers += personal_triggers(game, "assault_won", squad, weapons)
    if won:
        kills = personal_triggers(game, "kill", squad, weapons) + lot_triggers(game, "kill", lot, (), squad)
        triggers += kills * len(enemies)
    return triggers


def schedule_triggers(game: State, triggers: Sequence[Trigger]) -> None:
    """Fires the triggers once the step that is running, and all that it has scheduled, is over.

    So no rule finds that someone whom it is working on has died in the middle of it.
    """
    if game.trigger_chain.is_running:
        game.trigger_chain.run(triggers, game.fire_trigger)
    elif triggers:
        game.schedule_afterwards(FireTriggersStep(tuple(triggers)))


def raise_event(game: State, event: str, lot: int, squad: Sequence[Survivor]) -> None:
    """Schedules the triggers of these people, and of the building and the enemies on the lot."""
    if event in game.content.listeners:
        schedule_triggers(game, event_triggers(game, event, lot, squad, enemies_on(game, lot)))


def raise_death(game: State, survivor: Survivor) -> None:
    """Schedules the triggers of a survivor's death. They must still be in the group."""
    others = [each for each in game.survivors.values() if each.id != survivor.id]
    witnesses = [each for each in others if each.lot == survivor.lot]
    own = [replace(it, squad=ids(witnesses)) for it in personal_triggers(game, "death", [survivor])]
    here = lot_triggers(game, "death", survivor.lot, (), witnesses)
    schedule_triggers(game, own + here + personal_triggers(game, "ally_death", others))


class FireTriggersStep(Step, frozen=True):
    triggers: tuple[Trigger, ...]

    def run(self, game: State) -> None:
        game.trigger_chain.run(self.triggers, game.fire_trigger)
