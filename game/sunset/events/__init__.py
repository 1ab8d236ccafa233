"""Gathers the events that several rules emit. An event of a single action is in that action's file.

`who` is a person's id. `change` is signed, and is what really changed.
"""

# ruff: noqa: F403 - a reader of events wants many subjects at once, and no file should have to list them.
from game.sunset.events.buildings import *
from game.sunset.events.fights import *
from game.sunset.events.night import *
from game.sunset.events.people import *
from game.sunset.events.rolls import *
from game.sunset.events.story import *
from game.sunset.events.streets import *
from game.sunset.events.supplies import *
from game.sunset.events.turns import *
