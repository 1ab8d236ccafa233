"""The rules that actions and systems both call."""
