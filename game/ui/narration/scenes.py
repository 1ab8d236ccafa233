"""These functions fill in the text of a scene, in any campaign."""

from collections.abc import Mapping
from typing import Any

from game.content.text import N_, Catalogue, placeholders
from game.effects.scenes import PLACE, Scene
from game.effects.vocabulary import EVERYONE, Effect
from game.ui.narration.lexicon import BaseLexicon
from game.ui.spans import Line, Span, say, styled

SHARED_EFFECTS = {
    "resource": "{sign}{thing}",
    "health": N_("{by} Health"),
    "leave": N_("leaves for good"),
    "end": "{thing}",
    "rumour": N_("word of {count} {count:survivor|survivors}"),
}
HIDDEN_EFFECTS = frozenset({"flag", "mark", "later"})
"""These effects only keep track of the story, so the player is not shown them."""


def fill_scene_text(tr: Catalogue, phrase: str, cast: Mapping[str, Span], place: Span) -> Line:
    """Fills in a scene's text. A role that was renamed since the scene was played shows as its id."""
    return say(tr, phrase, **{**{role: role for role in placeholders(phrase)}, PLACE: place, **cast})


def ending_line(words: BaseLexicon, title: str, *, wins: bool) -> Line:
    """Words the effect `end`."""
    if wins:
        return words.say("you win: {title}", "good", title=words.tr(title))
    return words.say("the run is lost: {title}", "bad", title=words.tr(title))


def with_target(words: BaseLexicon, line: Line, effect: Effect, cast: Mapping[str, Span]) -> Line:
    """Adds to whom an effect happens. A role that is not in the cast goes unnamed."""
    if effect.who == EVERYONE:
        return words.say("everyone {effect}", effect=line)
    if effect.who and effect.who in cast:
        return words.say("{who} {effect}", who=cast[effect.who], effect=line)
    return line


def scene_opened(
    words: BaseLexicon, scenes: Mapping[str, Scene[Any]], name: str, cast: Mapping[str, Span], place: Span
) -> Line:
    """Returns a scene's title for the log, with its text in a tooltip. One that is gone shows its id."""
    scene = scenes.get(name)
    title = fill_scene_text(words.tr, scene.title, cast, place) if scene else name
    line = words.say("{place}: “{title}”.", "accent", place=place, title=title)
    return styled(line, tip=lambda: [fill_scene_text(words.tr, scene.text, cast, place)]) if scene else line


def scene_closed(words: BaseLexicon, chosen: Line, passed: bool | None) -> Line:
    """Returns the log's line for a choice. `passed` is None if the choice had no test."""
    if passed is None:
        return words.say("You choose: {choice}.", "accent", choice=chosen)
    if passed:
        return words.say("{choice}: it works.", "good", choice=chosen)
    return words.say("{choice}: it goes badly.", "warn", choice=chosen)
