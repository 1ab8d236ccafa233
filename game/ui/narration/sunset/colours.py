"""Who wears which colour."""

from collections import Counter
from collections.abc import Iterable

from game.sunset.view import PersonView
from game.ui.narration.voice import TONES


def colours(people: Iterable[PersonView]) -> dict[int, str]:
    """Each takes the colour that was least worn on the day they joined, so later days never change it."""
    worn: list[tuple[PersonView, str]] = []
    # The first group is made after those who wait in the city, so among equals the newest id came first.
    for person in sorted(people, key=lambda each: (each.joined, -each.id)):
        taken = Counter(tone for other, tone in worn if not other.fate or other.fate.day >= person.joined)
        own = person.id % len(TONES)
        worn.append((person, min(TONES[own:] + TONES[:own], key=taken.__getitem__)))
    return {person.id: tone for person, tone in worn}
