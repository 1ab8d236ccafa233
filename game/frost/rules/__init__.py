"""The rules that actions and systems share."""
