"""Adds to a preview what its triggers will do, as far as the player can know."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.effects.triggers import Trigger, TriggerPreview, preview_triggers
from game.sunset.preview import Preview
from game.sunset.rules.conditions import context_for
from game.sunset.rules.knowledge import known_enemies
from game.sunset.rules.triggers import event_triggers, fight_triggers, lot_triggers, personal_triggers
from game.sunset.state import State

_FIGHT_EVENTS = ("fight_won", "fight_lost", "assault_won", "kill")
"""The `when` of these is judged before the dice are thrown, and so just as the preview judges it."""
_EVENT_OF_PURPOSE = {"searching": "search", "capturing": "capture"}
_CHANGE_DANGER = ("noise", "spawn", "cull", "become")


def with_triggers(game: State, plan: Preview, *, starts_fight: bool) -> Preview:
    lot, listeners = plan.lot, game.content.listeners
    if lot is None or plan.take:
        return plan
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
    if "noise" in listeners and any(sound.chance == 1 for sound in plan.sounds):
        triggers += event_triggers(game, "noise", lot, game.people_on(lot), known)
    if not triggers:
        return plan
    previews = _previews(game, triggers)
    if _changes_danger(game, previews):
        plan = replace(plan, danger_after=None, danger_if_heard=None)
    return replace(plan, triggers=previews)


def with_night_triggers(game: State, plan: Preview) -> Preview:
    """Adds the triggers of people and held buildings to the plan that ends a day. Enemies may yet move."""
    triggers: list[Trigger] = []
    for event in ("dusk", "dawn"):
        triggers += personal_triggers(game, event, list(game.survivors.values()))
        triggers += [trigger for lot in game.held for trigger in lot_triggers(game, event, lot)]
    return replace(plan, triggers=_previews(game, triggers))


def _previews(game: State, triggers: Sequence[Trigger]) -> tuple[TriggerPreview, ...]:
    owners = game.content.owners

    def is_certain(trigger: Trigger) -> bool:
        # Its owner may not last until dawn.
        return trigger.event in _FIGHT_EVENTS or not (owners[trigger.owner].when or trigger.event == "dawn")

    return preview_triggers(triggers, owners, context_for(game), is_certain)


def _changes_danger(game: State, previews: Sequence[TriggerPreview]) -> bool:
    """Returns whether a win would set off effects that put the danger beyond a simple sum."""
    after_a_win = [
        game.content.owners[it.owner].after[it.event] for it in previews if it.event != "fight_lost"
    ]
    return any(effect.do in _CHANGE_DANGER for effects in after_a_win for effect in effects)
