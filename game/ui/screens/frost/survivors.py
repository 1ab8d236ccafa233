"""Counts and names who lived, for the ending and the chronicle."""

from collections.abc import Iterator

from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.lists import commas
from game.ui.spans import Span, Words


def who_lived(words: GameLexicon) -> Iterator[Words]:
    """Only the boiler saves the city, so any other ending says who was still alive."""
    view, relit = words.view, words.view.ending == "relit"
    lit = [words.household(name) for name, it in view.households.items() if not it.dark_on]
    dark = [words.household(name) for name, it in view.households.items() if it.dark_on]
    saved = [
        Span(words.tr(crisis.saves))
        for name, crisis in words.content.crises.items()
        if crisis.saves and (errand := view.errands.get(f"crises.{name}")) and errand.outcome == "resolved"
    ]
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
        yield words.say("You came in time for: {names}.", "good", names=commas(saved))
    if dark:
        yield words.say("Gone dark: {names}.", "bad", names=commas(dark))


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
