"""Counts what was met and done in a finished run. Deeds, the score and the codex read this."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.engine.commands import Event
from game.sunset import events as e
from game.sunset.actions.lure import AttackLured, DeadDrawnOff, PackSplit
from game.sunset.actions.operate import OperationEnded
from game.sunset.factions import FactionMet, RelationChanged
from game.sunset.rules.bonds import BondChanged
from game.sunset.rules.calls import CallCame, CallMissed
from game.sunset.rules.colony import Converted
from game.sunset.rules.knowledge import kinds_seen
from game.sunset.state import State

_LONG_ODDS = 0.25


def facts_of(game: State, events: Iterable[Event]) -> Counter[str]:
    facts = Counter(game.modifiers)
    facts.update(f"landmarks.{it.kind}" for it in game.view().landmarks)  # They are seen from day 1.
    for event in events:
        facts.update(_facts_in(event))
    facts |= Counter(f"enemies.{kind}" for kind in kinds_seen(game))
    themes = [it.theme for name, it in game.content.projects.items() if f"projects.{name}" in facts]
    facts.update(f"themes.{theme}" for theme in themes)
    facts["themes_mixed"] = len(set(themes))
    facts["one_theme"] = max(Counter(themes).values(), default=0)
    facts["projects_built"] = len(themes)
    return facts


def _facts_in(event: Event) -> Iterator[str]:
    """Yields each fact once for every time that it happened."""
    match event:
        case e.Fought():
            yield from _fight_facts(event)
        case e.Scouted():
            yield from (f"enemies.{kind}" for kind in set(event.enemies))
        case e.AttackBegan():
            yield from (f"enemies.{kind}" for kind in set(event.enemies))
            yield from ["trapped"] * event.trapped + ["shots"] * event.shot
        case e.HordeMarched():
            yield from ["trapped"] * event.trapped
        case e.ShotFromWall():
            yield from ["shots", *["wall_kills"] * event.kills]
        case PackSplit() | DeadDrawnOff() | AttackLured():
            yield "lures"
        case e.Moved(how="drive"):
            yield "drives"
        case e.Joined() if event.how != "start":
            yield "recruits"
        case e.Carried():
            yield from ["carried"] * len(event.who)
        case OperationEnded():
            yield "operations"
        case e.LaidToRest():
            yield "laid_to_rest"
        case e.RevenantLaidToRest():
            yield "revenants"
        case e.LeaderNamed():
            yield "leaders"
        case Converted():
            yield "conversions"
        case BondChanged(ended=False):
            yield f"bonds.{event.bond}"
        case e.SceneBegan():
            yield f"scenes.{event.scene}"
        case CallCame():
            yield f"calls.{event.call}"
        case CallMissed():
            yield "calls_missed"
        case FactionMet():
            yield f"factions.{event.faction}"
        case RelationChanged():
            yield f"relations.{event.relation}"
        case e.GameEnded():
            yield f"endings.{event.why}"


def _fight_facts(fight: e.Fought) -> Iterator[str]:
    yield from (f"enemies.{kind}" for kind in set(fight.enemies))
    yield from ("shots" for each in fight.line if each.role == "firearm")
    yield from ("shots" for each in fight.pushes if each.kind == "fire")
    if not fight.won:
        yield "defeats"
        return
    yield from ["kills"] * len(fight.enemies)
    if fight.pushes:
        yield "pushed_wins"
    if fight.chance < _LONG_ODDS:
        yield "long_shots"
