"""Holds the registry of the words of The Long Frost's events."""

from game.ui.narration.event_words import EventRegistry
from game.ui.narration.frost.game_lexicon import GameLexicon

EVENT_WORDS = EventRegistry[GameLexicon]()
describes = EVENT_WORDS.describes
