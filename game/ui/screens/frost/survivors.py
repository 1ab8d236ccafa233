"""Counts and names who lived, for the ending and the chronicle."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Event
from game.frost.events import LastNightBegan, SceneEnded
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.lists import commas
from game.ui.spans import Span, Words


def who_lived(words: GameLexicon, events: Sequence[Event]) -> Iterator[Words]:
    """Only the boiler saves the city, so any other ending says who was still alive."""
    view, relit = words.view, words.view.ending == "relit"
    lit = [words.household(name) for name, it in view.households.items() if not it.dark_on]
    dark = [words.household(name) for name, it in view.households.items() if it.dark_on]
    resolved = [
        crisis
        for name, crisis in words.content.crises.items()
        if (errand := view.errands.get(f"crises.{name}")) and errand.outcome == "resolved"
    ]
    saved = [*(it.saves for it in resolved if it.saves), *_saved_in_stories(words, events)]
    averted = [Span(words.tr(it.name)) for it in resolved if not it.saves]
    if lit:
        yield words.say(
            "Households that lived, {count} of {whole}: {names}."
            if relit
            else "Windows that were still lit, {count} of {whole}: {names}.",
            "good" if relit else "warn",
            count=len(lit),
            whole=len(view.households),
            names=commas(lit),
        )
    if saved:
        yield words.say(
            "You came in time for: {names}.", "good", names=commas([Span(words.tr(it)) for it in saved])
        )
    if averted:
        yield words.say("Troubles that you averted: {names}.", "good", names=commas(averted))
    for night in (it for it in events if isinstance(it, LastNightBegan) and it.helpers):
        names = commas([Span(words.helper(key)) for key in night.helpers])
        yield words.say("Helpers in the last night, {count}: {names}.", count=len(night.helpers), names=names)
    if dark:
        yield words.say("Gone dark: {names}.", "bad", names=commas(dark))


def _saved_in_stories(words: GameLexicon, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, SceneEnded) and event.passed:
            scene = words.content.scenes.get(event.scene)
            if scene and event.choice in scene.saves:
                yield scene.saves[event.choice]


def household_fates(words: GameLexicon) -> list[Words]:
    fates: list[Words] = []
    for name, home in words.view.households.items():
        household = words.content.households[name]
        if home.dark_on:
            fate = words.say("Dark on day {day}. {fate}", day=home.dark_on, fate=words.tr(household.dark))
        elif words.view.ending == "relit":
            fate = words.say(household.lived)
        else:
            fate = words.say("Their window was still lit, with the great frost to come.")
        fates.append([words.household(name), ". ", fate])
    return fates
