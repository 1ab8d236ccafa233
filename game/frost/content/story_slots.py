"""Groups the stories that stand in for one another, and says which sites a set of them needs."""

from collections.abc import Collection, Mapping

from game.frost.content.story import StoryDefinition


def slots(stories: Mapping[str, StoryDefinition]) -> list[list[str]]:
    """Returns the groups of which a run plays one story each. A story with no slot is a group of its own."""
    groups: dict[tuple[bool, str], list[str]] = {}
    for name, story in stories.items():
        groups.setdefault((story.slot is None, story.slot or name), []).append(name)
    return list(groups.values())


def stand_in(stories: Mapping[str, StoryDefinition], drawn: Collection[str], story: str) -> str:
    """Returns the story that this run plays in the place of one, which may be that one itself."""
    if story in drawn:
        return story
    return next(name for name in drawn if stories[name].slot == stories[story].slot)


def sites_of(stories: Mapping[str, StoryDefinition], names: Collection[str]) -> set[str]:
    return {chapter.site for name in names for chapter in stories[name].chapters}
