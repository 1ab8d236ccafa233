"""Survivors are told apart by colour, and keep theirs."""

from game.sunset.components import Cause, Fate
from game.sunset.view import PersonView
from game.ui.narration.lexicon import PERSON_TONES
from game.ui.narration.sunset.colours import colours


def person(number, joined, died=None):
    fate = Fate("died", Cause.FIGHT, died, 0) if died else None
    return PersonView(number, "Mara", False, "female", "vet", 0, (), joined, 0, fate)


def test_everyone_differs_while_colours_last():
    people = [person(index * len(PERSON_TONES), joined=1 + index // 2) for index in range(len(PERSON_TONES))]
    assert sorted(colours(people).values()) == sorted(PERSON_TONES)


def test_later_days_change_nobodys_colour():
    first = [person(number, joined=1) for number in (200, 208, 216)]
    later = [person(200, 1, died=2), *first[1:], person(8, joined=1), person(300, 3), person(16, 4)]
    assert colours(first).items() <= colours(later).items()


def test_the_colours_of_the_dead_are_worn_again():
    people = [person(number, 1, died=2 if number == 3 else None) for number in range(len(PERSON_TONES))]
    worn = colours([*people, person(40, joined=5)])
    assert worn[40] == worn[3]
