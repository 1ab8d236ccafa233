"""Filling in the words of a scene."""

from collections.abc import Mapping
from typing import Any

from game.content.text import N_, Catalogue, placeholders
from game.effects.scenes import PLACE, Scene
from game.effects.vocabulary import EVERYONE, Effect
from game.ui.narration.voice import Voice
from game.ui.spans import Line, Span, say, styled

SHARED_EFFECTS = {
    "resource": "{sign}{thing}",
    "health": N_("{by} Health"),
    "leave": N_("leaves for good"),
    "rumour": N_("word of {count} {count:survivor|survivors}"),
}
UNSPOKEN = frozenset({"flag", "mark", "later"})
"""The effects that are the game master's own notes."""


def staged(tr: Catalogue, phrase: str, cast: Mapping[str, Span], place: Span) -> Line:
    """Fills in a scene's text. A role that was renamed since the scene was played shows as its id."""
    return say(tr, phrase, **{**{role: role for role in placeholders(phrase)}, PLACE: place, **cast})


def befalling(words: Voice, told: Line, effect: Effect, cast: Mapping[str, Span]) -> Line:
    """Adds to whom an effect happens. A role that is not in the cast goes unnamed."""
    if effect.who == EVERYONE:
        return words.say("everyone {effect}", effect=told)
    if effect.who and effect.who in cast:
        return words.say("{who} {effect}", who=cast[effect.who], effect=told)
    return told


def scene_opened(words: Voice, scene: Scene[Any], cast: Mapping[str, Span], place: Span) -> Line:
    """Its title for the log, with its text in a tooltip."""
    title = staged(words.tr, scene.title, cast, place)
    line = words.say("{place}: “{title}”.", "accent", place=place, title=title)
    return styled(line, tip=lambda: [staged(words.tr, scene.text, cast, place)])


def scene_closed(words: Voice, chosen: Line, passed: bool | None) -> Line:
    """`passed` is None for a choice with no test. The dice are in the log already: this is their verdict."""
    if passed is None:
        return words.say("You choose: {choice}.", "accent", choice=chosen)
    if passed:
        return words.say("{choice}: it works.", "good", choice=chosen)
    return words.say("{choice}: it goes badly.", "warn", choice=chosen)
