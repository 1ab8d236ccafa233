"""Finds content that loads and plays, but not as its author can have meant."""

from collections.abc import Container, Iterator, Mapping
from typing import Any

from game.content.model import Problem, Table, find_all, walk
from game.content.text import N_
from game.effects.scenes import Scene
from game.effects.vocabulary import Effect


def ids_given_to(word: str, content: Table) -> set[str | None]:
    """Returns the `id` of every effect in the content that does `word`."""
    return {it.id for _, it in find_all(Effect, content) if it.do == word}


def unreached_endings(content: Table, endings: Mapping[str, Any], known: Container[str]) -> Iterator[Problem]:
    """The rules reach the `known` endings by themselves."""
    reached = ids_given_to("end", content)
    for name in endings:
        if name not in reached and name not in known:
            message = N_("No run can end so, since no `end` effect has the id `{name}`.")
            yield Problem(("endings", name), message, name=name)


def unmarked_sequels(content: Table, scenes: Mapping[str, Scene[Any]]) -> Iterator[Problem]:
    """Finds the scenes that belong to something, such as a crisis, and can be drawn without it."""
    owned = {it for key, it in walk(content) if key[-1:] == ("scene",) and isinstance(it, str)}
    owned_or_called = {*owned, *ids_given_to("later", content)}
    for name, scene in scenes.items():
        if name in owned_or_called and scene.is_drawn:
            message = N_("Something calls for this scene, but it also plays unasked. Add `sequel = true`.")
            yield Problem(("scenes", name), message)
