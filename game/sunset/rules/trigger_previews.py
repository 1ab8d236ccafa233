"""Adds to a preview what its triggers will do, as far as the player can know."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.effects.triggers import Trigger, TriggerPreview, preview_triggers
from game.effects.vocabulary import Effect
from game.sunset.preview import DefenceOdds, Preview, Sound, TakeOdds
from game.sunset.rules.conditions import context_for
from game.sunset.rules.fight_odds import danger_left
from game.sunset.rules.knowledge import known_enemies, known_packs
from game.sunset.rules.noise import supposing_noise
from game.sunset.rules.triggers import (
    daily_group_triggers,
    event_triggers,
    fight_triggers,
    lot_triggers,
    personal_triggers,
)
from game.sunset.state import State

_FIGHT_EVENTS = ("fight_won", "fight_lost", "assault_won", "kill")
"""The `when` of these is judged before the dice are thrown, and so just as the preview judges it."""
_EVENT_OF_PURPOSE = {"searching": "search", "capturing": "capture", "luring": "lure"}
_CHANGE_DANGER = ("noise", "spawn", "cull", "become", "attack")


def with_triggers(game: State, plan: Preview, *, starts_fight: bool) -> Preview:
    lot, listeners = plan.lot, game.content.listeners
    if plan.defences:
        return replace(plan, triggers=_previews(game, _wall_triggers(game, plan.defences)))
    if lot is None:
        return plan
    if plan.take:
        return replace(plan, triggers=_take_triggers(game, lot, plan.take, plan.who))
    triggers: list[Trigger] = []
    known = known_enemies(game, lot) if game.people_on(lot) else ()
    if fight := plan.fight or (plan.blind and plan.blind.fewest):
        enemies = fight.enemies if plan.fight else ()
        for won in (True, False):
            triggers += fight_triggers(game, lot, fight.line, enemies, won=won, started=starts_fight)
        triggers += lot_triggers(game, "death", lot, enemies, building=False)
    if (event := _EVENT_OF_PURPOSE.get(plan.purpose or "")) in listeners:
        crew = [game.survivors[who] for who in plan.who]
        triggers += event_triggers(game, str(event), lot, crew, known)
    if "noise" in listeners and (noise := sum([it.noise for it in plan.sounds if it.chance == 1])):
        with supposing_noise(game, lot, noise):  # A trigger may ask how loud it has become.
            triggers += event_triggers(game, "noise", lot, game.people_on(lot), known)
    if not triggers and "noise" not in listeners:
        return plan
    plan = replace(plan, triggers=_previews(game, triggers))
    return plan if plan.danger_after is None else _with_danger_left(game, lot, plan)


def _wall_triggers(game: State, walls: Sequence[DefenceOdds]) -> list[Trigger]:
    """Returns what the attackers who are fought or shot at do to those inside, as they die."""
    triggers: list[Trigger] = []
    for wall in walls:
        killed = [kind for it in wall.packs for kind in it.enemies[: None if it.fight else it.shot[1]]]
        inside = [game.survivors[who] for who in wall.inside]
        triggers += lot_triggers(game, "death", wall.lot, killed, inside, building=False)
    return triggers


def _take_triggers(game: State, lot: int, take: TakeOdds, who: tuple[int, ...]) -> tuple[TriggerPreview, ...]:
    """Returns what the building and its enemies do, if all goes as forecast."""
    team, triggers = [game.survivors[each] for each in who], list[Trigger]()
    fights = () if take.guessed else take.fights
    fought = [kind for fight in fights for kind in fight.enemies]
    for fight in fights:
        triggers += lot_triggers(game, "fight_won", lot, sorted(set(fight.enemies)), team)
    triggers += lot_triggers(game, "kill", lot, (), team) * len(fought)
    killed = known_enemies(game, lot) if take.captures else fought  # A capture puts the stragglers down.
    triggers += lot_triggers(game, "death", lot, killed, team, building=False)
    if take.captures:
        triggers += lot_triggers(game, "capture", lot, (), team)
    return tuple([it for it in _previews(game, triggers) if it.certain])


def with_night_triggers(game: State, plan: Preview) -> Preview:
    """Adds the triggers of people and held buildings to the plan that ends a day. Enemies may yet move."""
    triggers: list[Trigger] = []
    for event in ("dusk", "dawn"):
        triggers += personal_triggers(game, event, list(game.survivors.values()))
        triggers += [trigger for lot in game.held for trigger in lot_triggers(game, event, lot)]
        triggers += daily_group_triggers(game, event)
    return replace(plan, triggers=_previews(game, triggers))


def _previews(game: State, triggers: Sequence[Trigger]) -> tuple[TriggerPreview, ...]:
    owners = game.content.owners

    def is_certain(trigger: Trigger) -> bool:
        # Its owner may not last until dawn.
        may_lapse = owners[trigger.owner].when or trigger.owner.startswith("bonds.")
        return trigger.event in _FIGHT_EVENTS or not (may_lapse or trigger.event == "dawn")

    return preview_triggers(triggers, owners, context_for(game), is_certain)


def _danger_effects(game: State, trigger: Trigger | TriggerPreview) -> list[Effect]:
    return [it for it in game.content.owners[trigger.owner].after[trigger.event] if it.do in _CHANGE_DANGER]


def _with_danger_left(game: State, lot: int, plan: Preview) -> Preview:
    """Adds the noise and the enemies that a win sets off to the danger, or hides it if that is no sum."""
    sounds, added, simple = list(plan.sounds), list[str](), True
    for trigger in plan.triggers:
        for effect in _danger_effects(game, trigger) if trigger.event != "fight_lost" else ():
            amount = max(0, effect.by) * trigger.times
            simple &= bool(plan.fight) and trigger.certain and effect.where in ("here", "outside")
            if effect.do == "noise":
                sounds.append(Sound(amount))
            elif effect.do == "spawn":
                added += [effect.id or ""] * amount
            else:
                simple = False
    enemies = (*known_enemies(game, lot), *added)
    set_off = event_triggers(game, "noise", lot, game.people_on(lot), enemies) if sounds else ()
    if not simple or any(_danger_effects(game, it) for it in set_off):
        return replace(plan, danger_after=None, danger_if_heard=None)
    if not plan.fight:
        return plan
    left = [kind for pack in known_packs(game, lot) if pack.id not in plan.packs for kind in pack.enemies]
    return replace(plan, **danger_left(game, lot, left + added, sounds))
