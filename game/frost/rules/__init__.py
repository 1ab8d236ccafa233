"""Holds the rules that actions and systems share."""
