"""Counts what was met and done in a finished run. Deeds, the score and the codex read this."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.engine.commands import Event
from game.frost import events as e
from game.frost.components import Ally
from game.frost.people_view_builder import household_views
from game.frost.rules.errands import ErrandBegan, ErrandResolved
from game.frost.rules.households import HouseholdHelped, HouseholdRobbed, WindowWentDark
from game.frost.state import State

_HARD_TEST = 3


def facts_of(game: State, events: Iterable[Event]) -> Counter[str]:
    facts = Counter(game.modifiers)
    facts.update(f"households.{name}" for name, it in household_views(game).items() if it.met_on)
    for event in events:
        facts.update(_facts_in(game, event))
    return facts


def _facts_in(game: State, event: Event) -> Iterator[str]:
    """Yields each fact once for every time that it happened."""
    match event:
        case e.DiceSettled():
            yield from ["rerolls"] * event.rerolls
            if event.passed and event.test.pool.need >= _HARD_TEST:
                yield "hard_tests"
        case e.FightBegan():
            yield f"enemies.{event.enemy}"
        case e.FightEnded():
            yield f"fights.{event.how}"
            if event.how in ("talked", "paid", "outwitted"):
                yield "bloodless"
        case e.Moved(how="ice"):
            yield "crossings"
        case e.FireLit():
            yield "fires"
        case e.GoodsChanged(channel="crafted" | "traded") if max(event.changes.values(), default=0) > 0:
            yield event.channel
        case e.Injured():
            yield from ("injured", f"injuries.{event.injury}")
        case e.AllyJoined():
            yield from ("allies_joined", f"allies.{game.world.get(event.who, Ally).kind}")
        case e.AllyLost():
            yield "allies_lost"
        case HouseholdHelped():
            yield "helped"
        case HouseholdRobbed():
            yield "robbed"
        case WindowWentDark():
            yield "windows_dark"
        case ErrandBegan() if event.key.startswith("crises."):
            yield event.key
        case ErrandResolved() if not event.key.startswith("crises."):
            yield "wishes"
        case e.SceneBegan():
            yield f"scenes.{event.scene}"
        case e.ChapterEnded():
            yield f"stories.{event.story}"
            if event.last:
                yield "stories_finished"
        case e.GameEnded():
            yield f"endings.{event.ending}"
